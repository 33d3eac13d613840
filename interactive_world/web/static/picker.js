// Two ways to an action without typing it: a verb and then its things, or a thing and then a verb.
import { byId, capitalised, make } from "./dom.js";

const HINTS = { setting: "200C, high, 5min", text: "what to type" };

export class Picker {
  #menu = [];
  #things = [];

  /** `onPick` gets a choice's label and the values of its gaps. */
  constructor(onPick) {
    this.onPick = onPick;
    byId("choice").onchange = () => this.#showGaps();
    byId("find").oninput = () => this.#showThings();
    byId("pick").onclick = () => this.pick();
    byId("gaps").onkeydown = (event) => {
      if (event.key === "Enter" && event.target.matches("input") && !event.ctrlKey) this.pick();
    };
  }

  load(menu, things) {
    this.#menu = menu;
    this.#things = things.map((thing, number) => ({ order: [-1, 0], ...thing, number }));
    // What is in hand or in view comes first, and small things before furniture.
    this.#things.sort((a, b) => a.order[0] - b.order[0] || a.group.localeCompare(b.group) || a.order[1] - b.order[1]);
    const groups = optionGroups(menu, ({ label }) => new Option(label, label));
    byId("choice").replaceChildren(new Option("Or pick an action…", ""), ...groups);
    byId("find").value = "";
    this.#showGaps();
    this.#showThings();
  }

  get isStarted() {
    return Boolean(this.#choice);
  }

  get #choice() {
    return this.#menu.find(({ label }) => label === byId("choice").value);
  }

  #showGaps() {
    const gaps = this.#choice?.gaps ?? [];
    byId("gaps").replaceChildren(...gaps.flatMap((gap) => {
      const field = Object.assign(this.#field(gap), { name: gap.name, required: !gap.optional });
      field.ariaLabel = `${this.#choice.label} ${gap.lead} ${gap.things ? "" : gap.kind}`.trim();
      const words = (text) => (text ? [make("span", {}, text)] : []);
      return [...words(gap.lead), field, ...words(gap.name === "amount" && gap.kind)];
    }));
    byId("pick").hidden = !this.#choice;
  }

  #field({ name, kind, things, choices, value, optional }) {
    if (things) {
      const fitting = this.#things.filter(({ number }) => things.includes(number));
      const groups = optionGroups(fitting, (thing) => new Option(thing.name, thing.number));
      return make("select", {}, new Option(optional ? "(leave open)" : "what?", ""), ...groups);
    }
    if (choices) return make("select", {}, ...choices.map((choice) => new Option(choice)));
    if (name === "amount") return make("input", { type: "number", min: 0, step: "any", value: value ?? "" });
    return make("input", { placeholder: HINTS[kind] });
  }

  pick() {
    const fields = [...byId("gaps").querySelectorAll("[name]")];
    if (!fields.every((field) => field.reportValidity())) return;
    const values = fields.map(({ name, value }) => [name, name === "option" || !value ? value : Number(value)]);
    this.onPick(this.#choice.label, Object.fromEntries(values));
    byId("choice").value = "";
    this.#showGaps();
    byId("choice").focus();
  }

  #showThings() {
    const wanted = byId("find").value.toLowerCase().split(/\s+/).filter((word) => word !== "the");
    const found = this.#things.filter((thing) => {
      if (!thing.listed) return false;
      const words = [thing.name, thing.group, thing.text, ...thing.facts, ...thing.aliases].join(" ").toLowerCase();
      return wanted.every((word) => words.includes(word));
    });
    const sections = [...grouped(found)].map(([group, things]) =>
      make("div", {}, make("h2", {}, group), ...things.map((thing) => this.#row(thing))));
    byId("things").replaceChildren(...sections);
    if (!found.length) byId("things").append(make("p", { className: "faint" }, "You know of nothing like that."));
    byId("things").scrollTop = 0;
  }

  #row(thing) {
    const summary = make(
      "summary", {}, capitalised(thing.name),
      make("small", {}, thing.facts.join(" · ")),
      thing.text && make("small", {}, `Reads “${thing.text.replaceAll("\n", " / ")}”`),
      thing.unreadable && make("small", { className: "unreadable" }, `You can't make it all out: “${thing.unreadable}”`),
    );
    const actions = make("div", { className: "row" });
    const row = make("details", { name: "thing" }, summary, actions);
    row.ontoggle = () => {
      actions.replaceChildren(...(row.open ? this.#actions(thing) : []));
      if (row.open) row.scrollIntoView({ block: "nearest" });
    };
    return row;
  }

  #actions({ number, held }) {
    const suits = ({ gaps: [first], beside }) =>
      (beside === "any" || (beside === "held" && held)) && first?.things?.includes(number);
    return this.#menu.filter(suits).map(({ label, gaps }) => {
      const onclick = () => {
        if (gaps.length === 1) return this.onPick(label, { [gaps[0].name]: number });
        byId("choice").value = label;
        this.#showGaps();
        const [first, second] = byId("gaps").querySelectorAll("[name]");
        first.value = number;
        second.focus();
      };
      return make("button", { type: "button", onclick }, gaps.length > 1 ? `${label}…` : label);
    });
  }
}

function grouped(items) {
  const groups = new Map();
  for (const item of items) groups.set(item.group, [...(groups.get(item.group) ?? []), item]);
  return groups;
}

function optionGroups(items, option) {
  return [...grouped(items)].map(([label, members]) => make("optgroup", { label }, ...members.map(option)));
}
