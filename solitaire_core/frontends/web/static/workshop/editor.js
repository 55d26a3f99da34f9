// The YAML editor, with line numbers that mark a fault.

import { el } from "../table/dom.js";
import { byId } from "../page/chrome.js";

const area = byId("yaml");
let faultyLine = 0;

function number() {
  const lines = area.value
    .split("\n")
    .map((_, n) => el("div", { class: n + 1 === faultyLine && "wrong" }, n + 1));
  byId("lines").replaceChildren(...lines);
}

area.addEventListener("input", number);
area.addEventListener("scroll", () => (byId("lines").style.top = `${-area.scrollTop}px`));

export const editor = {
  get text() {
    return area.value;
  },

  set text(text) {
    area.value = text;
    number();
  },

  onInput: (listener) => area.addEventListener("input", listener),

  /** Show an error of the server's at its line, or with null that all is well. */
  report(error) {
    const { line, key, problem } = error?.data ?? {};
    const located = [line && `Line ${line}`, key, problem].filter(Boolean).join(": ");
    const faulty = Boolean(error && !error.passing);
    faultyLine = line ?? 0;
    byId("fault").textContent = error ? located || error.message : "The rules hold together.";
    area.ariaInvalid = String(faulty);
    document.body.classList.toggle("faulty", faulty);
    number();
  },
};
