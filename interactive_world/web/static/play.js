import { showAssistant } from "./assistant.js";
import { follow, move, notify, stopFollowing } from "./connection.js";
import { byId, capitalised, counted, make } from "./dom.js";
import { showPerson } from "./person.js";

const VIEWS = { welcome: showWelcome, assistant: showAssistant, person: showPerson, outcome: showOutcome };
const VERDICTS = { passed: "Passed", failed: "Not passed", invalid: "No score" };

function show(state) {
  notify("");
  byId("confirm").close();
  if (state.help) showHeading(state);
  reveal(state.view);
  VIEWS[state.view]?.(state);
  document.body.dataset.screen = state.screen;
}

function reveal(view) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== view;
  byId("help-button").hidden = view !== "assistant" && view !== "person";
}

function showHeading({ role, player, episode, episodes, help }) {
  const parts = [player ? `${player}, as the ${role}` : `As the ${role}`];
  if (episodes > 1) parts.push(`episode ${episode} of ${episodes}`);
  byId("place").textContent = parts.join(" · ");
  for (const holder of document.querySelectorAll("[data-help]")) {
    const rules = make("ul", {}, ...help.rules.map((rule) => make("li", {}, rule)));
    holder.replaceChildren(make("h1", {}, help.title), make("p", {}, help.lead), rules);
  }
}

function showWelcome({ left }) {
  byId("welcome-count").textContent = `${counted(left, "episode")} to play. Each is saved as it ends.`;
  byId("start").focus({ preventScroll: true });
}

function showOutcome({ status, result, title, findings = [], record, left, so_far: statuses }) {
  byId("outcome-task").textContent = result ? `${title} · ${result.task}, seed ${result.seed}` : "";
  Object.assign(byId("verdict"), { className: status, textContent: VERDICTS[status] });
  byId("summary").textContent = result
    ? `${Math.round(result.completion * 100)}% complete, in ${counted(result.turns, "turn")} and ` +
      `${counted(result.actions, "action")}.${result.ended_by === "turn_limit" ? " The turns ran out." : ""}`
    : "Something went wrong that was not your doing, so this episode does not count. The terminal says what.";
  byId("findings").replaceChildren(...findings.map(({ means, mark, met }) =>
    make("li", { className: met ? "met" : "missed" }, make("b", {}, capitalised(mark)), means)));
  const scored = statuses.filter((each) => each !== "invalid");
  const passed = scored.filter((each) => each === "passed");
  byId("so-far").textContent = scored.length > 1 ? `${passed.length} of ${scored.length} passed so far.` : "";
  Object.assign(byId("record"), { hidden: !record, href: record ?? "" });
  byId("next").hidden = !left;
  byId("leave").textContent = left ? "Stop for now" : "Finish";
  // Not a button: the Enter that ended the episode may well be pressed once more.
  Object.assign(byId("verdict"), { tabIndex: -1 }).focus();
}

byId("start").onclick = byId("next").onclick = () => move({ go: true });
byId("leave").onclick = async () => {
  if (await move({ go: false })) {
    stopFollowing();
    reveal("left");
  }
};
byId("help-button").onclick = () => byId("help").showModal();
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

// A turn can be over before the second half of a double click, or before a held key repeats.
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button") && !event.target.closest(".film")) swallow(event);
}, true);
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") swallow(event);
}, true);

follow(show);
