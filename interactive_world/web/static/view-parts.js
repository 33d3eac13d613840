import { capitalised, make } from "./dom.js";

const GONE = "The viewer does not answer. Start iworld view again, and open its new address.";

export const urlOf = (path, query) => `${path}?${new URLSearchParams(query)}`;

/** The server's answer, null if it has no news, or a `problem`. */
export async function ask(path, query, signal) {
  try {
    const response = await fetch(urlOf(path, query), { signal });
    if (!response.ok) return { problem: await response.text() };
    return response.status === 204 ? null : await response.json();
  } catch (error) {
    return { problem: error instanceof SyntaxError ? "The record is damaged." : GONE };
  }
}

export function labelled(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const tag = (name, className, ...children) => make(name, { className }, ...children);

export const fill = (element, ...children) => element.replaceChildren(...children.filter(Boolean));

export const spaced = (code) => String(code ?? "").replaceAll("_", " ").toLowerCase();

export const grouped = (count) => Number(count).toLocaleString("en");

export const percent = (share) => `${Math.round(share * 100)}%`;

/** Seconds, as the models are told them. */
export const clock = (ms) => `${(ms / 1000).toFixed(1)} s`;

export const pill = (status) => tag("span", `pill ${status}`, capitalised(String(status)));

/** The items of a `dl`, leaving out those with no value. */
export function facts(values) {
  const given = Object.entries(values).filter(([, value]) => value || value === 0);
  return given.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(value))));
}

/** The index of the last item whose time is at most `time`, or -1. */
export function lastAt(items, time, timeOf = (item) => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Unlike `disabled`, this leaves the focus where it is. */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", String(!enabled));
