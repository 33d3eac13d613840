// The page's side of the desk: following the screen, sending moves, and keeping an unsent draft.
import { byId } from "./dom.js";

const BUSY_POLL_MS = 150;
const IDLE_POLL_MS = 1000;
const LOST = "iworld play has stopped. Every finished episode is saved.";

let state = null;
let sending = false;
let following = true;
let wake = () => {};

export function notify(message) {
  byId("notice").textContent = message;
}

/** Call `show` with each new screen, whichever tab moved. */
export async function follow(show) {
  while (following) {
    const woken = new Promise((resolve) => { wake = resolve; });
    const news = await fetchNews();
    if (news && following) {
      const isNew = news.screen !== state?.screen;
      state = news;
      if (isNew) show(state);
    }
    markBusy();
    setTimeout(wake, state?.busy && !isLost() ? BUSY_POLL_MS : IDLE_POLL_MS);
    await woken;
  }
}

/** Make this screen's one move. The server refuses a second, from this tab or any other. */
export async function move(body) {
  if (sending || state.busy) return false;
  const moved = state;
  sending = true;
  markBusy();
  try {
    await post("move", body);
    moved.busy = true;
    notify("");
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  } finally {
    sending = false;
    wake();
  }
}

export const preview = (body) => post("preview", body);

export function stopFollowing() {
  following = false;
}

/** What is typed but not sent outlives a reload. */
export const draft = {
  save(value) {
    sessionStorage.setItem(location.pathname, JSON.stringify({ screen: state.screen, value }));
  },
  load() {
    const saved = JSON.parse(sessionStorage.getItem(location.pathname));
    return saved?.screen === state.screen ? saved.value : null;
  },
};

const isLost = () => byId("notice").textContent === LOST;

async function fetchNews() {
  try {
    const response = await fetch(`state?after=${state?.version ?? ""}`);
    if (!response.ok) throw new Error(response.statusText);
    if (isLost()) notify("");
    return response.status === 200 ? await response.json() : null;
  } catch {
    if (following) notify(LOST);
    return null;
  }
}

async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, screen: state.screen }),
  }).catch(() => { throw new Error(LOST); });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function markBusy() {
  const busy = following && !isLost() && Boolean(sending || state?.busy);
  const words = busy ? "Working…" : "";
  document.body.classList.toggle("busy", busy);
  if (byId("working").textContent !== words) byId("working").textContent = words;
}
