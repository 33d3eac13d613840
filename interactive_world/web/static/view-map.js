import { byId } from "./dom.js";
import { fill, labelled, lastAt, tag } from "./view-parts.js";

const MARGIN_PX = 26;
const LEGEND_PX = 26;
const LEAST_SPAN_M = 4;
const VIEW_PX = 58;

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  element.append(...children);
  return labelled(element, attributes);
}

/** A track's x, y and any heading at a time, between its samples. */
function along(track, time) {
  const index = Math.max(lastAt(track, time, (sample) => sample[0]), 0);
  const [from, to] = [track[index], track[index + 1] ?? track[index]];
  const share = to[0] > from[0] ? Math.max(time - from[0], 0) / (to[0] - from[0]) : 0;
  const turn = ((to[3] - from[3] + 540) % 360) - 180;
  return [from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share, from[3] + turn * share];
}

function stretch(track, start, end) {
  if (end <= start) return [];
  const between = track.filter(([time]) => start < time && time < end).map(([, x, y]) => [x, y]);
  return [along(track, start), ...between, along(track, end)];
}

function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [low, high] = [Math.min, Math.max].map((pick) => [xs, ys].map((values) => values.reduce((a, b) => pick(a, b))));
  return { middle: [0, 1].map((axis) => (low[axis] + high[axis]) / 2), size: [0, 1].map((axis) => high[axis] - low[axis]) };
}

function contains(outline, [x, y]) {
  const crossed = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1);
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

/** Where labels have been put, so that none covers another. */
class Space {
  boxes = [];

  claim(x, y, width, height) {
    const free = this.boxes.every((box) => Math.abs(box.x - x) * 2 >= box.width + width || Math.abs(box.y - y) * 2 >= box.height + height);
    return free && this.boxes.push({ x, y, width, height });
  }
}

/** The place from above with north at the top, drawn in pixels so that words keep their size. */
export class PlaceMap {
  #svg = byId("plan");
  #scene = null;
  #time = 0;
  #whole = false;

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(byId("map"));
    byId("zoom").onclick = () => this.toggleZoom();
  }

  say(message) {
    this.#scene = null;
    fill(this.#svg);
    fill(byId("legend"));
    this.#svg.ariaLabel = "No map";
    byId("map-note").textContent = message;
    byId("zoom").hidden = true;
  }

  /** `oracle` has a path of its own, if it is being compared with. */
  show(plan, story, oracle) {
    const plays = [...(oracle ? [["oracle", oracle.path]] : []), ["own", plan.path]];
    this.#scene = { plan, plays, requested: story.requested_ms, fov: story.settings.optics.fov_deg };
    byId("map-note").textContent = "";
    byId("zoom").hidden = false;
    const roles = new Set(plan.things.map((thing) => thing.role));
    const keys = { warm: story.requested_ms && "Warm-up", own: "Path", oracle: oracle && "Oracle", evidence: roles.has("evidence") && "Evidence", goal: roles.has("goal") && "Goal" };
    fill(byId("legend"), ...Object.entries(keys).map(([kind, words]) => words && tag("span", kind, words)));
    this.#draw();
  }

  toggleZoom() {
    this.#whole = !this.#whole;
    byId("zoom").ariaPressed = String(this.#whole);
    this.#draw();
  }

  #frame(width, height) {
    const { plan, plays } = this.#scene;
    const tracks = [...plays.map(([, path]) => path), ...plan.things.map((thing) => thing.track)];
    const place = bounds(plan.rooms.flatMap((room) => room.outline));
    const visited = bounds(tracks.flatMap((track) => track.map(([, x, y]) => [x, y])));
    const spans = visited.size.map((span, axis) => Math.min(Math.max(span + 1.6, LEAST_SPAN_M), place.size[axis]));
    const room = [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX - LEGEND_PX];
    const scale = Math.min(...(this.#whole ? place.size : spans).map((span, axis) => room[axis] / span));
    // The view stays over the place, however near a wall the path runs.
    const [x, y] = visited.middle.map((middle, axis) => {
      const slack = Math.max(place.size[axis] - room[axis] / scale, 0) / 2;
      return Math.min(Math.max(middle, place.middle[axis] - slack), place.middle[axis] + slack);
    });
    this.pixel = (point) => [width / 2 + (point[0] - x) * scale, (height - LEGEND_PX) / 2 - (point[1] - y) * scale];
    this.points = (points) => points.map((point) => this.pixel(point).map((value) => value.toFixed(1))).join(" ");
    return scale;
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = byId("map");
    if (!this.#scene || !width) return;
    const { plan, plays, requested, fov } = this.#scene;
    const scale = this.#frame(width, height);
    const polygon = (kind, outline) => shape("polygon", { class: kind, points: this.points(outline) });
    const [reach, spread] = [Math.cos, Math.sin].map((part) => VIEW_PX * part((fov * Math.PI) / 360));
    this.moving = plays.map(([whose, path]) => ({
      path,
      line: shape("polyline", { class: `walked ${whose}` }),
      person: shape(
        "g",
        { class: `person ${whose}` },
        shape("path", { class: "view", d: `M0 0L${reach} ${-spread}A${VIEW_PX} ${VIEW_PX} 0 0 1 ${reach} ${spread}z` }),
        shape("path", { class: "body", d: "M12 0L4 6A7.2 7.2 0 1 1 4 -6z" }),
      ),
    }));
    this.warm = shape("polyline", { class: "walked warm" });
    this.marks = shape("g", {});
    this.labels = [
      ...plan.rooms.map((room) => [room.label_at, room.name.toUpperCase(), "room-name", 7.6]),
      ...plan.furniture.flatMap(({ outline, label }) => {
        const { middle, size } = bounds(outline);
        return label && size[0] * scale > label.length * 4.6 ? [[middle, label, "name", 5.4]] : [];
      }),
    ].map(([point, words, kind, letter]) => {
      const [x, y] = this.pixel(point);
      return { x, y, width: words.length * letter, text: shape("text", { class: kind, x, y }, words) };
    });
    const rule = [shape("rect", { x: 4, y: 4, width: scale + 40, height: 22, rx: 8 }), shape("path", { d: `M12 13v4h${scale}v-4` })];
    fill(
      this.#svg,
      ...plan.rooms.map((room) => polygon("floor", room.outline)),
      ...plan.furniture.map((piece) => polygon(piece.kind, piece.outline)),
      ...plan.walls.map((wall) => polygon("wall", wall)),
      ...plan.windows.map((pane) => polygon("window", pane)),
      ...this.labels.map((label) => label.text),
      ...plays.map(([whose, path]) => shape("polyline", { class: `ahead ${whose}`, points: this.points(stretch(path, requested, path.at(-1)[0])) })),
      this.warm,
      ...this.moving.map((play) => play.line),
      ...this.moving.map((play) => play.person),
      this.marks,
      shape("g", { class: "rule" }, ...rule, shape("text", { x: 18 + scale, y: 15 }, "1 m")),
    );
    this.move(this.#time);
  }

  move(time) {
    this.#time = time;
    if (!this.#scene || !this.moving) return;
    const { plan, requested } = this.#scene;
    const room = new Space();
    labelled(this.warm, { points: this.points(stretch(plan.path, 0, Math.min(time, requested))) });
    for (const { path, line, person } of this.moving) {
      const place = along(path, time);
      labelled(line, { points: this.points(stretch(path, requested, time)) });
      labelled(person, { transform: `translate(${this.pixel(place)}) rotate(${-place[2]})` });
      room.boxes.push({ x: this.pixel(place)[0], y: this.pixel(place)[1], width: 18, height: 18 });
    }
    this.#mark(plan.things.map((thing) => ({ ...thing, at: this.pixel(along(thing.track, time)) })), room);
    for (const { x, y, width, text } of this.labels) text.style.visibility = room.claim(x, y, width, 12) ? "" : "hidden";
    const place = along(plan.path, time);
    const where = plan.rooms.find(({ outline }) => contains(outline, place))?.name ?? "doorway";
    const facing = ["east", "north", "west", "south"][Math.round(place[2] / 90 + 4) % 4];
    this.#svg.ariaLabel = `The person is in the ${where}, facing ${facing}. Marked: ${plan.things.map((thing) => thing.noun).join(", ") || "nothing"}.`;
  }

  #mark(things, room) {
    const width = byId("map").clientWidth;
    room.boxes.push(...things.map(({ at: [x, y] }) => ({ x, y, width: 10, height: 10 })));
    const marks = things.map(({ at: [x, y], key, noun, role }) => {
      const length = key.length * 6.6;
      const side = length / 2 + 10;
      const spots = [[side, 0], [-side, 0], [0, -15], [0, 15], [side, -14], [-side, -14], [side, 14], [-side, 14]];
      const spot = spots.find(([dx, dy]) => x + dx > length / 2 && x + dx < width - length / 2 && room.claim(x + dx, y + dy, length, 13));
      const dot = role === "goal" ? shape("rect", { x: -4.5, y: -4.5, width: 9, height: 9, rx: 2 }) : shape("circle", { r: 5 });
      const words = spot ? [shape("text", { x: spot[0], y: spot[1] }, key)] : [];
      return shape("g", { class: `thing ${role}`, transform: `translate(${x} ${y})` }, shape("title", {}, noun), dot, ...words);
    });
    fill(this.marks, ...marks.reverse());
  }
}
