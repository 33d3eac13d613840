import { draft, move, preview } from "./connection.js";
import { byId, capitalised, make, showDialogue } from "./dom.js";
import { Film } from "./film.js";
import { Picker } from "./picker.js";

const PLANS = { finished: "Just done", doing: "Doing now", pending: "To do next", routine: "Your own plans" };

const film = new Film(byId("person-film"));
const picker = new Picker((choice, values) => add({ choice, values }));
const [plain, speech, halt, lookAgain] = ["plain", "speech", "halt", "look-again"].map(byId);
let steps = [];
let isBusy = false;
let reading = false;

export function showPerson(state) {
  byId("own-request").textContent = state.request;
  const earlier = state.dialogue.slice(1, state.words ? -1 : undefined);
  byId("person-dialogue").hidden = !earlier.length;
  showDialogue(byId("person-dialogue"), earlier, "person");
  const lastWords = state.dialogue.findLast((said) => said.speaker === "assistant")?.text;
  byId("cue-title").textContent = state.words ? "The assistant says" : "You have looked again. Go on with the rest of";
  byId("cue").textContent = state.words || lastWords;
  byId("restrictions").replaceChildren(...state.restrictions.map((words) => make("p", {}, words)));
  showSelf(state);
  picker.load(state.menu, state.things);

  const saved = draft.load();
  steps = saved?.steps ?? [];
  [plain.value, speech.value] = [saved?.plain ?? "", saved?.speech ?? ""];
  [halt.checked, lookAgain.checked] = [Boolean(saved?.halt), Boolean(saved?.lookAgain)];
  plain.maxLength = speech.maxLength = state.most_chars;
  isBusy = state.body.doing.length + state.body.pending.length > 0;
  byId("note").textContent = "";
  showDraft();
  plain.focus({ preventScroll: true });
  byId("cue").scrollIntoView({ block: "nearest" });
}

function showSelf({ frames, pictures, why_no_frames: why, body }) {
  byId("person-film").hidden = !frames.length;
  film.load(frames.map(({ ago_s: ago }, index) => ({ url: pictures[index], label: ago ? `${ago} s ago` : "Now" })));
  Object.assign(byId("no-frames"), { hidden: !why, textContent: why });
  const [left, right] = body.hands.map((thing) => thing || "nothing");
  const hands = body.hands.some(Boolean) ? `Left: ${left}. Right: ${right}.` : "Empty";
  const rows = [["You are", body.where], ["Your hands", hands]];
  for (const [kind, heading] of Object.entries(PLANS)) {
    const plan = body[kind];
    const list = make("ol", { tabIndex: 0 }, ...plan.map((words) => make("li", {}, words)));
    if (plan.length) rows.push([heading, plan.length > 1 ? list : plan[0]]);
  }
  byId("body").replaceChildren(...rows.flatMap(([term, value]) => [make("dt", {}, term), make("dd", {}, value)]));
}

function showDraft() {
  byId("steps").replaceChildren(...steps.map(({ words }, index) => {
    const onclick = () => {
      steps.splice(index, 1);
      showDraft();
      plain.focus();
    };
    const remove = make("button", { type: "button", ariaLabel: `Remove: ${words}`, onclick }, "Remove");
    return make("li", {}, capitalised(words), remove);
  }));
  const acts = steps.some(({ step }) => step.verb !== "Correct");
  // Steps already replace what is under way, and with nothing to do there is nothing new to see.
  halt.disabled = acts;
  halt.checked &&= !acts;
  lookAgain.disabled = halt.checked || !(acts || isBusy);
  lookAgain.checked &&= !lookAgain.disabled;
  const deed = steps.length ? "do it" : halt.checked ? "stop" : "carry on";
  byId("go").textContent = speech.value.trim() ? `Say it and ${deed}` : capitalised(deed);
  draft.save({ steps, plain: plain.value, speech: speech.value, halt: halt.checked, lookAgain: lookAgain.checked });
}

/** Have the server read an addition, and show what it made of it. Nothing is done yet. */
async function add(addition) {
  if (reading) return;
  reading = true;
  const drafted = steps;
  try {
    const read = await preview({ ...addition, steps: steps.map(({ step }) => step) });
    // Things are numbered anew on each screen, and another tab may have moved meanwhile.
    if (steps !== drafted) throw new Error("That turn has already been played.");
    steps.push(...read.steps);
    halt.checked ||= read.halt;
    lookAgain.checked ||= read.look_again;
    if (addition.words && (read.steps.length || read.halt)) plain.value = "";
    byId("note").textContent = read.note;
  } catch (error) {
    byId("note").textContent = error.message;
  }
  reading = false;
  showDraft();
  byId("go").scrollIntoView({ block: "nearest" });
}

function go() {
  if (reading) return;
  // What was typed or picked but never added is shown first, and neither lost nor done unseen.
  if (plain.value.trim()) add({ words: plain.value });
  else if (picker.isStarted) picker.pick();
  else move({ speech: speech.value, steps: steps.map(({ step }) => step), halt: halt.checked, look_again: lookAgain.checked });
}

byId("read").onclick = () => add({ words: plain.value });
byId("go").onclick = go;
for (const field of [plain, speech, halt, lookAgain]) field.oninput = showDraft;
byId("person").onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.ctrlKey || event.metaKey || event.target === speech) go();
  else if (event.target === plain) add({ words: plain.value });
  else return;
  event.preventDefault();
};
