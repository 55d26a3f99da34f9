// The form of common rules. The server says what its fields are.

import { el } from "../table/dom.js";
import { byId } from "../page/chrome.js";

const WORDS = { true: "yes", false: "no" };
const controls = new Map();

function create({ key, label, help, choices, whole }, set) {
  const id = `choices-${key}`;
  const onchange = ({ target }) => set(key, target.value);
  const typed = whole || !choices.length;
  const control = el(typed ? "input" : "select", {
    name: key,
    title: help,
    onchange,
    list: whole && id,
    autocomplete: "off",
  });
  const offered =
    whole &&
    el(
      "datalist",
      { id },
      choices.map((value) => el("option", { value })),
    );
  byId("form").append(el("label", {}, label, control, offered));
  controls.set(key, control);
}

/** Show the protocol's `fields`. `set(key, value)` is called on a change. `parents` is the catalogue. */
export function showFields(fields, parents, set) {
  for (const field of fields) {
    const { key, value } = field;
    const parentNames = key === "extends" ? parents.map(({ id, name }) => [id, name]) : [];
    const names = new Map([
      ...field.choices.map((word) => [word, WORDS[word] ?? word.replaceAll("-", " ")]),
      ...parentNames,
    ]);
    if (!controls.has(key)) create({ ...field, choices: [...names.keys()] }, set);
    const control = controls.get(key);
    if (control.matches("select")) {
      if (!names.has(value)) names.set(value, value || "none");
      control.replaceChildren(
        ...[...names].map(([each, name]) => el("option", { value: each }, name)),
      );
    }
    // What is being typed is newer than this reply.
    if (!control.matches("input:focus") || control.value === control.defaultValue)
      control.value = value;
    control.defaultValue = value;
  }
}
