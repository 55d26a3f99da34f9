// The dialog of links and save files.

import { call } from "../table/rpc.js";
import { byId, copy, download, opens } from "./chrome.js";
import { linkTo } from "./links.js";
import { notify } from "./notices.js";
import { exportStatistics, importStatistics } from "./statistics.js";

/** The protocol's limit on a message, which also saves reading a huge file. */
const MOST_BYTES = 1024 * 1024;

async function dealLink({ game, view, rules }) {
  if (rules.listed && view.deal) return linkTo("./", { variant: rules.id, deal: view.deal });
  const start = await (view.deal
    ? call("new", { game, deal: view.deal })
    : call("rewind", { game }));
  return linkTo("./", { game: start.game });
}

async function exportSave({ game, view }) {
  const save = JSON.parse(await call("save", { game }));
  const name = [view.variant, view.deal].filter(Boolean).join("-");
  download(`${name}.json`, JSON.stringify({ ...save, statistics: exportStatistics() }));
  return "The save file is in your downloads.";
}

async function importSave(table, file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 1 MiB.`);
  const save = await file.text();
  const { game, notice } = await call("load", { save });
  await table.open(game);
  const { statistics } = JSON.parse(save);
  if (statistics && !importStatistics(statistics))
    notify("import", "The game is open, but its statistics cannot be read.");
  if (notice) notify("save", notice);
  byId("share").close();
}

/** `imported()` is called once a save file is on the table. */
export function setUpSharing(table, imported) {
  async function report(task) {
    try {
      byId("sharing").textContent = (await task()) ?? "";
    } catch (error) {
      byId("sharing").textContent = error.message;
    }
  }

  opens("share", () => {
    byId("export").disabled = !table.game;
    byId("deal-link").value = "";
    if (!table.game) return;
    byId("game-link").value = linkTo("./", { game: table.game });
    report(async () => {
      byId("deal-link").value = await dealLink(table);
    });
  });
  for (const node of document.querySelectorAll("[data-copy]")) {
    node.addEventListener("click", () => report(() => copy(byId(node.dataset.copy))));
  }
  byId("export").addEventListener("click", () => report(() => exportSave(table)));
  byId("import").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (file) await report(() => importSave(table, file).then(imported));
    target.value = "";
  });
}
