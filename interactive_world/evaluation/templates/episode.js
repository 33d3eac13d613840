const frames = [...document.querySelectorAll(".strip button")];
const [view, caption, scrub, play] = ["view", "caption", "scrub", "play"].map((id) =>
  document.getElementById(id),
);
let timer = null;

function show(index) {
  const chosen = frames[index];
  if (!chosen) return;
  frames.forEach((frame) => frame.removeAttribute("aria-current"));
  chosen.setAttribute("aria-current", "true");
  view.src = chosen.firstElementChild.src;
  caption.textContent = chosen.dataset.caption;
  scrub.value = index;
  const strip = chosen.parentElement;
  strip.scrollLeft = chosen.offsetLeft - (strip.clientWidth - chosen.clientWidth) / 2;
}

function toggle() {
  if (timer === null && scrub.value === scrub.max) show(0);
  timer = timer === null ? setInterval(advance, 600) : (clearInterval(timer), null);
  play.textContent = timer === null ? "Play" : "Pause";
}

function advance() {
  show(scrub.valueAsNumber + 1);
  if (scrub.value === scrub.max) toggle();
}

if (frames.length) {
  frames.forEach((frame, index) => frame.addEventListener("click", () => show(index)));
  scrub.addEventListener("input", () => show(scrub.valueAsNumber));
  play.addEventListener("click", toggle);
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move || event.target === scrub || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(scrub.valueAsNumber + move);
  });
  show(0);
}
