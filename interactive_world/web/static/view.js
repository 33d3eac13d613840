import { byId } from "./dom.js";
import { address, follow, linkTo, linkToEpisode, onAddress } from "./view-address.js";
import { closeEpisode, episodeKeys, showEpisode } from "./view-episode.js";
import { chosen, prepare } from "./view-filters.js";
import { listKeys, PAGE_ROWS, showList } from "./view-list.js";
import { ask, enable, grouped } from "./view-parts.js";
import { turnKeys } from "./view-turn.js";

const POLL_MS = 3000;

let listing = null;
let opened = null;
let neighbours = {};

function show() {
  const { episode } = address();
  if (episode) {
    showEpisode(listing);
  } else {
    closeEpisode();
    for (const main of document.querySelectorAll("main")) main.hidden = main.id !== "list";
    showList(listing);
    if (opened) (byId(`episode-${opened}`) ?? byId("folder")).focus();
  }
  opened = episode;
  showNeighbours();
}

function showNeighbours() {
  const episodes = opened ? chosen(listing.episodes, address()) : [];
  const at = episodes.findIndex((episode) => episode.id === opened);
  neighbours = at < 0 ? {} : { previous: episodes[at - 1], next: episodes[at + 1] };
  byId("neighbours").hidden = at < 0 || episodes.length < 2;
  byId("rank").textContent = `${grouped(at + 1)} of ${grouped(episodes.length)}`;
  enable(byId("previous-episode"), neighbours.previous);
  enable(byId("next-episode"), neighbours.next);
  const page = at >= PAGE_ROWS ? Math.floor(at / PAGE_ROWS) + 1 : "";
  byId("to-list").href = linkTo({ episode: "", t: "", turn: "", compare: "", page });
  byId("to-list").hidden = !opened;
}

function visit(which) {
  if (neighbours[which]) follow(linkToEpisode(neighbours[which].id));
}

/** Whether there is news. */
async function refresh() {
  const answer = await ask("episodes", { after: listing?.version ?? "" });
  if (answer && !answer.problem) listing = prepare(answer);
  const notice = answer?.problem ?? listing.problems.join("\n");
  if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
  return Boolean(answer && !answer.problem);
}

async function poll() {
  if (!document.hidden && !opened && (await refresh()) && !opened) showList(listing);
  setTimeout(poll, POLL_MS);
}

function keysInForce() {
  const always = { "?": () => byId("help").showModal() };
  if (byId("help").open) return { "?": () => byId("help").close() };
  if (byId("turn").open) return { ...always, ...turnKeys };
  if (!opened) return { ...always, ...listKeys };
  const leaving = { j: () => visit("next"), k: () => visit("previous"), Escape: () => byId("to-list").click() };
  return { ...always, ...leaving, ...episodeKeys() };
}

function onKey(event) {
  const { target } = event;
  // Many layouts type brackets with AltGr, which also reports Ctrl and Alt, or with Option.
  const isBracket = "[]".includes(event.key) && event.altKey;
  if (event.defaultPrevented || event.metaKey || ((event.ctrlKey || event.altKey) && !isBracket)) return;
  if (target.matches("select, input[type=search]")) return;
  if (event.key === " " && target.matches("button:not(.line), summary")) return;
  const act = keysInForce()[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!act) return;
  event.preventDefault();
  act();
}

byId("help-button").onclick = () => byId("help").showModal();
byId("help-close").onclick = () => byId("help").close();
byId("previous-episode").onclick = () => visit("previous");
byId("next-episode").onclick = () => visit("next");

if (await refresh()) {
  onAddress(show);
  addEventListener("keydown", onKey);
  if (listing.episodes[0]?.id === "." && !location.hash) follow(linkToEpisode("."), { replace: true });
  else show();
  setTimeout(poll, POLL_MS);
}
