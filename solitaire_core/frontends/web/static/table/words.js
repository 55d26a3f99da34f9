// Puts cards and piles into words.

const RANKS = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
};
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };
const PIPS = { C: "♣", S: "♠", H: "♥", D: "♦" };

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const rankName = (rank) => RANKS[rank];
export const cardName = (card) =>
  card ? `${RANKS[card[0]]} of ${SUITS[card[1]]}` : "a face-down card";

/** A sentence of the engine's, for a player who sees cards and never types a move. */
export const withoutNotation = (text) =>
  text
    .replace(/ \((?:\w+-\w+(?::\d+)?|draw:[\w:]+|deal)\)/g, "")
    .replace(/\b([A2-9TJQK])([CSHD])\b/g, (_, rank, suit) => rank.replace("T", "10") + PIPS[suit]);

export const pileName = ({ id, noun }) => capital(/\d/.test(id) ? `${noun} ${id.slice(1)}` : noun);

/** What a pile holds, top card first, as far as a sighted player can see. */
export function pileContents({ cards, spread, show, takes, suit }) {
  if (!cards.length) {
    const ranks = takes === "any" ? "any card" : [...(takes ?? "")].map(rankName).join(" or ");
    return takes ? `empty, takes ${ranks}${suit ? ` of ${suit}` : ""}` : "empty";
  }
  const inSight = cards.slice(spread === "none" ? -1 : -(show ?? cards.length)).filter(Boolean);
  const [top, ...under] = inSight.reverse().map(cardName);
  const rest = cards.length - inSight.length;
  if (!top) return counted(rest, "face-down card");
  if (rest) under.push(counted(rest, cards[0] ? "more card" : "face-down card"));
  return under.length ? `${top}, on ${under.join(", ")}` : top;
}
