export const byId = (id) => document.getElementById(id);

/** An element with these properties. Strings among its children are always text, never markup. */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children.filter(Boolean));
  return Object.assign(element, properties);
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const seconds = (time) => `${time.toFixed(1)} s`;

/** Fill a list with what was said, as seen by the speaker `own`, and scroll to the end. */
export function showDialogue(list, lines, own) {
  const item = ({ speaker, text, time_s }) => {
    const who = speaker === own ? "You" : capitalised(speaker);
    const heading = time_s === undefined ? who : `${who} · ${seconds(time_s)}`;
    return make("li", { className: speaker === own ? "own" : "" }, make("small", {}, heading), text);
  };
  list.replaceChildren(...lines.map(item));
  list.scrollTop = list.scrollHeight;
}
