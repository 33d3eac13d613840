import { make } from "./dom.js";

const FRAME_MS = 450;
const ZOOMS = [1, 2, 3, 4, 6];
const CLICK_ZOOM = 2;
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A big frame over a strip of them, with play and zoom. A frame is {url, label, isNew}. */
export class Film {
  #frames = [];
  #at = 0;
  #timer = null;
  #zoom = 0;
  #shift = [0, 0];

  constructor(root) {
    const button = (className, text, title, onclick) =>
      make("button", { type: "button", className, title, ariaLabel: title, onclick }, text);
    this.picture = make("img", { draggable: false });
    this.empty = make("p", {}, "There are no frames this turn.");
    this.stage = make("div", { className: "stage", tabIndex: 0, role: "group" }, this.picture, this.empty);
    this.stage.ariaLabel = "The frame. Arrows step, space plays, plus and minus zoom, shift and arrows pan.";
    this.caption = make("output");
    this.play = button("play", "Play", "Play or pause (space)", () => this.toggle());
    this.reset = button("reset", "1×", "The whole frame (0)", () => this.zoom(0));
    this.strip = make("div", { className: "strip" });
    this.steppers = [
      button("back", "‹", "Earlier frame (←)", () => this.step(-1)),
      this.play,
      button("forward", "›", "Later frame (→)", () => this.step(1)),
    ];
    const controls = make(
      "div", { className: "row controls" },
      ...this.steppers,
      this.caption,
      button("out", "−", "Zoom out (−)", () => this.zoom(this.#zoom - 1)),
      this.reset,
      button("in", "+", "Zoom in (+), or click the frame", () => this.zoom(this.#zoom + 1)),
    );
    root.classList.add("film");
    root.append(this.stage, controls, this.strip);
    this.#listenToPointer();
    new ResizeObserver(() => this.#show(this.#at)).observe(root);
    document.addEventListener("keydown", (event) => {
      if (root.offsetParent && this.#takeKey(event)) event.preventDefault();
    });
  }

  /** Show these frames, starting at the latest. */
  load(frames) {
    this.pause();
    this.#frames = frames;
    const someOld = frames.some((frame) => !frame.isNew);
    this.strip.replaceChildren(...frames.map((frame, index) => make(
      "button", { type: "button", tabIndex: -1, onclick: () => this.seek(index) },
      make("img", { src: frame.url, alt: "" }), frame.label, frame.isNew && someOld && make("b", {}, "new"),
    )));
    for (const button of this.steppers) button.disabled = frames.length < 2;
    this.picture.hidden = !frames.length;
    this.empty.hidden = frames.length > 0;
    this.caption.value = "";
    this.zoom(0);
    this.#show(frames.length - 1);
  }

  seek(index) {
    this.pause();
    this.#show(index);
  }

  step(by) {
    this.seek(this.#at + by);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.play.textContent = "Play";
  }

  /** From the last frame, playing begins again at the first new one. */
  toggle() {
    const last = this.#frames.length - 1;
    if (this.#timer || last < 1) return this.pause();
    if (this.#at === last) this.#show(this.#frames.findIndex((frame) => frame.isNew) - 1);
    this.play.textContent = "Pause";
    this.#timer = setInterval(() => {
      this.#show(this.#at + 1);
      if (this.#at === last) this.pause();
    }, FRAME_MS);
  }

  /** Go to one of ZOOMS, keeping still a point given from the centre, in widths and heights. */
  zoom(level, point = [0, 0]) {
    const before = ZOOMS[this.#zoom];
    this.#zoom = Math.min(Math.max(level, 0), ZOOMS.length - 1);
    const ratio = ZOOMS[this.#zoom] / before;
    this.#shift = this.#shift.map((shift, axis) => point[axis] - (point[axis] - shift) * ratio);
    this.#pan(0, 0);
  }

  #pan(...by) {
    const scale = ZOOMS[this.#zoom], most = (scale - 1) / 2;
    this.#shift = this.#shift.map((shift, axis) => Math.min(Math.max(shift + by[axis], -most), most));
    const [x, y] = this.#shift;
    this.picture.style.transform = `translate(${x * 100}%, ${y * 100}%) scale(${scale})`;
    this.stage.classList.toggle("zoomed", scale > 1);
    this.reset.textContent = `${scale}×`;
  }

  #show(index) {
    this.#at = Math.min(Math.max(index, 0), this.#frames.length - 1);
    const frame = this.#frames[this.#at];
    if (!frame) return;
    this.picture.src = frame.url;
    this.picture.alt = `The frame at ${frame.label}`;
    this.caption.value = `${frame.label} · frame ${this.#at + 1} of ${this.#frames.length}`;
    this.strip.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const thumb = this.strip.children[this.#at];
    thumb.ariaCurrent = "true";
    this.strip.scrollLeft = thumb.offsetLeft + (thumb.offsetWidth - this.strip.clientWidth) / 2;
  }

  #listenToPointer() {
    let last = null, travelled = 0;
    const pointOf = ({ clientX, clientY }) => {
      const box = this.stage.getBoundingClientRect();
      return [(clientX - box.left) / box.width - 0.5, (clientY - box.top) / box.height - 0.5];
    };
    this.stage.onpointerdown = (event) => {
      [last, travelled] = [pointOf(event), 0];
      this.stage.setPointerCapture(event.pointerId);
    };
    this.stage.onpointermove = (event) => {
      if (!last) return;
      const point = pointOf(event), by = point.map((at, axis) => at - last[axis]);
      [last, travelled] = [point, travelled + Math.hypot(...by)];
      this.#pan(...by);
    };
    this.stage.onlostpointercapture = () => { last = null; };
    this.stage.onclick = (event) => {
      if (travelled < 0.02) this.zoom(this.#zoom ? 0 : CLICK_ZOOM, pointOf(event));
    };
  }

  #takeKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, select")) return false;
    const isTyping = target.matches("input, textarea");
    // An empty box has no use for the arrows.
    if (isTyping && (target.value || !["ArrowLeft", "ArrowRight"].includes(key))) return false;
    if (event.shiftKey && key in PANS) this.#pan(...PANS[key].map((way) => way / 5));
    else if (key === "ArrowLeft" || key === "ArrowRight") this.step(key === "ArrowLeft" ? -1 : 1);
    else if (key === "Home" || key === "End") this.seek(key === "Home" ? 0 : Infinity);
    else if (key === "+" || key === "=") this.zoom(this.#zoom + 1);
    else if (key === "-") this.zoom(this.#zoom - 1);
    else if (key === "0") this.zoom(0);
    else if (key === " " && !target.closest("button, summary, a")) this.toggle();
    else return false;
    return true;
  }
}
