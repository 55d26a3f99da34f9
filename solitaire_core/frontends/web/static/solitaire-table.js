// Defines <solitaire-table>, the whole of what another page needs.

import { el } from "./table/dom.js";
import { Table } from "./table/table.js";

const STYLES = new URL("table/table.css", import.meta.url);

export class SolitaireTable extends HTMLElement {
  static observedAttributes = ["variant", "deal", "winnable-light"];
  #table = new Table(this);
  #stale = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // Nothing is drawn before its styles are there, or each card would flash up at full size.
    const onload = () => root.childNodes.length === 1 && root.append(...this.#table.nodes);
    root.append(el("link", { rel: "stylesheet", href: STYLES, onload }));
  }

  attributeChangedCallback(name) {
    if (name === "winnable-light") return this.#table.look();
    // Both attributes often change together, and should deal one game.
    if (!this.#stale) queueMicrotask(() => this.#upToDate());
    this.#stale = true;
  }

  get variant() {
    return this.getAttribute("variant");
  }

  set variant(value) {
    this.setAttribute("variant", value ?? "");
  }

  get deal() {
    return this.getAttribute("deal");
  }

  set deal(value) {
    this.setAttribute("deal", value ?? "");
  }

  /** The opaque game, which `open` takes. Null until one is dealt. */
  get game() {
    return this.#table.state?.game ?? null;
  }

  get view() {
    return structuredClone(this.#table.state?.view ?? null);
  }

  get rules() {
    return structuredClone(this.#table.rules);
  }

  /** Deal, with the parameters of the protocol's `new`. It rejects, and keeps the old game, on error. */
  newGame(params) {
    return this.#upToDate().start("new", params);
  }

  /** Go on with a `game`. It rejects like `newGame`. */
  open(game) {
    return this.#upToDate().start("view", { game });
  }

  /** Resolves to whether the move was accepted. */
  play(move) {
    return this.#upToDate().play(move);
  }

  undo() {
    return this.#upToDate().act("undo");
  }

  redo() {
    return this.#upToDate().act("redo");
  }

  restart() {
    return this.#upToDate().act("restart");
  }

  hint() {
    return this.#upToDate().act("hint");
  }

  /** Show a sentence of the page's own, until the next move. */
  say(text) {
    this.#table.say(text);
  }

  focus(options) {
    this.shadowRoot.querySelector(".pile[tabindex='0']")?.focus(options);
  }

  /** The table, with any deal that the attributes ask for ahead of the next call. */
  #upToDate() {
    if (this.#stale) this.#dealAsMarked();
    return this.#table;
  }

  #dealAsMarked() {
    this.#stale = false;
    const [variant, deal] = ["variant", "deal"].map((name) => this.getAttribute(name) || null);
    if (!variant) return;
    this.newGame({ variant, deal }).catch((error) =>
      this.#table.complain(error, () => this.#dealAsMarked()),
    );
  }
}

if (!customElements.get("solitaire-table"))
  customElements.define("solitaire-table", SolitaireTable);
