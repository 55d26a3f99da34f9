// Versioned records in the browser's storage. One that cannot be read is never overwritten unseen.

import { notify } from "./notices.js";

const VERSION = 1;
const PREFIX = "solitaire.";
/** Records that the browser would not or must not take. They last as long as the page. */
const unsaved = new Map();
const untouchable = new Set();

/** A record, or null. One for which `valid` is false is set aside. */
export function load(name, valid = () => true) {
  if (unsaved.has(name)) return structuredClone(unsaved.get(name));
  let text = null;
  try {
    text = localStorage.getItem(PREFIX + name);
    if (text === null) return null;
    const { version, ...record } = JSON.parse(text);
    if (version === VERSION && valid(record)) return record;
    if (version > VERSION) {
      untouchable.add(name);
      notify(
        "newer",
        "A newer release saved data in this browser. It is left as it is, so this game may not be saved.",
      );
      return null;
    }
  } catch {
    // With no text, storage is switched off, which `store` reports when it matters.
    if (text === null) return null;
  }
  setAside(name);
  notify("damaged", `This browser's saved record “${name}” is damaged. It has been set aside.`);
  return null;
}

export function store(name, record) {
  unsaved.set(name, record);
  if (untouchable.has(name)) return;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, ...record }));
    unsaved.delete(name);
  } catch {
    const advice =
      "You can play on. To keep your work past this page, share its link or download it.";
    notify(
      "storage",
      `This browser's storage is full or switched off. ${advice}`,
      {},
      { once: true },
    );
  }
}

/** Move a record to where nothing reads or replaces it. */
export function setAside(name) {
  try {
    localStorage.setItem(`${PREFIX}unreadable.${name}`, localStorage.getItem(PREFIX + name));
    localStorage.removeItem(PREFIX + name);
  } catch {
    untouchable.add(name);
  }
}
