import { draft, move } from "./connection.js";
import { byId, counted, seconds, showDialogue } from "./dom.js";
import { Film } from "./film.js";

const FEW_TURNS = 2;

const film = new Film(byId("assistant-film"));
const box = byId("advice");
let keptWords = "";

export function showAssistant(state) {
  byId("request").textContent = state.request;
  showDialogue(byId("assistant-dialogue"), state.dialogue.slice(1), "assistant");
  byId("turns").textContent = `${seconds(state.time_s)} · ${counted(state.turns_left, "turn")} left`;
  byId("turns").classList.toggle("few", state.turns_left <= FEW_TURNS);
  film.load(state.frames.map((frame, index) =>
    ({ url: state.pictures[index], label: seconds(frame.time_s), isNew: frame.new })));
  box.maxLength = state.most_chars;
  box.value = draft.load() ?? (state.is_first ? "" : keptWords);
  keptWords = "";
  draft.save(box.value);
  if (document.activeElement !== byId("silent")) box.focus({ preventScroll: true });
}

function reply(decision) {
  keptWords = decision === "silent" ? box.value : "";
  move({ decision, text: decision === "silent" ? "" : box.value });
}

box.oninput = () => draft.save(box.value);
box.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  reply((event.ctrlKey || event.metaKey) && !box.value.trim() ? "silent" : "interrupt");
};
byId("say").onclick = () => reply("interrupt");
byId("ask").onclick = () => reply("ask");
byId("silent").onclick = () => reply("silent");
byId("done").onclick = () => {
  const lastWords = box.value.trim() ? "They hear the words in your box and act on them. " : "";
  byId("confirm-text").textContent =
    `${lastWords}They finish whatever they have left to do, and the episode is scored.`;
  byId("confirm").showModal();
};
byId("confirm-done").onclick = () => reply("done");
