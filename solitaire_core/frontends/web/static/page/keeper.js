// Keeps the game of each variant in storage, with its clock, and counts it in the statistics.

import { change } from "./settings.js";
import { countLoss, countStart, countWin } from "./statistics.js";
import { load, store } from "./storage.js";

const isSaved = ({ game, seconds, stage }) =>
  typeof game === "string" &&
  Number.isInteger(seconds) &&
  ["dealt", "started", "over"].includes(stage);

export const savedGame = (key) => load(`game.${key}`, isSaved);

export class Keeper {
  /**
   * `stage` goes from "dealt" to "started" at the first move, and to "over" once it is counted.
   * `displaced` is an unfinished game whose place this one took. It is kept until the first move.
   */
  current = null;
  #table;
  #key = null;
  #name = "";
  #resuming = null;
  #tick;

  /** `tick` is called whenever `current` has changed. */
  constructor(table, tick) {
    this.#table = table;
    this.#tick = tick;
    table.addEventListener("solitaire-change", ({ detail }) => this.#follow(detail));
    setInterval(() => this.#passSecond(), 1000);
    document.addEventListener("visibilitychange", () => this.#saveClock());
    addEventListener("pagehide", () => this.#saveClock());
  }

  /** Go on with a game that `savedGame` gave. */
  async resume(saved) {
    this.#resuming = saved;
    try {
      await this.#table.open(saved.game);
    } finally {
      this.#resuming = null;
    }
  }

  #follow({ cause, game, view }) {
    if (cause === "new" || cause === "open") this.#begin(cause, view);
    else if (["play", "finish", "solution"].includes(cause)) this.#count(cause, view);
    this.current.game = game;
    store(`game.${this.#key}`, this.current);
    this.#tick();
  }

  #begin(cause, view) {
    this.#saveClock();
    const { listed, id, fingerprint, name } = this.#table.rules;
    [this.#key, this.#name] = [listed ? id : `${id}@${fingerprint}`, name];
    change({ last: this.#key });
    const resumed = cause === "open" && this.#resuming;
    const earlier = resumed ? null : savedGame(this.#key);
    const unfinished = earlier?.stage === "started" ? earlier : (earlier?.displaced ?? null);
    // A game that comes back from the terminal or another device has been counted already.
    const continued = view.played > 0 && view.deal !== null && view.deal === unfinished?.deal;
    this.current = resumed || {
      seconds: continued ? unfinished.seconds : 0,
      stage: view.status === "won" ? "over" : continued ? "started" : "dealt",
      timed: view.played === 0,
      displaced: unfinished,
    };
    this.current.deal = view.deal;
  }

  #count(cause, view) {
    const { current } = this;
    const who = [this.#key, this.#name];
    if (current.displaced && current.stage !== "started") countLoss(...who);
    current.displaced = null;
    if (current.stage === "over") return;
    if (current.stage === "dealt") countStart(...who);
    current.stage = cause === "solution" || view.status === "won" ? "over" : "started";
    if (cause === "solution") countLoss(...who);
    else if (view.status === "won")
      countWin(...who, current.timed ? current.seconds : null, view.played);
  }

  #passSecond() {
    if (
      this.current?.stage !== "started" ||
      document.hidden ||
      document.querySelector("dialog[open]")
    )
      return;
    this.current.seconds += 1;
    this.#tick();
  }

  #saveClock() {
    // Another tab may have played on, and its game must not be put back.
    if (this.current && savedGame(this.#key)?.game === this.current.game)
      store(`game.${this.#key}`, this.current);
  }
}
