// Asks the solver, without ever making the player wait: a move drops whatever was asked.

import { pause } from "./dom.js";
import { call } from "./rpc.js";
import { counted, withoutNotation } from "./words.js";

const WATCH_MILLISECONDS = 520;
const THINKING_MILLISECONDS = 900;
const SETTLE_MILLISECONDS = 250;

export class Adviser {
  #table;
  #board;
  #controls;
  #asked = new AbortController();
  #lookout = new AbortController();

  constructor(table, board, controls) {
    this.#table = table;
    this.#board = board;
    this.#controls = controls;
  }

  /** Forget what was asked, and stop any solution that is being shown. */
  drop() {
    this.#asked.abort();
    if (this.#board.view)
      for (const name of ["hinted", "hinted-target", "knot"]) this.#board.mark(name, []);
  }

  hint() {
    return this.#ask("hint", "Looking for a good move…", (hint) => {
      this.#table.adopt(hint.game);
      this.#show(hint.move);
      const offers = hint.move ? { "Play it": () => this.#table.play(hint.move) } : {};
      this.#controls.say(withoutNotation(hint.text), offers);
    });
  }

  review() {
    this.#withConsent("A review", () =>
      this.#ask("review", "Reviewing the game…", ({ text, lost_at, better, knot }) => {
        const rewind = async () => {
          if (!(await this.#table.rewind(lost_at))) return;
          const move = this.#show(better);
          this.#controls.say(`This position can still be won.${move ? ` Try ${move.text}.` : ""}`);
        };
        this.#board.mark("knot", this.#board.find(knot));
        this.#controls.say(withoutNotation(text), lost_at === null ? {} : { Rewind: rewind });
      }),
    );
  }

  watch() {
    this.#withConsent("A solution", () =>
      this.#ask("solve", "Looking for a solution…", async (solution, signal) => {
        const { verdict, moves, knot, why } = solution;
        if (verdict === "lost") {
          this.#board.mark("knot", this.#board.find(knot));
          return this.#controls.say(`This position cannot be won. ${withoutNotation(why)}`.trim(), {
            Review: () => this.review(),
          });
        }
        if (verdict !== "won")
          return this.#controls.say("No solution was found in time. There may still be one.");
        const stop = () => {
          this.drop();
          this.#controls.say("Stopped. Play on from here.");
        };
        this.#controls.say(`Playing a solution of ${counted(moves.length, "move")}.`, {
          Stop: stop,
        });
        for (const move of moves) {
          if (signal.aborted || !(await this.#table.demonstrate(move))) return;
          await pause(WATCH_MILLISECONDS);
        }
      }),
    );
  }

  /** Keep the light true, and say when only circling moves remain. Call it after each change. */
  async look(lit, whenCircling) {
    this.#lookout.abort();
    const { signal } = (this.#lookout = new AbortController());
    const { game, view } = this.#table.state;
    const searching = lit && !view.hidden && view.status === "playing";
    const known = { won: null, stuck: "lost", playing: view.hidden ? "hidden" : "waiting" }[
      view.status
    ];
    this.#controls.light(lit ? known : null);
    if (view.status !== "playing") return;
    await pause(SETTLE_MILLISECONDS);
    try {
      if (searching) this.#controls.light((await call("winnable", { game }, signal)).verdict);
    } catch {
      if (!signal.aborted) this.#controls.light("unknown");
    }
    // Only a player who has stopped to think needs telling, which spares the server most calls.
    await pause(THINKING_MILLISECONDS);
    if (await call("circling", { game }, signal).catch(() => false)) whenCircling();
  }

  #withConsent(what, go) {
    if (!this.#table.state.view.hidden) return go();
    this.drop();
    const offers = { Peek: go, Cancel: () => this.#controls.say("") };
    this.#controls.say(`${what} peeks at the hidden cards and the shuffles to come.`, offers);
  }

  async #ask(method, waiting, use) {
    this.drop();
    const { signal } = (this.#asked = new AbortController());
    this.#controls.say(waiting, {}, "waiting");
    try {
      await use(await call(method, { game: this.#table.state.game }, signal), signal);
    } catch (error) {
      if (signal.aborted) return;
      const again = error.passing ? { "Try again": () => this.#ask(method, waiting, use) } : {};
      this.#controls.say(error.message, again, "error");
    }
  }

  #show(notation) {
    const move = this.#board.view.moves.find((each) => each.move === notation);
    const stock = move?.kind === "deal" && this.#board.pile("stock") ? [{ pile: "stock" }] : [];
    this.#board.mark("hinted", move?.source ? [{ pile: move.source, height: move.height }] : stock);
    this.#board.mark(
      "hinted-target",
      move?.target && move.target !== move.source ? [{ pile: move.target }] : [],
    );
    return move;
  }
}
