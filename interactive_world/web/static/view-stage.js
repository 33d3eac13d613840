import { make } from "./dom.js";
import { ask, clock, fill, tag, urlOf } from "./view-parts.js";

const KEPT_PICTURES = 96;

/** Why the server had no frame for this query. */
export async function whyNoFrame(query) {
  return `This frame cannot be shown. ${(await ask("why-no-frame", query)).problem ?? "Its file is damaged."}`;
}

/** One camera's picture. It asks for one at a time, so scrubbing leaves no queue to be drawn. */
export class Stage {
  #pictures = new Map();
  #wanted = null;
  #loading = new Set();
  #screen = tag("div", "screen");
  #stamp = tag("span", "stamp");
  #words = tag("figcaption", "words");

  constructor(figure, name) {
    fill(figure, this.#screen, tag("div", "tags", tag("span", "name", name), this.#stamp), this.#words);
  }

  get isLoading() {
    return this.#loading.size > 0;
  }

  say(message) {
    this.#wanted = null;
    fill(this.#screen, make("p", {}, message));
    fill(this.#stamp);
    fill(this.#words);
  }

  /** `query` names a frame. One that is `stored` never waits behind one that has to be drawn. */
  show(query, { caption, note, stored }) {
    this.#wanted = { query, caption, note, stored };
    this.#catchUp();
  }

  async #catchUp() {
    if (!this.#wanted) return;
    const { query, caption, note, stored } = this.#wanted;
    const url = urlOf("frame", query);
    const picture = this.#pictures.get(url);
    if (picture) {
      if (this.#screen.firstChild !== picture) fill(this.#screen, picture);
      fill(this.#stamp, clock(query.ms), note && ` · ${note}`);
      fill(this.#words, ...caption);
    } else if (!this.#loading.has(stored)) {
      this.#loading.add(stored);
      this.#screen.ariaBusy = "true";
      const loaded = await load(url, query);
      this.#pictures.set(url, loaded);
      if (this.#pictures.size > KEPT_PICTURES) this.#pictures.delete(this.#pictures.keys().next().value);
      if (this.#wanted && !this.#pictures.has(urlOf("frame", this.#wanted.query))) {
        fill(this.#screen, loaded);
        fill(this.#stamp, clock(query.ms));
      }
      this.#loading.delete(stored);
      this.#screen.ariaBusy = String(this.isLoading);
      this.#catchUp();
    }
  }
}

async function load(src, query) {
  const picture = make("img", { src, alt: `What the camera saw at ${clock(query.ms)}` });
  try {
    await picture.decode();
    return picture;
  } catch {
    return make("p", {}, await whyNoFrame(query));
  }
}
