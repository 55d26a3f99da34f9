// Turns mouse, pen and touch into choices: dragging, clicking and pointing.

const DRAG_PIXELS = 6;
const DOUBLE_TAP_MILLISECONDS = 300;

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** `table` has `ready` and `tap`, which is "select", "move", or null to suit the device. */
export function listenToPointer(board, hand, table) {
  const felt = board.node;
  let press = null;
  let lastPlay = { time: -Infinity };

  function locate({ clientX, clientY }) {
    const box = felt.getBoundingClientRect();
    const scale = felt.clientWidth / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  /** The pile that a dragged card would land on: a legal one that it touches, before any other. */
  function landing({ corner }, point) {
    const { width, height, piles } = board.layout;
    const card = {
      left: corner.x,
      top: corner.y,
      right: corner.x + width,
      bottom: corner.y + height,
    };
    const legal = hand.movesOf(hand.held).map((move) => move.target);
    const pointed = board.at(point.x, point.y)?.pile;
    const touched = [...piles.keys()]
      .map((id) => ({ id, area: overlap(card, board.extent(id)) / (width * height) }))
      .filter(({ area }) => area > 0.12)
      .sort((a, b) => b.area - a.area)
      .map(({ id }) => id);
    if (pointed === hand.held.pile) return pointed;
    return [pointed, ...touched].find((id) => legal.includes(id)) ?? pointed ?? touched[0];
  }

  function drag(point) {
    const { pile, height } = press.spot;
    const spots = board.layout.piles.get(pile).spots.slice(height);
    const nodes = board.cards.piles.get(pile).slice(height, hand.drawing ? height + 1 : undefined);
    if (!press.corner) hand.pickUp(press.spot);
    press.corner = { x: spots[0].x + point.x - press.x, y: spots[0].y + point.y - press.y };
    board.cards.hold(nodes, press.corner.x, press.corner.y, spots);
    const over = landing(press, point);
    board.mark("over", over && over !== pile ? [{ pile: over }] : []);
  }

  function tap(event, touched) {
    // The second half of a double tap would play the card that the first uncovered.
    if (
      touched?.pile === lastPlay.pile &&
      event.timeStamp - lastPlay.time < DOUBLE_TAP_MILLISECONDS
    )
      return;
    hand.choose(touched, (moves) => {
      const places = new Set(
        moves.map(({ target }) => (target && board.pile(target).cards.length ? target : "empty")),
      );
      const home = moves[0]?.target && board.pile(moves[0].target).group === "foundations";
      const plain = event.pointerType === "touch" && (places.size === 1 || home);
      const plays =
        moves.length > 0 && (hand.drawing || (table.tap ? table.tap === "move" : plain));
      if (plays) lastPlay = { pile: touched.pile, time: event.timeStamp };
      return plays;
    });
  }

  /** End the press, and say whether the game is still the one in which it began. */
  function release(event) {
    if (press?.id !== event.pointerId) return null;
    const ended = press;
    press = null;
    board.mark("over", []);
    return ended.view === board.view ? ended : null;
  }

  felt.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !table.ready) return;
    const point = locate(event);
    const touched = board.at(point.x, point.y);
    press = {
      ...point,
      id: event.pointerId,
      view: board.view,
      touched,
      spot: touched && hand.meant(touched),
    };
    felt.setPointerCapture(event.pointerId);
  });

  felt.addEventListener("pointermove", (event) => {
    const point = locate(event);
    if (press?.id === event.pointerId && press.spot && press.view === board.view) {
      if (press.corner && !hand.held) return;
      if (press.corner || Math.hypot(point.x - press.x, point.y - press.y) > DRAG_PIXELS)
        drag(point);
    } else if (board.view && event.pointerType !== "touch") {
      const spot = board.at(point.x, point.y);
      hand.point(hand.held ?? spot);
      felt.classList.toggle("grabbing", Boolean(spot && hand.movesOf(spot).length));
    }
  });

  felt.addEventListener("pointerup", (event) => {
    const ended = release(event);
    if (!ended) return;
    if (!ended.corner) return tap(event, ended.touched);
    const target = hand.held && landing(ended, locate(event));
    if (target && (target !== hand.held.pile || hand.drawing)) return hand.putOn(target);
    hand.putBack();
    board.settle();
  });

  felt.addEventListener("pointercancel", (event) => {
    if (!release(event)) return;
    hand.putBack();
    board.settle();
  });

  // Otherwise a quick drag counts as a fling, and the browser spends the next tap on stopping it.
  felt.addEventListener(
    "touchmove",
    (event) => press?.spot && event.touches.length === 1 && event.preventDefault(),
  );

  felt.addEventListener("pointerleave", () => board.view && hand.point(hand.held));
}
