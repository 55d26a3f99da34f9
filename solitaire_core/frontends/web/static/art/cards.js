// Draws cards as SVG. Only this module's own markup is ever parsed, never a server's text.

import { courtFigure, isCourt } from "./courts.js";
import { RANKS, SUITS } from "./glyphs.js";

export const ASPECT = 1.4;

const pair = (y) => [[36.5, y], [63.5, y]];
const FOUR = [...pair(25), ...pair(115)];
const SIX = [...FOUR, ...pair(70)];
const EIGHT = [...FOUR, ...pair(55), ...pair(85)];
const PIPS = {
  2: [[50, 25], [50, 115]],
  3: [[50, 25], [50, 70], [50, 115]],
  4: FOUR,
  5: [...FOUR, [50, 70]],
  6: SIX,
  7: [...SIX, [50, 47.5]],
  8: [...SIX, [50, 47.5], [50, 92.5]],
  9: [...EIGHT, [50, 70]],
  T: [...EIGHT, [50, 40], [50, 100]],
};
const PANEL = "M31 6H90Q94 6 94 10V80Q94 84 90 84H76Q72 84 72 88V131Q72 134 69 134H10Q6 134 6 130V60Q6 56 10 56H24Q28 56 28 52V9Q28 6 31 6Z";

const pip = (suit, x, y, scale, turn = 0) =>
  `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})"/>`;
const twice = (half) => `${half}<g transform="rotate(180 50 70)">${half}</g>`;
const rankAt = (rank, x, y, scale) =>
  `<path d="${RANKS[rank]}" transform="translate(${x} ${y}) scale(${scale})" fill="none"
    stroke="currentColor" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`;

function centre(rank, suit) {
  if (isCourt(rank)) {
    return `<path class="panel" d="${PANEL}"/>${twice(courtFigure(rank, suit))}
      <path d="M20 70H80" stroke="#efb83d" stroke-width="2.4"/>`;
  }
  if (rank === "A") {
    return `<g fill="none" stroke="#d9a93c"><circle cx="50" cy="70" r="27" stroke-width=".7"/>
      <circle cx="50" cy="70" r="24.5" stroke-width="1.3" stroke-dasharray="0 3.207"
      stroke-linecap="round"/></g>${pip(suit, 50, suit === "H" ? 71.5 : 69.5, 1.8)}`;
  }
  const scale = PIPS[rank].length > 8 ? 0.9 : 1;
  return PIPS[rank].map(([x, y]) => pip(suit, x, y, scale, y > 70 ? 180 : 0)).join("");
}

function front([rank, suit]) {
  const index = rankAt(rank, 6.8, 8, 0.96) + pip(suit, 13.5, 40.5, 0.82);
  // In a column only the top edge shows, so the suit is repeated there.
  const edge = `<g class="edge">${pip(suit, 85, 17.5, 0.95)}</g>`;
  return centre(rank, suit) + twice(index) + edge;
}

function back() {
  const ribs = [-66, -44, -22, 0, 22, 44, 66].map(
    (turn) => `<path transform="rotate(${turn} 50 67)" d="M50 67 43.6 34Q50 26 56.4 34Z"/>`,
  );
  const fan = `${ribs.join("")}<path d="M20 20Q27 20 27 13M80 20Q73 20 73 13" fill="none"/>
    <path d="M50 14 53 19 50 24 47 19Z"/>`;
  return `<rect class="ground" x="4.5" y="4.5" width="91" height="131" rx="5"/>
    <g stroke="#ecd08a" stroke-width=".9" stroke-linejoin="round" fill="#ffffff1c">
    <rect x="9.5" y="9.5" width="81" height="121" rx="2.5" fill="none"/>${twice(fan)}
    <circle cx="50" cy="70" r="5" fill="#ecd08a"/></g>`;
}

const drawn = new Map();

function picture(key, markup) {
  if (!drawn.has(key)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" fill="currentColor"
      aria-hidden="true">${markup()}</svg>`;
    drawn.set(key, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }
  return document.importNode(drawn.get(key), true);
}

/** The picture of a card such as "TH", or of a back for null. */
export const cardPicture = (card) => picture(card, () => (card ? front(card) : back()));

/** The mark on an empty pile: the rank and the suit that it takes, either of which may be absent. */
export function emptyPicture(rank, suit) {
  return picture(`${rank}/${suit}`, () => {
    const letter = rank in RANKS ? rankAt(rank, 38.8, suit ? 32 : 54, 1.6) : "";
    return letter + (suit in SUITS ? pip(suit, 50, letter ? 94 : 70, 1.7) : "");
  });
}
