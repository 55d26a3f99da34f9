// Writes out a variant's rules and win rates.

import { el } from "../table/dom.js";
import { counted } from "../table/words.js";

const PLAYERS = {
  perfect: "Perfect play",
  fair: "Fair play",
  casual: "Casual play",
  random: "Random play",
};

/** Never rounded to none or all. */
function percent(share) {
  let places = 1;
  while (share > 0 && share < 1 && Number((100 * share).toFixed(places)) % 100 === 0 && places < 6)
    places++;
  return `${(100 * share).toFixed(places)}%`;
}

const blankGauge = () =>
  el(
    "div",
    { class: "rate" },
    el("p"),
    el("div", { class: "gauge" }, el("span"), el("span")),
    el("p", { class: "quiet" }),
  );

/** A win rate: its interval in figures and as a bar. `node` is redrawn in place if it is given. */
export function rateGauge(rate, node = blankGauge()) {
  const { player, deals, won, unknown, interval, peeked } = rate;
  const [heading, gauge, caption] = node.children;
  const [low, high] = interval.map(percent);
  const label = PLAYERS[player] + (peeked ? ", peeking" : "");
  heading.replaceChildren(
    el("span", {}, label),
    el("strong", {}, low === high ? low : `${low} – ${high}`),
  );
  gauge.firstChild.style.right = percent(1 - interval[1]);
  gauge.lastChild.style.right = percent(1 - interval[0]);
  const undecided = unknown ? `, ${unknown.toLocaleString("en")} unknown` : "";
  caption.textContent = `Won ${won.toLocaleString("en")} of ${counted(deals, "deal")}${undecided}; 95% interval`;
  return node;
}

const section = (title, ...texts) =>
  texts.some(Boolean) ? [el("h3", {}, title), ...texts.map((text) => el("p", {}, text))] : [];

// The table does not label its piles, so prose that names one needs a key.
const NAMES_A_PILE = /\b[a-z]\d+\b/;
const PILE_KEY =
  "Piles of each kind are numbered from left to right, row by row: t1 is the first pile of the tableau, and f1 the first foundation.";

export const passages = (rules) => [
  ...rules.passages.flatMap(({ title, text }) => section(title, text)),
  ...section("Pile names", rules.passages.some(({ text }) => NAMES_A_PILE.test(text)) && PILE_KEY),
];

export function rulesPage(rules) {
  const rates = rules.rates.map((rate) => rateGauge(rate));
  const difficulty = el("p", {}, `Difficulty: ${rules.difficulty}`);
  return [
    el("h2", {}, rules.name),
    el("p", { class: "quiet" }, rules.description),
    ...(rates.length ? [el("h3", {}, "Win rate"), ...rates, difficulty] : []),
    ...passages(rules),
    ...section(
      "Win rate",
      !rates.length && "Not measured for these rules. The workshop can measure it.",
    ),
    ...section("Advice", rules.advice),
    ...section("Notes", ...rules.notes),
    ...section("Also called", rules.aka.join(", ")),
  ];
}
