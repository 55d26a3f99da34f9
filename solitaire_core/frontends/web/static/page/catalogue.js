// The dialog in which a game is chosen.

import { button, el } from "../table/dom.js";
import { call } from "../table/rpc.js";
import { capital, counted } from "../table/words.js";
import { byId, opens } from "./chrome.js";
import { paintPreview } from "./preview.js";

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[-_]/g, " ")
    .toLowerCase();

/** 2 if the words are all in a variant's names, 1 if they are anywhere in its entry, else 0. */
function relevance(entry, words) {
  const names = plain([entry.name, entry.id, ...entry.aka].join(" "));
  const all = `${names} ${plain([entry.family, entry.description, entry.difficulty ?? ""].join(" "))}`;
  return [names, all].filter((text) => words.every((word) => text.includes(word))).length;
}

/** `choose(id)` is called with the player's choice. */
export function setUpCatalogue(table, choose) {
  let catalogue = null;
  const previews = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter((each) => each.isIntersecting)) {
      previews.unobserve(target);
      // A card without its picture still works, so a failure is left unsaid.
      call("new", { variant: target.dataset.variant, deal: 1 }).then(
        ({ view }) => paintPreview(target, view),
        () => {},
      );
    }
  });

  function card({ id, name, description, decks, difficulty }) {
    const canvas = el("canvas", { "data-variant": id, "aria-hidden": "true" });
    previews.observe(canvas);
    const tags = [difficulty && capital(difficulty), counted(decks, "deck")]
      .filter(Boolean)
      .join(" · ");
    const parts = [
      canvas,
      el("strong", {}, name),
      el("span", { class: "tags" }, tags),
      el("span", { class: "quiet" }, description),
    ];
    const pick = () => {
      byId("catalogue").close();
      choose(id);
    };
    return el("li", {}, button(parts, pick, { "data-variant": id }));
  }

  function list() {
    if (!catalogue) return;
    const words = plain(byId("search").value).split(/\s+/).filter(Boolean);
    const found = catalogue.variants.filter((entry) => relevance(entry, words));
    found.sort((a, b) => relevance(b, words) - relevance(a, words));
    const groups = [
      ...Map.groupBy(found, (entry) => (words.length ? "Matches" : entry.family || "Others")),
    ];
    groups.sort((a, b) => b[1].length - a[1].length);
    for (const { id, node } of found)
      node.firstChild.ariaCurrent = String(id === table.view?.variant);
    byId("games").replaceChildren(
      ...groups.flatMap(([title, entries]) => [
        el("h3", {}, title),
        el(
          "ul",
          {},
          entries.map(({ node }) => node),
        ),
      ]),
      ...catalogue.problems.map((problem) => el("p", { class: "quiet" }, problem)),
    );
    byId("found").textContent = found.length
      ? counted(found.length, "game")
      : "No game matches. Try fewer words.";
  }

  opens("catalogue", async () => {
    byId("search").value = "";
    try {
      catalogue ??= await call("variants");
      for (const entry of catalogue.variants) entry.node ??= card(entry);
      list();
    } catch (error) {
      byId("found").textContent = error.message;
    }
  });
  byId("search").addEventListener("input", list);
  byId("search").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("games").querySelector("button")?.click();
  });
}
