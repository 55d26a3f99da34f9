// Celebrates a win: the cards leave their piles and open into one great fan.

import { calm } from "./dom.js";

/** Start the show once the last card has landed. The function that it returns ends it. */
export function celebrate(board) {
  if (calm() || !board.layout) return () => {};
  const nodes = board.cards.all;
  const { clientWidth, clientHeight } = board.node;
  const { width, height } = board.layout;
  const landed = nodes
    .flatMap((node) => node.getAnimations())
    .map((each) => each.effect.getComputedTiming().endTime);
  const radius = Math.min(clientWidth / 2 - height * 0.55, clientHeight - height * 1.7);
  const pivot = { x: clientWidth / 2, y: (clientHeight + radius) / 2 };
  const onArc = (turn, reach) => {
    const x = pivot.x + reach * Math.sin((turn * Math.PI) / 180) - width / 2;
    const y = pivot.y - reach * Math.cos((turn * Math.PI) / 180) - height / 2;
    return `translate(${x}px, ${y}px) rotate(${turn}deg)`;
  };
  const shows = nodes.flatMap((node, n) => {
    const share = n / (nodes.length - 1);
    const turn = 190 * share - 95;
    const delay = Math.max(0, ...landed) + 1500 * (1 - share);
    const zIndex = 1000 + n;
    const flight = [
      { zIndex, offset: 0.01 },
      { transform: onArc(turn, radius), zIndex },
    ];
    const wave = {
      transform: [radius, radius - height * 0.4, radius].map((reach) => onArc(turn, reach)),
    };
    return [
      node.animate(flight, {
        delay,
        duration: 750,
        easing: "cubic-bezier(.3,.7,.3,1)",
        fill: "forwards",
      }),
      node.animate(wave, {
        delay: delay + 900 + 2700 * share,
        duration: 650,
        easing: "ease-in-out",
      }),
    ];
  });
  const end = () => {
    watcher.disconnect();
    board.node.classList.remove("won");
    for (const show of shows) show.cancel();
  };
  const watcher = new ResizeObserver(() => board.node.clientWidth === clientWidth || end());
  watcher.observe(board.node);
  board.node.classList.add("won");
  return end;
}
