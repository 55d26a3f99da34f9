// The player's record in each variant.

import { el } from "../table/dom.js";
import { load, store } from "./storage.js";

const BLANK = { played: 0, won: 0, streak: 0, bestStreak: 0, bestSeconds: null, fewestMoves: null };

const isRecord = (record) =>
  typeof record?.name === "string" &&
  Object.entries(BLANK).every(
    ([key, blank]) => record[key] === blank || (Number.isInteger(record[key]) && record[key] >= 0),
  );
const areRecords = (data) =>
  Array.isArray(data?.records) &&
  data.records.every((each) => isRecord(each) && typeof each.key === "string");

export const records = () => load("statistics", areRecords)?.records ?? [];

function update(key, name, changesTo) {
  const all = records();
  const old = all.find((each) => each.key === key) ?? BLANK;
  store("statistics", {
    records: [{ ...old, ...changesTo(old), key, name }, ...all.filter((each) => each !== old)],
  });
}

const least = (best, value) => (value === null ? best : Math.min(best ?? value, value));

export const countStart = (key, name) =>
  update(key, name, ({ played }) => ({ played: played + 1 }));

export const countLoss = (key, name) => update(key, name, () => ({ streak: 0 }));

/** `seconds` is null if the game was not timed from its start. */
export const countWin = (key, name, seconds, moves) =>
  update(key, name, (old) => ({
    won: old.won + 1,
    streak: old.streak + 1,
    bestStreak: Math.max(old.bestStreak, old.streak + 1),
    bestSeconds: least(old.bestSeconds, seconds),
    fewestMoves: least(old.fewestMoves, moves),
  }));

export const exportStatistics = () => ({ version: 1, records: records() });

/** Of two records of one variant the longer is kept, so that importing twice counts nothing twice. */
export function importStatistics(data) {
  if (data?.version !== 1 || !areRecords(data)) return false;
  for (const each of data.records) {
    update(each.key, each.name, (old) =>
      each.played + each.won > old.played + old.won ? each : {},
    );
  }
  return true;
}

export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

export function statisticsTable() {
  const all = records();
  if (!all.length) return el("p", {}, "Nothing yet. A game counts from its first move.");
  const headings = ["Game", "Played", "Won", "Streak", "Best streak", "Best time", "Fewest moves"];
  const row = ({ name, played, won, streak, bestStreak, bestSeconds, fewestMoves }) => {
    const cells = [
      played,
      won,
      streak,
      bestStreak,
      bestSeconds === null ? "–" : clock(bestSeconds),
      fewestMoves ?? "–",
    ];
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      cells.map((cell) => el("td", {}, cell)),
    );
  };
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, all.map(row)));
}
