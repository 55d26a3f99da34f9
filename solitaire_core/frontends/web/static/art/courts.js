// The twelve court figures. Each is the upper half of a card of 100 by 140, ending at y = 70.

const INK = "#2a2438";
const GOLD = "#efb83d";
const CREAM = "#fffaf0";
const STEEL = "#dbe4ee";
const LEAF = "#3f9160";

const LOOKS = {
  S: { robe: "#2c4a8c", trim: "#c23a45", skin: "#f6d7bb", hair: "#3a3347", age: "#e9e9f0" },
  H: { robe: "#c7303f", trim: "#2c4a8c", skin: "#fadcc3", hair: "#e0a030", age: "#d98f35" },
  C: { robe: "#22705a", trim: "#7b3f8c", skin: "#c98e63", hair: "#2f2630", age: "#40343c" },
  D: { robe: "#dd6b2a", trim: "#1f6f86", skin: "#efc39c", hair: "#9c4424", age: "#8a5230" },
};

const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
const line = (d, stroke = INK, width = 0.7) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
const bead = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const dot = (x, y, r, fill) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;
const rod = (d, fill) => line(d, INK, 3) + line(d, fill, 1.7);
const both = (half) => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;

function face({ skin }, brow) {
  return (
    shape("M46 43V52Q50 56 54 52V43Z", skin) +
    shape("M40.5 27V36C40.5 43 45.5 47.5 50 47.5S59.5 43 59.5 36V27Z", skin) +
    both(
      dot(44, 38.8, 1.9, "#e8586340") +
        dot(45.8, 34.6, 1.1, INK) +
        line("M43.4 34.3Q45.6 32.6 47.7 34.2") +
        line(brow, INK, 0.6),
    ) +
    line("M50.3 35 51.3 39.2H49.4", INK, 0.55)
  );
}

const petals = (x, y, count, reach, size, fill) =>
  Array.from({ length: count }, (_, n) => (2 * Math.PI * n) / count)
    .map((turn) => bead(x + reach * Math.sin(turn), y - reach * Math.cos(turn), size, fill))
    .join("");
const stem = rod("M73 64Q76 52 74 38", LEAF) + shape("M75 52Q76 45 82 44 82 51 75 52Z", LEAF);

/** What each figure holds in the hand at (73, 61). */
const HELD = {
  KS:
    shape("M70.6 54V20L73 13 75.4 20V54Z", STEEL) +
    line("M73 20V52", "#8c9bb0", 0.5) +
    rod("M73 55V67M66.5 55H79.5", GOLD),
  KH:
    rod("M73 68V30", GOLD) +
    shape(
      "M73 31C70 27 66.5 25 66.5 21.5 66.5 17.5 71.5 16.5 73 20.5 74.5 16.5 79.5 17.5 79.5 21.5 79.5 25 76 27 73 31Z",
      "#c7303f",
    ) +
    bead(73, 33, 2, GOLD),
  KC:
    rod("M73 46V37M70 40H76", GOLD) +
    bead(73, 52, 6.8, GOLD) +
    line("M66.4 51.5Q73 55 79.6 51.5M73 45.4V53", INK, 0.8),
  KD:
    rod("M73 68V20", "#8a5230") +
    shape("M73 24Q78 24 81 19 86 28 81 38 78 32 73 32L68 28Z", STEEL) +
    bead(73, 19, 1.7, GOLD),
  QS:
    stem +
    shape("M74 41C67 40 68 32 68.5 29L72 32 74.3 27 76.5 32 80 29C80.5 33 81 40 74 41Z", "#8a6bc9"),
  QH: stem + petals(74.5, 35, 5, 3.6, 3, "#e2525f") + bead(74.5, 35, 2.6, "#b52236"),
  QC: stem + petals(74.5, 35, 9, 4.4, 1.9, CREAM) + bead(74.5, 35, 2.8, GOLD),
  QD:
    shape("M73 59 65 43Q75 34 86 45Z", CREAM) +
    line("M65.8 44.4Q75 36 85 46", "#1f6f86", 2) +
    line("M73 59 70 40.5M73 59 75.5 39.5M73 59 81 41.5", INK, 0.45),
  JS:
    rod("M73 68V26", "#8a5230") +
    shape("M73 12Q79 23 73 29 67 23 73 12Z", STEEL) +
    bead(73, 30, 1.7, "#c23a45"),
  JH: shape("M73 56C67 46 71 34 80 28 82 39 80 49 73 56Z", LEAF) + line("M72.5 63Q74 45 79 32"),
  JC:
    rod("M73 68V18", "#8a5230") +
    shape("M74.4 20H86L82 25.5 86 31H74.4Z", "#7b3f8c") +
    bead(73, 17.5, 1.7, GOLD),
  JD: shape("M71.6 66V42Q71 35 66.5 31H79.5Q75 35 74.4 42V66Z", GOLD) + bead(73, 47, 2.2, GOLD),
};

const SHOULDERS = "M20 70C21 59 30 53.5 43 50L50 55 57 50C70 53.5 79 59 80 70Z";
const sleeves = (fill) => both(shape("M20 70C20.6 63 24 58.6 30 55.4Q35 62 34 70Z", fill));

const BEARDS = {
  S: "M40.5 36Q42 42 46 41.5H54Q58 42 59.5 36C61 47 56 54 50 60 44 54 39 47 40.5 36Z",
  H: "M40.5 36Q42 42 46 41.5H54Q58 42 59.5 36C62 47 57 53 50 53S38 47 40.5 36Z",
  C: "M40.5 36Q42 42 46 41.5H54Q58 42 59.5 36L59 53Q54.5 56 50 54.5 45.5 56 41 53Z",
  D: "M40.5 36Q42 42 46 41.5H54Q58 42 59.5 36C61 46 58 53 54 57L50 52.5 46 57C42 53 39 46 40.5 36Z",
};

function king(look, suit) {
  const { robe, trim, age } = look;
  return (
    shape(SHOULDERS, robe) +
    sleeves(trim) +
    shape("M43 50H57L55 70H45Z", GOLD) +
    both(
      shape("M43 49 34.5 52.5Q39 60 38.5 70H45.5Q46 58 43 49Z", CREAM) +
        line("M40 54V55.8M42.4 59.5V61.3M41.6 65.2V67", INK, 1.2) +
        line("M25 63 28 66M28 59.5 31 62.5", GOLD, 1) +
        shape("M41 26C35 29 36.5 38 35 43 35 48 41 48.5 43 45Z", age),
    ) +
    bead(50, 64, 2.3, trim) +
    face(look, "M43 31.4 47.8 31.8") +
    shape(BEARDS[suit], age) +
    shape("M47.6 43.2H52.4Q50 46.2 47.6 43.2Z", "#b8434b") +
    both(shape("M50 40.4C47 39.4 45.5 42.5 42.5 42 44 45 48.5 44 50 42Z", age)) +
    shape("M39.5 24C37 11 63 11 60.5 24Z", robe) +
    shape("M39 25 35.5 13.5 43.5 19.5 50 10.5 56.5 19.5 64.5 13.5 61 25Z", GOLD) +
    shape("M38.6 24H61.4V28.6H38.6Z", GOLD) +
    both(bead(35.5, 13, 1.6, CREAM) + dot(43.5, 26.3, 1.1, trim)) +
    bead(50, 10, 1.8, CREAM) +
    shape("M50 18 52.2 21.4 50 24.8 47.8 21.4Z", trim)
  );
}

function queen(look) {
  const { robe, trim, hair, skin } = look;
  return (
    shape("M50 20C37 20 35.5 31 35.5 38S30 49 32 57H68C70 49 64.5 45 64.5 38S63 20 50 20Z", hair) +
    both(line("M38.5 36C38.5 44 34.5 47 35 53", INK, 0.45)) +
    shape(SHOULDERS, robe) +
    sleeves(trim) +
    shape("M43.5 60H56.5L54 70H46Z", CREAM) +
    line("M46 64 53.5 67.5M54 64 46.5 67.5", trim, 0.8) +
    shape("M43 49.8 36.5 52Q39 63 50 63T63.5 52L57 49.8Z", GOLD) +
    face(look, "M43.4 31.6Q45.6 30.2 47.8 31.4") +
    `<path d="M46.4 48Q46 49.6 40.5 50.8 42.5 59.5 50 59.5T59.5 50.8Q54 49.6 53.6 48Z" fill="${skin}" stroke="none"/>` +
    line("M46 48Q45.6 49.6 40.5 50.8 42.5 59.5 50 59.5T59.5 50.8Q54.4 49.6 54 48") +
    both(
      dot(45.4, 51.6, 0.9, CREAM) +
        dot(47.4, 53.4, 0.9, CREAM) +
        dot(24.5, 65.5, 1, GOLD) +
        dot(29.5, 61.5, 1, GOLD),
    ) +
    bead(50, 55, 1.5, trim) +
    `<path d="M47.2 42.4Q48.8 40.9 50 41.7 51.2 40.9 52.8 42.4 50 45.4 47.2 42.4Z" fill="#c7303f" stroke="none"/>` +
    both(
      shape("M50 23C42 22 38.5 28 39.6 37 42 31 47.5 30.5 50 26Z", hair) + bead(40, 41, 1.2, GOLD),
    ) +
    shape(
      "M40 25 37.5 16Q42.5 21 44 14 48 19 50 11.5 52 19 56 14 57.5 21 62.5 16L60 25Q50 21.5 40 25Z",
      GOLD,
    ) +
    both(bead(37.4, 15.4, 1.2, CREAM) + bead(44, 13.4, 1.2, CREAM)) +
    bead(50, 10.8, 1.4, CREAM) +
    dot(50, 20, 1.5, robe)
  );
}

function jack(look) {
  const { robe, trim, hair } = look;
  return (
    both(shape("M42 25C36 28 36.5 36 36 41 36 45.5 41 46.5 43.5 43Z", hair)) +
    shape(SHOULDERS, robe) +
    shape("M50 55 57 50C70 53.5 79 59 80 70H50Z", trim) +
    sleeves(GOLD) +
    both(line("M24 61.5Q26 66 25.5 70M27.5 58Q30.5 64 30 70", robe, 1.5)) +
    face(look, "M43.4 31.4Q45.6 30.4 47.8 31.4") +
    line("M47.4 42.2Q50 44 52.8 41.9", "#9c2f38", 0.8) +
    both(shape("M45.5 48 38.5 51.5 43.5 58.5 50 53.5Z", CREAM)) +
    [58, 62.4, 66.8].map((y) => bead(50, y, 1.2, GOLD)).join("") +
    shape("M40 26V33Q44 31 46 28 53 31 60 30.5V26Z", hair) +
    shape("M54 20C54 12 60 8.5 68 9 66.5 15 62 20 54 20Z", CREAM) +
    line("M55 19Q59 13 65 10.8", INK, 0.45) +
    shape("M39 25C29 22 35 14 47 14.5 57 15 66 19 61 25Z", robe) +
    shape("M38.5 23.4Q50 21 61.5 23.4V27.4Q50 25 38.5 27.4Z", trim) +
    bead(56, 23.4, 2.2, GOLD)
  );
}

const FIGURES = { K: king, Q: queen, J: jack };

export const isCourt = (rank) => rank in FIGURES;

export function courtFigure(rank, suit) {
  const look = LOOKS[suit];
  const hand = shape("M70 58.5H75.5Q77.5 61.5 75.5 64.5H70Q68 61.5 70 58.5Z", look.skin);
  return `<g stroke="${INK}" stroke-width=".7" stroke-linejoin="round" stroke-linecap="round">
    ${FIGURES[rank](look, suit)}${HELD[rank + suit]}${hand}</g>`;
}
