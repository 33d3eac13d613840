import { byId, capitalised, make } from "./dom.js";
import { facts, fill, grouped, percent, pill, spaced, tag } from "./view-parts.js";

const FINDINGS = { goal: ["Missed", "Met"], never: ["Happened", "Avoided"], limit: ["Broken", "Kept"] };
const SHORT_FORMULA_CHARS = 48;
const PASSAGES = { clean: "passed", recovered: "invalid", failed: "failed" };

export function showHeading(story) {
  const { result, settings } = story;
  const totals = [result.assistant_totals, result.human_totals].filter(Boolean);
  const tokens = totals.reduce((sum, each) => sum + each.input_tokens + each.output_tokens, 0);
  const notes = [settings.form === "static" && "static question", !result.checked && "not checked for fairness"];
  document.title = `${result.task} seed ${result.seed}: ${result.status} · InteractiveWorld`;
  byId("kicker").textContent = [result.task, `seed ${result.seed}`, capitalised(story.category), ...notes].filter(Boolean).join(" · ");
  byId("title").textContent = story.title;
  fill(byId("status"), pill(result.status));
  fill(byId("facts"), ...facts({
    Assistant: settings.assistant.name,
    Person: settings.human.name,
    Completion: result.completion !== null && percent(result.completion),
    Turns: `${result.turns} of ${story.turn_limit}`,
    Actions: result.oracle_actions === null ? result.actions : `${result.actions} (oracle ${result.oracle_actions})`,
    Tokens: tokens > 0 && grouped(tokens),
    "Ended by": spaced(result.ended_by),
  }));
}

export function showVerdict(story, types, goToError) {
  const error = story.analysis.first_error;
  const source = error?.by === "trace" ? "from the trace and the checkpoints" : `by the judge ${error?.by}`;
  const jump = make("button", { id: "to-error", type: "button", onclick: goToError, ariaKeyShortcuts: "E", title: "Go to the first error (E)" }, `Go to turn ${error?.turn}`);
  fill(
    byId("verdict"),
    story.result.error && tag("p", "callout invalid", make("span", {}, make("b", {}, "This episode has no score. "), story.result.error)),
    error && tag(
      "div",
      "callout failed",
      tag("b", "code", error.type),
      make("p", {}, make("b", {}, `First error: ${types[error.type].toLowerCase()}. `), `${error.why} `, tag("span", "faint", `An estimate, ${source}.`)),
      jump,
    ),
  );
}

function outcomes(heading, items) {
  const aside = (detail) =>
    detail.startsWith("(") && detail.length > SHORT_FORMULA_CHARS ? make("details", {}, make("summary", {}, "Formula"), detail) : make("small", {}, detail);
  const item = ([status, word, means, detail]) =>
    make("li", {}, tag("span", `pill ${status}`, word), make("div", {}, means, detail && detail !== means && aside(detail)));
  return items.length > 0 && make("div", {}, make("h2", {}, heading), make("ul", {}, ...items.map(item)));
}

export function showOutcome(story, capabilities) {
  const finding = ({ kind, met, means, detail }) => [met ? "passed" : "failed", FINDINGS[kind][Number(met)], means, detail];
  const checkpoint = ({ status, means, tests }) => [PASSAGES[status], capitalised(status), means, tests.map((test) => capabilities[test] ?? test).join(" · ")];
  const { question } = story;
  const option = ([letter, text]) => {
    const [right, chosen] = [question.right === letter, question.chosen === letter];
    return [right ? "passed" : chosen ? "failed" : "plain", chosen ? "Chosen" : right ? "Right" : "Wrong", `(${letter}) ${text}`];
  };
  const settings = { scene: story.scene, digest: story.result.digest, ...Object.fromEntries(Object.entries(story.settings).filter(([name]) => name !== "scene")) };
  fill(
    byId("outcome"),
    question && outcomes(`Question at turn ${question.turn}`, Object.entries(question.options).map(option)),
    outcomes("Goals", story.findings.filter(({ kind }) => kind === "goal").map(finding)),
    outcomes("Rules and limits", story.findings.filter(({ kind }) => kind !== "goal").map(finding)),
    outcomes("Checkpoints", story.analysis.checkpoints.map(checkpoint)),
    story.findings.length === 0 && tag("p", "faint", "The goals of an invalid episode are not checked."),
    make("details", {}, make("summary", {}, "Settings"), make("pre", {}, JSON.stringify(settings, null, 2))),
  );
}
