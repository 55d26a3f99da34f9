// Small services of a page: finding elements, icons, dialogs, copying and downloading.

import { button, el } from "../table/dom.js";
import { icon } from "../table/icons.js";

export const byId = (id) => document.getElementById(id);

export function decorate() {
  for (const node of document.querySelectorAll("[data-icon]")) {
    node.title ||= node.textContent;
    node.prepend(icon(node.dataset.icon));
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.append(
      button(icon("close"), () => dialog.close(), { class: "close", "aria-label": "Close" }),
    );
    dialog.setAttribute("closedby", "any");
  }
}

/** Make the button `open-NAME` open the dialog `NAME`, after calling `prepare`. */
export function opens(name, prepare = () => {}) {
  byId(`open-${name}`).addEventListener("click", () => {
    prepare();
    byId(name).showModal();
  });
}

/** Copy a field's text, and give the sentence that tells how it went. */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "The link is copied.";
  } catch {
    return "The link is selected, ready to copy.";
  }
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
