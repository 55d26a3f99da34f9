// Puts the workshop together: whatever changes the YAML, all else follows from it.

import "../solitaire-table.js";
import { call } from "../table/rpc.js";
import { byId, copy, decorate, download } from "../page/chrome.js";
import { forgetLink, linkTo, readLink } from "../page/links.js";
import { notify } from "../page/notices.js";
import { passages } from "../page/rules.js";
import { applySettings } from "../page/settings.js";
import { load, store } from "../page/storage.js";
import { editor } from "./editor.js";
import { showFields } from "./form.js";
import { Meter } from "./meter.js";

const TYPING_MILLISECONDS = 200;
const startFrom = (parent) => `name: My Game\nextends: ${parent}\n`;
const table = document.querySelector("solitaire-table");
const meter = new Meter();
let catalogue = null;
let measured = null;
let checking = new AbortController();
let edits = Promise.resolve();
let typing;

async function check() {
  checking.abort();
  const { signal } = (checking = new AbortController());
  const spec = editor.text;
  try {
    catalogue ??= await call("variants");
    const [rules, fields] = await Promise.all(
      ["rules", "fields"].map((method) => call(method, { spec }, signal)),
    );
    showFields(fields, catalogue.variants, set);
    byId("name").textContent = rules.name;
    byId("prose").replaceChildren(...passages(rules));
    if (JSON.stringify(rules.spec) !== JSON.stringify(table.rules?.spec)) {
      await table.newGame({ spec, deal: table.view?.deal ?? 1 });
      signal.throwIfAborted();
    }
    if (rules.fingerprint !== measured)
      meter.measure(spec, [table.view.hidden ? "fair" : "perfect", "casual"]);
    measured = rules.fingerprint;
    editor.report(null);
  } catch (error) {
    if (signal.aborted) return;
    editor.report(error);
    if (error.passing) notify("offline", error.message, { "Try again": check });
  }
}

function changed(delay = 0) {
  store("draft", { spec: editor.text });
  byId("link-row").hidden = true;
  checking.abort();
  clearTimeout(typing);
  typing = setTimeout(check, delay);
}

function write(spec) {
  editor.text = spec;
  changed();
}

/** Set a key from the form. Edits wait their turn, and give way to typing. */
function set(key, value) {
  edits = edits.then(async () => {
    const spec = editor.text;
    try {
      const edited = await call("edit", { spec, key, value });
      if (editor.text === spec) write(edited);
    } catch (error) {
      editor.report(error);
    }
  });
}

function arrive() {
  const draft = load("draft", ({ spec }) => typeof spec === "string")?.spec;
  let linked;
  try {
    const link = readLink();
    linked = link?.spec ?? (link?.variant && startFrom(link.variant));
  } catch (error) {
    notify("link", `That link could not be opened. ${error.message}`);
  }
  forgetLink();
  if (linked && draft && linked !== draft) {
    notify("draft", "Your first change here replaces your earlier draft.", {
      "Back to my draft": () => write(draft),
    });
  }
  editor.text = linked ?? draft ?? startFrom("fan");
  if (linked && !draft) changed();
  else check();
}

byId("download").addEventListener("click", () => {
  const words = byId("name")
    .textContent.toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  download(`${words?.join("-") ?? "my-game"}.yaml`, editor.text);
});
byId("share").addEventListener("click", async () => {
  byId("link").value = linkTo("workshop.html", { spec: editor.text });
  byId("link-row").hidden = false;
  byId("copied").textContent = await copy(byId("link"));
});
byId("another").addEventListener("click", () => {
  if (table.game)
    table.newGame({ game: table.game }).catch((error) => notify("offline", error.message));
});
table.addEventListener(
  "solitaire-change",
  ({ detail }) => (byId("to-table").href = linkTo("./", { game: detail.game })),
);
editor.onInput(() => changed(TYPING_MILLISECONDS));
addEventListener("hashchange", arrive);
decorate();
applySettings(table);
arrive();
