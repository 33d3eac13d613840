import { capitalised } from "./dom.js";

const STATUSES = ["failed", "invalid", "damaged", "passed"];

/** Each gives the value to sort by. Episodes without one go last, either way. */
export const ORDERS = {
  task: { name: "Task", value: (episode) => episode.rank },
  run: { name: "Run", value: (episode) => episode.runName },
  status: { name: "Status", value: (episode) => STATUSES.indexOf(episode.status) },
  completion: { name: "Completion", value: (episode) => episode.completion },
  turns: { name: "Turns", value: (episode) => episode.turns },
  tokens: { name: "Tokens", value: (episode) => episode.tokens },
  error: { name: "First error", value: ({ first_error: error }) => error && Number(error.type[1]) + error.turn / 1e4 },
};

const squeezed = (text) => text.toLowerCase().replace(/[-_\s]+0*/g, " ");

/** For each field of the address: its options as [value, words], and the test of an episode. */
export const FILTERS = {
  text: { keeps: (episode, text) => episode.words.includes(squeezed(text.trim())) },
  run: {
    options: ({ runs }) => [["", "All runs"], ...runs.map((run) => [run.id, run.name])],
    keeps: (episode, run) => episode.run === run,
  },
  status: {
    options: () => [["", "Any status"], ...STATUSES.map((status) => [status, capitalised(status)])],
    keeps: (episode, status) => episode.status === status,
  },
  category: {
    options: ({ episodes }) => {
      const present = new Set(episodes.map((episode) => episode.category).filter(Boolean));
      return [["", "Any category"], ...[...present].sort().map((name) => [name, capitalised(name)])];
    },
    keeps: (episode, category) => episode.category === category,
  },
  error: {
    options: ({ error_types: types }) => [
      ["", "Any first error"],
      ...Object.entries(types).map(([type, name]) => [type, `${type} ${name}`]),
    ],
    keeps: (episode, type) => episode.first_error?.type === type,
  },
  capability: {
    options: ({ capabilities }) => [
      ["", "Any capability"],
      ...Object.entries(capabilities).map(([key, name]) => [`tested-${key}`, `${name}: tested`]),
      ...Object.entries(capabilities).map(([key, name]) => [`missed-${key}`, `${name}: not clean`]),
    ],
    keeps: (episode, value) => {
      const [how, key] = value.split("-");
      return (how === "missed" ? episode.missed : episode.tested)?.includes(key);
    },
  },
  understood: {
    options: () => [["", "Understood or not"], ["no", "A turn not understood"], ["yes", "Every turn understood"]],
    keeps: (episode, answer) => (answer === "no" ? episode.not_understood > 0 : episode.not_understood === 0),
  },
};

/** Work out once what every search would. Runs that share a name are told apart. */
export function prepare(listing) {
  const seen = new Map();
  for (const run of listing.runs) {
    const count = (seen.get(run.name) ?? 0) + 1;
    seen.set(run.name, count);
    if (count > 1) run.name += ` (${count})`;
  }
  const names = new Map(listing.runs.map((run) => [run.id, run.name]));
  listing.episodes.sort((a, b) => (a.task > b.task) - (a.task < b.task) || a.seed - b.seed || 0);
  for (const [rank, episode] of listing.episodes.entries()) {
    episode.rank = rank;
    episode.runName = names.get(episode.run);
    episode.words = squeezed(`${episode.task} ${episode.title}`);
  }
  return listing;
}

/** `sort` is an order's key, after a minus sign if it falls. */
export function orderIn({ sort = "" }) {
  const key = sort.replace(/^-/, "");
  return Object.hasOwn(ORDERS, key) ? { key, falling: sort !== key } : { key: "task", falling: false };
}

export function chosen(episodes, fields) {
  const tests = Object.entries(FILTERS).filter(([name]) => fields[name]);
  const kept = episodes.filter((episode) => tests.every(([name, { keeps }]) => keeps(episode, fields[name])));
  const { key, falling } = orderIn(fields);
  const valued = kept.map((episode) => [ORDERS[key].value(episode) ?? null, episode]);
  valued.sort(([a], [b]) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return ((a > b) - (a < b)) * (falling ? -1 : 1);
  });
  return valued.map(([, episode]) => episode);
}
