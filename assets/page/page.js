// Shows the HTML that the host sends, and sends back the move that a button carries.
// The rules and the words are all in `src/remote/page`.

/** @typedef {{move: string, turn: number, location?: number}} Move */
/**
 * @typedef {object} Page
 * @property {number} version
 * @property {number | null} reading
 * @property {Record<string, string>} regions
 * @property {[number, string][]} news
 * @property {[string, string]} sky
 */

const REGIONS = ["top", "name", "branch", "controls", "story", "reactions", "scores", "rules", "earlier"];
// In milliseconds. The host answers a poll within 25 seconds, and anything else at once.
const POLL_LIMIT = 30_000;
const REQUEST_LIMIT = 6_000;
const RETRY_PAUSE = 700;
const REFUSAL_PAUSE = 15_000;

const link = location.pathname;
const form = /** @type {HTMLFormElement} */ (element("table"));
/** @type {Map<string, string>} */
const shownHtml = new Map();
let token = recall("token");
/** @type {Page | undefined} */
let shown;
/** @type {number | null} */
let reading = null;
/** The id of the spot or colour that was tapped, which outlasts a change to its region. */
let chosenId = "";
let isSending = false;
let poll = new AbortController();

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

// A browser may forbid storage. The seat then lasts until the page is closed.
/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(`${link.toUpperCase()} ${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
function remember(name, value) {
  try {
    localStorage.setItem(`${link.toUpperCase()} ${name}`, value);
  } catch {
    // As above.
  }
  return value;
}

/** @param {number} milliseconds @param {AbortSignal} [signal] */
function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", resolve);
  });
}

/**
 * Throws unless the host itself answered: a proxy's error page is not JSON.
 * @param {string} route @param {AbortController} abort @param {number} limit @param {object} [body]
 */
async function request(route, abort, limit, body) {
  const timer = setTimeout(() => abort.abort(), limit);
  try {
    const response = await fetch(`${link}/${route}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: abort.signal,
    });
    return { status: response.status, answer: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries until it is answered. The host makes no move twice, so that is safe.
 * @param {string} route @param {object} [body]
 */
async function send(route, body) {
  isSending = true;
  form.classList.add("sending");
  tell("");
  let reply;
  while (!reply) {
    reply = await request(route, new AbortController(), REQUEST_LIMIT, body).catch(async () => {
      await pause(RETRY_PAUSE);
      poll.abort();
    });
  }
  isSending = false;
  form.classList.remove("sending");
  if (reply.status === 200) return reply.answer;
  tell(reply.answer.error);
}

/** @param {string} message */
function tell(message) {
  element("message").textContent = message;
}

/** Asks for the page for ever. After any break, it asks for the page as it is now. */
async function follow() {
  let failures = 0;
  let isUpToDate = false;
  for (;;) {
    poll = new AbortController();
    const query = new URLSearchParams();
    if (isUpToDate && shown) query.set("after", String(shown.version));
    if (reading !== null) query.set("reading", String(reading));
    /** @type {number} */
    const limit = isUpToDate ? POLL_LIMIT : REQUEST_LIMIT;
    const reply = await request(`page?${query}`, poll, limit).catch(() => undefined);
    failures = reply ? 0 : failures + 1;
    element("offline").hidden = failures < 3;
    isUpToDate = reply?.status === 200 && !poll.signal.aborted;
    if (!reply) {
      await pause(RETRY_PAUSE, poll.signal);
    } else if (isUpToDate) {
      show(reply.answer);
    } else if (reply.status === 401) {
      token = remember("token", "");
      tell(reply.answer.error);
    } else if (reply.status !== 200) {
      element("controls").replaceChildren();
      shownHtml.delete("controls");
      tell(reply.answer.error);
      await pause(REFUSAL_PAUSE, poll.signal);
    }
  }
}

/** @param {Page} page */
function show(page) {
  const focusedId = document.activeElement?.id;
  const oldPrompt = document.getElementById("prompt")?.textContent;
  const oldExchange = document.getElementById("exchange")?.dataset.number;
  for (const id of REGIONS) replace(id, page.regions[id] ?? "");
  const chosen = document.getElementById(chosenId);
  if (chosen instanceof HTMLInputElement && !chosen.disabled) chosen.checked = true;
  if (focusedId && document.activeElement === document.body) {
    const again = document.getElementById(focusedId) ?? document.getElementById("prompt");
    again?.focus({ preventScroll: true });
  }

  const lastHeard = shown?.news[shown.news.length - 1]?.[0] ?? -1;
  const news = page.news.filter(([place]) => shown && place > lastHeard).map(([, words]) => words);
  const exchange = document.getElementById("exchange");
  if (shown && exchange && exchange.dataset.number !== oldExchange) news.push(exchange.textContent);
  const prompt = document.getElementById("prompt")?.textContent;
  if (prompt && prompt !== oldPrompt) news.push(prompt);
  if (token && prompt !== oldPrompt && !isSending) tell("");
  announce(news);
  // A new branch, its reveal, or the end of joining.
  if (page.regions.top !== shown?.regions.top || page.regions.name !== shown.regions.name) {
    scrollTo(0, 0);
  }
  if (page.reading !== shown?.reading) chosenId = "";
  document.body.style.setProperty("--sky-high", page.sky[0]);
  document.body.style.setProperty("--sky-low", page.sky[1]);
  shown = page;
  reading = page.reading;
}

/** Leaves a region alone unless it has changed. @param {string} id @param {string} html */
function replace(id, html) {
  if (shownHtml.get(id) === html) return;
  shownHtml.set(id, html);
  const region = element(id);
  const opened = [...region.querySelectorAll("details[open]")].map((details) => details.id);
  region.innerHTML = html;
  for (const details of region.querySelectorAll("details")) {
    details.open ||= opened.includes(details.id);
  }
}

/** @param {string[]} sentences */
function announce(sentences) {
  if (sentences.length === 0) return;
  const announcer = element("announcer");
  announcer.appendChild(document.createElement("p")).textContent = sentences.join(" ");
  if (announcer.childElementCount > 5) announcer.firstElementChild?.remove();
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  if (button.dataset.reading) {
    reading = Number(button.dataset.reading);
    poll.abort();
  } else if (button.id === "hint") {
    const answer = await send("hint");
    if (answer) tell(answer.hint);
  } else if (button.dataset.gesture) {
    await send("gesture", JSON.parse(button.dataset.gesture));
  } else if (button.dataset.moves) {
    /** @type {Move[]} */
    const moves = JSON.parse(button.dataset.moves);
    const spot = Number(new FormData(form).get("spot"));
    const move = moves.find((move) => move.location === undefined || move.location === spot);
    if (!move) return tell(button.dataset.needs ?? "");
    // Whoever glances at the phone must not see where the die was set.
    chosenId = "";
    form.reset();
    await send("move", move);
  }
}

async function join() {
  const fields = new FormData(form);
  const key = recall("key") || remember("key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const answer = await send("join", { name: fields.get("name"), colour: fields.get("colour"), key });
  if (!answer) return;
  token = remember("token", answer.token);
  poll.abort();
}

form.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.type === "button" && !isSending) press(button);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!token && !isSending) join();
});
form.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.type === "radio") chosenId = input.id;
});
// A phone that slept, or changed network, may have lost its connection without a word.
document.addEventListener("visibilitychange", () => document.hidden || poll.abort());
addEventListener("online", () => poll.abort());
follow();
