// Works out where every card lies, so that all fit the table with each index in sight.
// Lengths are in card widths until `arrange` scales them.

import { ASPECT } from "../art/cards.js";

const GAP = 0.14;
/** What a fan needs besides, as its ends lean out. */
const LEAN = 0.14;
/** What is added to a gap where there is room. */
const AIR = 0.14;
const ROW_GAP = 0.15;
const MARGIN = 0.12;
const WIDEST = 150;
/** Cards narrower than this spread further where they can, to leave a fingertip something to touch. */
const SMALL = 64;
/** How far a card lies from the one below: with room, at the least, and that of a back. */
const STEPS = {
  right: { easy: 0.29, tight: 0.25, back: 0.13 },
  down: { easy: 0.46, tight: 0.31, back: 0.1 },
};
const SHELF_ORDER = ["stock", "waste", "talon", "reserves", "cells", "heaps", "foundations"];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );

/** The distance from each card to the next, given that of a face-up one. */
const strides = (cards, step, back) => cards.slice(0, -1).map((card) => (card ? step : back));
const reach = (cards, { tight, back }) => sum(strides(cards, tight, back));

/** Each card's offset along a pile that may reach as far as `room`. */
function offsets(cards, room, { easy, back }) {
  const backs = sum(strides(cards, 0, back));
  const step = Math.min(easy, (room - backs) / (sum(strides(cards, 1, 0)) || 1));
  let at = 0;
  return [0, ...strides(cards, step, back).map((stride) => (at += stride))];
}

/** Items in rows no wider than `width`, in order. */
function wrap(items, width, widthOf) {
  const rows = [];
  let used = Infinity;
  for (const item of items) {
    if (used + widthOf(item) > width + 1e-6) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1).push(item);
    used += widthOf(item);
  }
  return rows;
}

const shelfWidth = (pile) => 1 + GAP + ((pile.show ?? 1) - 1) * STEPS.right.tight;

function evenRows(piles, width) {
  const rows = wrap(piles, width, shelfWidth);
  const even = rows.length > 1 ? chunks(piles, Math.ceil(piles.length / rows.length)) : rows;
  return even.every((row) => sum(row.map(shelfWidth)) <= width) ? even : rows;
}

/** The piles above the tableau, in rows. A group is broken only if that saves a row. */
function shelfRows(shelf, width) {
  const plain = wrap(shelf, width, shelfWidth);
  const halves = [false, true].map((home) =>
    shelf.filter((p) => (p.group === "foundations") === home),
  );
  const apart = halves.flatMap((half) => evenRows(half, width));
  return apart.length === plain.length ? apart : plain;
}

class Plan {
  /** A table whose cards are `size` pixels wide, with `columns` tableau piles to a row. */
  constructor(table, size, columns) {
    Object.assign(this, table, { size, columns });
    this.width = table.box.width / size - 2 * MARGIN + GAP;
    this.height = table.box.height / size - 2 * MARGIN + ROW_GAP;
    this.shelves = shelfRows(table.shelf, this.width);
    this.free = this.height - this.shelves.length * (ASPECT + ROW_GAP);
    this.steps = { ...STEPS[table.spread] };
    if (size < SMALL) this.steps.easy *= 1.25;
    this.lean = table.spread === "right" && table.usual > 1 ? LEAN : 0;
  }

  breadth = ({ cards }) =>
    1 + GAP + (this.spread === "right" ? this.lean + reach(cards, this.steps) : 0);

  depth = (row) =>
    ASPECT +
    ROW_GAP +
    (this.spread === "down" ? Math.max(...row.map((p) => reach(p.cards, this.steps))) : 0);

  holds(rows) {
    const across = rows.every((row) => sum(row.map(this.breadth)) <= this.width + 1e-6);
    return across && sum(rows.map(this.depth)) <= this.free;
  }

  /** Rows broken wherever they must be. A fan too long for one goes on in the next. */
  reflowed() {
    const most = Math.max(1, Math.floor((this.width - 1 - GAP - this.lean) / this.steps.tight) + 1);
    const parts = this.tableau.flatMap((pile) =>
      pile.cards.length > most
        ? chunks(pile.cards, most).map((cards) => ({ ...pile, cards }))
        : pile,
    );
    const even = wrap(parts, this.width, (pile) =>
      Math.max(this.breadth(pile), this.width / (this.columns + 1)),
    );
    return this.holds(even) ? even : wrap(parts, this.width, this.breadth);
  }
}

/** The widest cards, up to `from` pixels, at which `rowsOf` gives rows that fit. */
function largest(table, columns, rowsOf, from = WIDEST) {
  for (let size = from; ; size -= size > 30 ? 1 : 0.25) {
    const plan = new Plan(table, size, columns);
    plan.rows = rowsOf(plan);
    if (size <= 2 || plan.holds(plan.rows)) return plan;
  }
}

/** How long a pile can be expected to grow, judged by its share of the pack. */
function usualLength(view, count) {
  const share = sum(view.piles.map((pile) => pile.cards.length)) / count;
  if (view.layout.spread === "down") return Math.round(Math.min(share + 4, 10));
  return share > 1 ? Math.round(Math.min(share + 1, 7)) : 1;
}

/** The grid that suits piles of a usual length. It is the same all game, so that piles stay put. */
function usualPlan(table, view) {
  const count = table.tableau.length;
  const { usual } = table;
  const piles = Array(count).fill({ cards: Array(usual).fill(true) });
  const hinted = view.layout.per_row;
  // Where each pile is one card, the grid itself is likely to be part of the game.
  const rowCounts = usual === 1 ? [] : table.tableau.map((_, n) => n + 1);
  const choices = new Set([hinted, ...rowCounts.map((rows) => Math.ceil(count / rows))]);
  const merit = ({ size, columns }) =>
    size * (columns === hinted ? 1.15 : 1) * (count % columns ? 1 : 1.03);
  return [...choices]
    .map((columns) => [columns, chunks(piles, columns)])
    .map(([columns, rows]) =>
      largest(table, columns, () => rows, Math.min(WIDEST, Math.ceil(table.box.width / columns))),
    )
    .reduce((best, plan) => (merit(plan) > merit(best) ? plan : best));
}

let recent = {};

function choosePlan(table, view) {
  const key = JSON.stringify([
    table.box,
    view.layout,
    table.usual,
    view.piles.map(({ id, group, show }) => [id, group, show]),
  ]);
  if (recent.key !== key) recent = { key, plan: usualPlan(table, view) };
  const { size, columns } = recent.plan;
  const grid = largest(table, columns, () => chunks(table.tableau, columns), size);
  if (table.spread === "down" || grid.size > 0.78 * size) return grid;
  const flowed = largest(table, columns, (plan) => plan.reflowed(), size);
  return flowed.size > grid.size * 1.1 ? flowed : grid;
}

/** Where a row's piles start: on the grid, unless a long fan pushes its neighbours aside. */
function starts(breadths, inset, cell, width) {
  const at = [];
  breadths.forEach((_, n) =>
    at.push(Math.max(inset + n * cell, n ? at[n - 1] + breadths[n - 1] : 0)),
  );
  at.push(width);
  for (let n = breadths.length - 1; n >= 0; n--) at[n] = Math.min(at[n], at[n + 1] - breadths[n]);
  return at;
}

function placeShelf(row, left, width, y, place) {
  const groups = new Set(row.map((pile) => pile.group === "foundations"));
  const slack = Math.max(0, width - sum(row.map(shelfWidth)));
  const air = Math.min(AIR, slack / row.length);
  const spare = slack - air * row.length;
  let x = left + air / 2 + (groups.size > 1 ? 0 : spare / 2);
  row.forEach((pile, n) => {
    if (n && pile.group === "foundations" && row[n - 1].group !== pile.group) x += spare;
    const squared = Math.max(0, pile.cards.length - (pile.show ?? 1));
    const spots = pile.cards.map((_, height) => ({
      x: x + Math.max(0, height - squared) * STEPS.right.tight,
      y,
      turn: 0,
      covered: height < squared,
    }));
    place(pile, x, y, spots);
    x += shelfWidth(pile) + air;
  });
}

/** Cards along a shallow arc, as a hand would spread them. */
function fanned(along, x, y) {
  const last = along.length - 1;
  const sweep = Math.min(3 * last, 8);
  return along.map((offset, n) => {
    const lean = last ? n / last - 0.5 : 0;
    return { x: x + offset, y: y + lean * lean * sweep * 0.012, turn: lean * sweep };
  });
}

/**
 * The card width in pixels and, by pile id, the corner of its place and a spot for each card.
 * A spot is `covered` if it lies squarely under another, as on a foundation.
 */
export function arrange(view, box) {
  const tableau = view.piles.filter((pile) => pile.group === "tableau");
  const table = {
    box,
    tableau,
    spread: view.layout.spread,
    usual: usualLength(view, tableau.length),
    shelf: SHELF_ORDER.flatMap((group) => view.piles.filter((pile) => pile.group === group)),
  };
  const plan = choosePlan(table, view);
  const { size, rows, steps, shelves, columns } = plan;
  const fans = table.spread === "right";
  const piles = new Map();
  const place = ({ id }, x, y, spots) => {
    if (!piles.has(id)) piles.set(id, { x: x * size, y: y * size, spots: [] });
    piles
      .get(id)
      .spots.push(...spots.map((spot) => ({ ...spot, x: spot.x * size, y: spot.y * size })));
  };

  const cell = Math.min(
    plan.width / columns,
    fans ? 1.8 + table.usual * steps.easy : 1 + GAP + AIR,
  );
  const widths = [
    ...rows.map((row) => sum(row.map(plan.breadth))),
    ...shelves.map((row) => sum(row.map(shelfWidth))),
  ];
  const width = Math.min(plan.width, Math.max(cell * columns, ...widths));
  const left = MARGIN + (plan.width - width) / 2;
  const spare = Math.max(0, plan.free - sum(rows.map(plan.depth)));
  const air = fans ? Math.min(0.3, spare / (rows.length + shelves.length + 1)) : 0;
  const dealt = fans ? plan.lean + Math.max(0, table.usual - 1.8) * steps.easy : 0;
  const inset = (width - cell * columns + Math.max(0, cell - 1 - GAP - dealt)) / 2;
  let y = MARGIN + air;
  for (const row of shelves) {
    placeShelf(row, left, width, y, place);
    y += ASPECT + ROW_GAP + air;
  }
  for (const row of rows) {
    const depth = plan.depth(row) + (fans ? air : spare / rows.length);
    const at = starts(row.map(plan.breadth), inset, cell, width);
    row.forEach((pile, n) => {
      const x = left + at[n] + plan.lean / 2;
      const room = fans ? at[n + 1] - at[n] - 1 - GAP - plan.lean : depth - ASPECT - ROW_GAP;
      const along = offsets(pile.cards, room, steps).slice(0, pile.cards.length);
      place(
        pile,
        x,
        y,
        fans ? fanned(along, x, y) : along.map((down) => ({ x, y: y + down, turn: 0 })),
      );
    });
    y += depth;
  }
  return { width: size, height: size * ASPECT, piles };
}
