// Deals new games: any, by number, winnable, by difficulty, or the day's.

import { call } from "../table/rpc.js";
import { byId, opens } from "./chrome.js";
import { change, settings } from "./settings.js";

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function preference() {
  const { deals } = settings();
  return deals === "any" ? null : deals === "winnable" ? {} : { difficulty: deals };
}

/** Deal a game of `rules`, which names a `variant` or a `game`. `wish` is for the protocol's `pick`. */
export async function deal(table, rules, wish = preference(), signal = undefined) {
  const picked = wish && (await call("pick", { ...rules, ...wish }, signal));
  await table.newGame({ ...rules, deal: picked?.deal ?? null });
  if (picked) table.say(picked.text);
}

/** `rules()` names the variant to deal. */
export function setUpDealer(table, rules) {
  const dialog = byId("new");
  let pending = new AbortController();

  async function attempt(dealing) {
    pending.abort();
    const { signal } = (pending = new AbortController());
    byId("dealing").textContent = "Finding a deal…";
    try {
      await dealing(signal);
      dialog.close();
      table.focus({ focusVisible: false });
    } catch (error) {
      if (!signal.aborted) byId("dealing").textContent = error.message;
    }
  }

  opens("new", () => {
    byId("dealing").textContent = "";
    byId("deals").value = settings().deals;
  });
  dialog.addEventListener("close", () => pending.abort());
  byId("deals").addEventListener("change", ({ target }) => change({ deals: target.value }));
  byId("deal-any").addEventListener("click", () =>
    attempt((signal) => deal(table, rules(), preference(), signal)),
  );
  byId("deal-daily").addEventListener("click", () =>
    attempt((signal) => deal(table, rules(), { day: today() }, signal)),
  );
  byId("by-number").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => table.newGame({ ...rules(), deal: byId("number").value }));
  });
}
