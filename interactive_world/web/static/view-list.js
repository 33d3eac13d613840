import { byId, capitalised, counted, make } from "./dom.js";
import { address, follow, go, linkTo, linkToEpisode } from "./view-address.js";
import { chosen, FILTERS, orderIn, ORDERS } from "./view-filters.js";
import { enable, fill, grouped, labelled, percent, pill, tag, urlOf } from "./view-parts.js";

export const PAGE_ROWS = 50;
const COUNTED = ["passed", "failed", "invalid", "damaged"];

let page = 1;
let pages = 1;
// A row is made once, so that news of a run under way neither blinks nor moves the focus.
let rows = new Map();

export function showList(listing) {
  const fields = address();
  const episodes = chosen(listing.episodes, fields);
  pages = Math.max(Math.ceil(episodes.length / PAGE_ROWS), 1);
  page = Math.min(Math.max(parseInt(fields.page) || 1, 1), pages);
  const first = (page - 1) * PAGE_ROWS;
  const shown = episodes.slice(first, first + PAGE_ROWS);
  const focused = document.activeElement;
  document.title = `${listing.name} · InteractiveWorld`;
  byId("folder").textContent = listing.name;
  fill(byId("runs"), ...listing.runs.map((run) => runCard(run, listing.episodes, fields.run === run.id)));
  showFilters(listing, fields);
  showRows(shown, listing);
  if (!focused.isConnected || focused !== document.activeElement) {
    (focused.isConnected ? focused : byId(focused.id))?.focus({ preventScroll: true });
  }
  const range = pages > 1 ? `${grouped(first + 1)}–${grouped(first + shown.length)} of ` : "";
  const whole = episodes.length < listing.episodes.length ? `, from ${grouped(listing.episodes.length)}` : "";
  const count = `${range}${grouped(episodes.length)} episode${episodes.length === 1 ? "" : "s"}${whole}`;
  if (byId("count").textContent !== count) byId("count").textContent = count;
  byId("nothing").hidden = shown.length > 0;
  byId("nothing").textContent = listing.episodes.length ? "No episode fits these filters." : "No episode has finished yet.";
  byId("pages").hidden = pages === 1;
  enable(byId("previous-page"), page > 1);
  enable(byId("next-page"), page < pages);
}

function runCard(run, episodes, isChosen) {
  const own = episodes.filter((episode) => episode.run === run.id);
  const counts = COUNTED.map((status) => [status, own.filter((episode) => episode.status === status).length]);
  const shares = [...counts, ["missing", (run.planned ?? 0) - own.length]].filter(([, count]) => count > 0);
  const bar = tag("span", "shares", ...shares.map(([status]) => tag("i", status)));
  shares.forEach(([, count], index) => (bar.children[index].style.flexGrow = count));
  const about = [run.assistant !== run.name && run.assistant, run.human && `Person: ${run.human}`].filter(Boolean).join(" · ");
  const link = make(
    "a",
    { id: `run-${run.id}`, className: "card", href: linkTo({ run: isChosen ? "" : run.id, page: "" }) },
    make("b", {}, run.name),
    tag("span", "faint", about),
    bar,
    tag("span", "tally", shares.map(([status, count]) => `${grouped(count)} ${status}`).join(" · ")),
  );
  return make("li", {}, labelled(link, { "aria-current": isChosen }));
}

function offer(select, options, value) {
  const offered = JSON.stringify(options);
  if (select.dataset.offered !== offered) fill(select, ...options.map(([key, words]) => new Option(words, key)));
  select.dataset.offered = offered;
  select.value = value;
}

function showFilters(listing, fields) {
  for (const [name, { options }] of Object.entries(FILTERS)) {
    const control = byId(`filter-${name}`);
    if (options) offer(control, options(listing), fields[name] ?? "");
    else if (control.value !== (fields[name] ?? "")) control.value = fields[name] ?? "";
    control.classList.toggle("set", Boolean(fields[name]));
  }
  byId("clear").hidden = !Object.keys(FILTERS).some((name) => fields[name]);
  const { key, falling } = orderIn(fields);
  const both = ([each, { name }]) => [[each, `${name}, rising`], [`-${each}`, `${name}, falling`]];
  offer(byId("filter-sort"), Object.entries(ORDERS).flatMap(both), falling ? `-${key}` : key);
  for (const heading of byId("columns").children) {
    heading.ariaSort = heading.dataset.order !== key ? null : falling ? "descending" : "ascending";
  }
}

function showRows(episodes, listing) {
  const before = rows;
  rows = new Map(episodes.map((episode) => {
    const key = JSON.stringify(episode);
    const row = before.get(key) ?? rowOf(episode, listing.error_types);
    row.querySelector("a").href = linkToEpisode(episode.id);
    return [key, row];
  }));
  fill(byId("rows"), ...rows.values());
  byId("list").classList.toggle("one-run", listing.runs.length < 2);
  byId("list").classList.toggle("no-tokens", !listing.episodes.some((episode) => episode.tokens));
}

function rowOf(episode, types) {
  const cover = make("img", { alt: "", loading: "lazy", src: urlOf("cover", { id: episode.id }) });
  cover.onerror = () => cover.remove();
  const about = episode.category ? [episode.task, `seed ${episode.seed}`, capitalised(episode.category)] : [episode.id];
  const link = make(
    "a",
    { id: `episode-${episode.id}` },
    tag("span", "cover", cover),
    make("span", {}, make("b", {}, episode.title || episode.task), make("small", {}, about.join(" · "))),
  );
  const scored = typeof episode.completion === "number";
  const meter = tag("span", "meter", make("i"));
  meter.firstChild.style.width = percent(episode.completion ?? 0);
  const error = episode.first_error;
  const cells = {
    task: [link],
    run: [episode.runName],
    status: [pill(episode.status)],
    completion: scored ? [meter, percent(episode.completion)] : [],
    turns: [String(episode.turns ?? "")],
    tokens: [episode.tokens ? grouped(episode.tokens) : ""],
    error: [
      error && make("span", {}, tag("b", "code", error.type), ` ${types[error.type]} `, tag("span", "faint", `· turn ${error.turn}`)),
      make("small", { title: error?.why ?? episode.error ?? "" }, error?.why ?? episode.error),
      episode.not_understood > 0 && tag("small", "odd", `${counted(episode.not_understood, "turn")} not understood`),
    ],
  };
  return make("tr", {}, ...Object.entries(cells).map(([name, parts]) => tag("td", `of-${name}`, ...parts)));
}

function turnPage(by) {
  if (page + by < 1 || page + by > pages) return false;
  go({ page: page + by });
  scrollTo(0, 0);
  return true;
}

function step(by) {
  const links = () => [...byId("rows").querySelectorAll("a")];
  const at = links().indexOf(document.activeElement);
  const next = at < 0 ? links()[0] : links()[at + by];
  (next ?? (turnPage(by) ? links().at(by > 0 ? 0 : -1) : null))?.focus();
}

export const listKeys = {
  "/": () => byId("filter-text").focus(),
  j: () => step(1),
  k: () => step(-1),
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
};

for (const [key, { name }] of Object.entries(ORDERS)) {
  const button = make("button", { type: "button" }, key === "error" ? `${name}, estimated` : name);
  button.onclick = () => {
    const now = orderIn(address());
    go({ sort: now.key === key && !now.falling ? `-${key}` : key, page: "" });
  };
  byId("columns").append(labelled(tag("th", `of-${key}`, button), { scope: "col", "data-order": key }));
}
for (const name of [...Object.keys(FILTERS), "sort"]) {
  const control = byId(`filter-${name}`);
  // A search is one step for Back, however many letters it has.
  const replace = () => name === "text" && Boolean(address().text && control.value);
  control[name === "text" ? "oninput" : "onchange"] = () => go({ [name]: control.value, page: "" }, { replace: replace() });
}
byId("filter-text").onkeydown = (event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  step(1);
};
byId("clear").onclick = () => {
  go({ ...Object.fromEntries(Object.keys(FILTERS).map((name) => [name, ""])), page: "" });
  byId("filter-text").focus();
};
byId("rows").onclick = (event) => {
  const link = event.target.closest("tr")?.querySelector("a");
  if (link && !link.contains(event.target) && getSelection().isCollapsed) follow(link.getAttribute("href"));
};
byId("previous-page").onclick = () => turnPage(-1);
byId("next-page").onclick = () => turnPage(1);
