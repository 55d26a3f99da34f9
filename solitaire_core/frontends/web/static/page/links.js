// Links that hold a deal, a game or a spec. They keep it in the fragment, which no server logs.

const VERSION = 1;

/** A link to a page. `size` comes first, so that a link which was cut short can be told. */
export function linkTo(page, fields) {
  const body = new URLSearchParams(fields).toString();
  const size = Object.values(fields).join("").length;
  // Programs that find links in text leave out a full stop or a star at the end.
  const safe = body.replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16)}`);
  return new URL(`${page}#v=${VERSION}&size=${size}&${safe}`, location.href).href;
}

/** The fields of this page's link, or null. It throws if the link cannot be trusted. */
export function readLink() {
  const text = location.hash.slice(1) || location.search.slice(1);
  const { v, size, ...all } = Object.fromEntries(new URLSearchParams(text));
  const fields = Object.entries(all).filter(([name]) =>
    ["variant", "deal", "game", "spec"].includes(name),
  );
  if (v === undefined && !fields.length) return null;
  if (Number(v) > VERSION)
    throw new Error("It comes from a newer release. Upgrade solitaire-core to open it.");
  const whole =
    size === undefined || Number(size) === fields.map(([, value]) => value).join("").length;
  if (!whole || !fields.length)
    throw new Error("It is damaged or cut short. Ask for it again, whole.");
  return Object.fromEntries(fields);
}

/** Drop the link from the address, so that a reload goes on with the game and does not reopen it. */
export const forgetLink = () => history.replaceState(null, "", location.pathname);
