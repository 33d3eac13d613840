import { byId, counted, make } from "./dom.js";
import { address, go, noteMoment } from "./view-address.js";
import { PlaceMap } from "./view-map.js";
import { showHeading, showOutcome, showVerdict } from "./view-outcome.js";
import { ask, enable, fill, lastAt, pill, tag } from "./view-parts.js";
import { Stage } from "./view-stage.js";
import { captionAt, Story } from "./view-story.js";
import { Timeline } from "./view-timeline.js";
import { showTurn } from "./view-turn.js";

// Passing through episodes on the way to another should leave no replays waiting.
const LINGER_MS = 150;

const map = new PlaceMap();
const timeline = new Timeline({
  onSeek: showMoment,
  onGlide: (time) => map.move(time),
  isLoading: () => open.stage.isLoading || open.oracleStage.isLoading,
});

/** The episode on show: its `id`, and then its `story`, `plan` and `oracle` as they arrive. */
let open = null;

export function closeEpisode() {
  open?.asking.abort();
  open = null;
  timeline.pause();
  showTurn(null);
}

export async function showEpisode(listing) {
  const id = address().episode;
  if (open?.id === id) return open.story && followAddress();
  closeEpisode();
  const mine = (open = { id, asking: new AbortController() });
  const story = await ask("episode", { id }, mine.asking.signal);
  if (open !== mine) return;
  try {
    if (story.problem) return showDamage(story.problem);
    begin(story, listing);
  } catch (error) {
    open.story = null;
    return showDamage(`The record is damaged (${error.message}).`);
  }
  await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  const plan = await ask("map", { id }, mine.asking.signal);
  if (open !== mine) return;
  open.plan = plan;
  showMap();
  showMoment(timeline.time);
}

function reveal(name) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== name;
  if (!byId("neighbours").contains(document.activeElement)) byId(name).querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showDamage(problem) {
  byId("damage").textContent = problem;
  reveal("damaged");
}

const seek = (time) => timeline.seek(time);
const isComparing = () => Boolean(address().compare);
const comparison = () => (isComparing() && open.oracle?.chapters ? open.oracle : null);

function begin(story, listing) {
  const { assistant, optics } = story.settings;
  open.story = story;
  showHeading(story);
  showVerdict(story, listing.error_types, goToError);
  showOutcome(story, listing.capabilities);
  byId("board").style.setProperty("--shape", optics.width / optics.height);
  open.stage = new Stage(byId("own-stage"), assistant.name);
  open.oracleStage = new Stage(byId("oracle-stage"), "oracle");
  open.lines = new Story(byId("own-story").lastChild, story, { seek, inspect });
  nameStory(byId("own-name"), assistant.name, story.result);
  enable(byId("inspect"), story.chapters.length > 1);
  map.say("Replaying the episode for its map…");
  reveal("episode");
  followAddress();
}

function nameStory(heading, name, result) {
  fill(heading, make("span", {}, name), result && tag("span", "faint", counted(result.turns, "turn")), result && pill(result.status));
}

function followAddress() {
  const { t, turn } = address();
  byId("board").classList.toggle("comparing", isComparing());
  byId("compare").ariaPressed = String(isComparing());
  if (isComparing() && !open.oracle) fetchOracle();
  timeline.cover([open.story, comparison()].filter(Boolean));
  showMap();
  seek(/^\d+$/.test(t) ? Number(t) : open.story.requested_ms);
  const turns = open.story.chapters.length - 1;
  showTurn(turn >= 1 && turn <= turns ? { id: open.id, story: open.story, number: parseInt(turn) } : null);
}

async function fetchOracle() {
  const mine = open;
  const list = byId("oracle-story").lastChild;
  const say = (message) => {
    mine.oracleStage.say(message);
    fill(list, tag("li", "faint note", message));
  };
  mine.oracle = {};
  nameStory(byId("oracle-name"), "oracle");
  say("The oracle is playing this instance…");
  const oracle = await ask("oracle", { id: mine.id }, mine.asking.signal);
  if (open !== mine) return;
  if (oracle.problem) return say(`There is no oracle to compare with. ${oracle.problem}`);
  open.oracle = oracle;
  open.oracleLines = new Story(list, oracle, { seek });
  nameStory(byId("oracle-name"), "oracle, with the literal person", oracle.result);
  followAddress();
}

function showMap() {
  if (open.plan?.problem) map.say(`There is no map. ${open.plan.problem}`);
  else if (open.plan) map.show(open.plan, open.story, comparison());
}

/** A stored frame if there is one of this instant, or if the nearest is all that can be had. */
function showFrame(stage, play, time) {
  const { id, story, plan } = open;
  const now = Math.min(time, play.ended_ms);
  const isOracles = play !== story && now > story.requested_ms;
  const latest = story.frames_ms[Math.max(lastAt(story.frames_ms, now), 0)];
  const stored = !isOracles && latest !== undefined && (latest === now || !plan?.path);
  const query = stored ? { id, ms: latest } : { id, ms: now, ...(isOracles ? { oracle: 1 } : {}) };
  const sentAt = story.chapters.findIndex((chapter) => chapter.frames_ms?.includes(query.ms));
  const sending = sentAt > 0 ? `first sent at turn ${sentAt}` : "never sent";
  const note = time > now ? "ended" : play === story && !story.frameless && sending;
  stage.show(query, { caption: captionAt(play, time), note, stored });
}

function showMoment(time) {
  showFrame(open.stage, open.story, time);
  open.lines.mark(time);
  if (comparison()) {
    showFrame(open.oracleStage, open.oracle, time);
    open.oracleLines.mark(time);
  }
  map.move(time);
  noteMoment(time);
}

function goToError() {
  const chapter = open.story.chapters[open.story.analysis.first_error?.turn];
  if (chapter) seek(chapter.time_ms);
}

function inspect(number = Math.max(timeline.turn, 1)) {
  if (open.story.chapters[number]) go({ turn: number, t: open.story.chapters[number].time_ms });
}

const compare = () => go({ compare: isComparing() ? "" : "oracle" });

const keys = {
  " ": () => timeline.toggle(),
  ArrowLeft: () => timeline.step(-1),
  ArrowRight: () => timeline.step(1),
  Home: () => seek(0),
  End: () => seek(Infinity),
  "[": () => timeline.stepTurn(-1),
  "]": () => timeline.stepTurn(1),
  c: () => byId("board").classList.toggle("bare"),
  e: goToError,
  i: () => inspect(),
  o: compare,
  z: () => map.toggleZoom(),
};

export const episodeKeys = () => (open?.story ? keys : {});

byId("inspect").onclick = () => inspect();
byId("compare").onclick = compare;
