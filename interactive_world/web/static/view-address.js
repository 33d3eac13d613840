// The filters, the episode and the moment live after the address's #, so Back and reload work.

const SETTLE_MS = 200;

let fields = read();
let pending = null;
let show = () => {};

function read() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const address = () => fields;

/** The link to here with these changes. An empty value takes its field away. */
export function linkTo(changes) {
  const kept = Object.entries({ ...fields, ...changes }).filter(([, value]) => value || value === 0);
  return `#${new URLSearchParams(kept)}`;
}

export const linkToEpisode = (episode) => linkTo({ episode, t: "", turn: "" });

function settle() {
  if (pending === null) return;
  clearTimeout(pending);
  pending = null;
  history.replaceState(null, "", linkTo({}));
}

export function follow(link, { replace = false } = {}) {
  settle();
  history[replace ? "replaceState" : "pushState"](null, "", link);
  fields = read();
  show();
}

export const go = (changes, options) => follow(linkTo(changes), options);

/** Keep the moment, with no step for Back. Browsers limit how often the address may change. */
export function noteMoment(time) {
  fields = { ...fields, t: String(time) };
  pending ??= setTimeout(settle, SETTLE_MS);
}

export function onAddress(listener) {
  show = listener;
  addEventListener("popstate", () => {
    clearTimeout(pending);
    pending = null;
    fields = read();
    show();
  });
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(link.getAttribute("href"));
  });
}
