// Messages above the table, which stay until they are dismissed.

import { button, el } from "../table/dom.js";
import { icon } from "../table/icons.js";

const shown = new Map();

/** Show text in place of the last on its topic. `offers` maps the labels of buttons to functions. */
export function notify(topic, text, offers = {}, { once = false } = {}) {
  if (once && shown.has(topic)) return;
  dismiss(topic);
  const closing = (act) => () => {
    dismiss(topic);
    act?.();
  };
  const buttons = Object.entries(offers).map(([label, act]) => button(label, closing(act)));
  const close = button(icon("close"), closing(), { class: "close", "aria-label": "Dismiss" });
  shown.set(topic, el("div", {}, el("p", {}, text), buttons, close));
  document.getElementById("notices").append(shown.get(topic));
}

export function dismiss(topic) {
  shown.get(topic)?.remove();
}
