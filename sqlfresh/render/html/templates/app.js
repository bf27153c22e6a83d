// Routing and refreshing. The server renders all HTML. Each pane is kept as an off-screen
// model; the clock and the filters are applied to it, and then the screen is updated to match.

const TYPING_MS = 250;
const IDLE_MS = 300_000; // with no input for so long, nobody is using the page
const MAX_PANES = 10;
const THEME = "sqlfresh theme";
// For each page, the parameters of its URL that the service needs. The script applies the others.
const SERVICE_PARAMS = {
  source: ["incident"],
  incidents: ["period", "from", "to", "owner", "state", "source", "q"],
  levels: ["period", "from", "to", "by"],
};
const $ = (id) => document.getElementById(id);
const root = document.documentElement;
const isLive = () => "live" in document.body.dataset;

const panes = new Map(); // {model, rows, html, path, version} by their route's key
const visits = new Map(); // {address, shown, place} by the same key
const savedPages = new Map(); // an offline report's pages, by id
let visit = null; // the current one
let alarms = element("div", { id: "alarms", role: "alert" });
let failure = null; // [title, text], if the last refresh failed
let [requests, answered, lastInput, typingTimer] = [0, 0, Date.now(), null];

root.classList.add("js");
if (readStorage(THEME)) root.dataset.theme = readStorage(THEME);

// The URL's hash is a page, a name and a query, as in #source/NAME?range=7d. The overview is #?q=….
function currentRoute() {
  const [, path = "", page = "overview", name = "", query] = location.hash.match(/^#((source|incidents?|levels)(?:\/([^?]+))?)?(?:\?(.*))?/) ?? [];
  return { path, page, name: decoded(name), key: decoded(path), params: new URLSearchParams(query) };
}

// A typed URL may leave characters unencoded that a link would encode.
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function panePath({ page, name, params }) {
  const query = new URLSearchParams([...params].filter(([key]) => SERVICE_PARAMS[page]?.includes(key)));
  const limit = Math.max(0, ...Object.values(visit.shown));
  if (name) query.set("name", name);
  if (limit > LIST_LIMIT && page !== "overview") query.set("limit", limit);
  return `pages/${page}${query.size || page === "levels" ? "?" : ""}${query}`;
}

function setParam(name, value) {
  const { path, page, params } = currentRoute();
  value ? params.set(name, value) : params.delete(name);
  for (const rival of { period: ["from", "to"], from: ["period"], to: ["period"] }[name] ?? []) params.delete(rival);
  history.replaceState(null, "", `#${path}${params.size ? `?${params}` : ""}`);
  Object.assign(visit, { address: location.hash, shown: name === "range" ? visit.shown : {} });
  if (!isLive()) loadSavedPane();
  else if (SERVICE_PARAMS[page]?.includes(name)) afterTyping(refresh);
  draw({ isNewView: true });
}

function afterTyping(work) {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(work, TYPING_MS);
}

function setPane(key, content, fields = {}) {
  const model = content.querySelector("main");
  alarms = content.querySelector("#alarms") ?? alarms;
  panes.delete(key);
  panes.set(key, { model, rows: takeRows(model), ...fields });
  if (isLive() && panes.size > MAX_PANES) panes.delete([...panes.keys()].find(Boolean));
}

const contentOf = (...children) => element("div", {}, element("main", {}, ...children));
const missingPage = (title) => contentOf(element("a", { className: "back" }, "← All sources"), element("h1", { tabIndex: -1 }, title));

function loadSavedPane() {
  const { key, page, params } = currentRoute();
  const id = page === "levels" ? `levels?period=${params.get("period") ?? "30d"}&by=${params.get("by") ?? "source"}` : key;
  if (!key || panes.get(key)?.path === id) return;
  const saved = savedPages.get(id);
  const note = saved?.matches(".brief") ? savedPages.get("abridged").cloneNode(true) : "";
  const title = `This report has no such ${page === "levels" ? "period" : page}`;
  setPane(key, saved ? contentOf(Object.assign(saved.cloneNode(true), { id: key }), note) : missingPage(title), { path: id });
}

// `isNewView` says that the viewer asked for something else, so that the page may move.
function draw({ isNewView = false } = {}) {
  const { key, params } = currentRoute();
  if (key !== visit?.key) return; // `navigate` is about to run
  const { model, rows = [] } = panes.get(key) ?? { model: element("main", {}, element("p", { className: "muted loading" }, failure ? "" : "Loading…")) };
  alarms.querySelector("#failure")?.remove();
  if (failure) alarms.prepend(element("p", { id: "failure", className: "alarm" }, element("strong", {}, failure[0]), ` ${failure[1]}`));
  const screen = element("div", {}, alarms, model);
  applyMenus(model, params);
  if (rows.length) applyFilters(model, rows, params, visit.shown);
  applyLists(model, params, visit.shown);
  applyRunning(model);
  applyClock(screen);
  for (const link of model.querySelectorAll("a.back")) link.setAttribute("href", addressOf(link.dataset.to ?? ""));
  // Scrolling can't make up for a problem that goes from the top, so its room stays for a while.
  const room = !isNewView && Date.now() - lastInput < IDLE_MS ? $("attention")?.getBoundingClientRect().height : 0;
  const update = () => {
    morphChildren($("screen"), screen);
    $("attention")?.style.setProperty("min-height", `${room ?? 0}px`);
  };
  isNewView ? update() : keepingPlace(update);
  showControls(params);
  showHeader();
}

const addressOf = (key) => visits.get(key)?.address || `#${key}`;

function showControls(params) {
  for (const control of document.querySelectorAll("#controls [name]")) {
    const value = params.get(control.name) ?? control.dataset.default ?? "";
    if (control.value !== value) control.value = value;
  }
  for (const range of document.getElementsByName("range")) {
    if (range.value === params.get("range")) range.checked = true;
  }
}

function showHeader() {
  const section = { incident: "incidents", source: "", overview: "" }[currentRoute().page] ?? currentRoute().page;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.to === section ? "page" : null;
    link.setAttribute("href", addressOf(link.dataset.to));
  }
  const banners = [...document.querySelectorAll(".alarm:not([hidden])")].map((alarm) => {
    return `${alarm.matches(".calm") ? "" : "⚠ "}${alarm.firstChild.textContent}`;
  });
  const heading = $("screen").querySelector("h1");
  const parts = heading?.children.length ? [...heading.children] : [heading];
  const titles = $("screen").hidden ? ["Sign in"] : [...banners, ...parts.map((part) => part?.textContent)];
  document.title = [...titles, "sqlfresh"].filter(Boolean).join(" · ");
}

// Fetches the current pane. If that fails, the old content stays, under an alarm.
async function refresh() {
  if (document.body.dataset.live === "locked" && !readStorage(KEY)) return askForKey();
  const route = currentRoute();
  const [request, path, known] = [++requests, panePath(route), panes.get(route.key)];
  const reply = await callService(path, { version: known?.path === path && known.version });
  // Only a newer answer makes this one moot. A newer request may never get any.
  if (request < answered) return;
  answered = request;
  if (reply.status === 401) return askForKey(readStorage(KEY) ? "That key was not accepted." : "");
  failure = failureOf(reply);
  // What a wrong clock has expired comes back only from the HTML.
  const hasClockMoved = setClock(reply.time);
  const html = reply.status === 304 ? hasClockMoved && known.html : reply.text;
  if (html) setPane(route.key, element("div", { innerHTML: html }), { html, path, version: reply.version });
  if (reply.status === 404) setPane(route.key, missingPage(reply.problem));
  draw();
}

function failureOf({ status, problem }) {
  if (!problem || status === 404) return null;
  if (!status) return ["The service is not answering", "This page may be out of date."];
  return [status === 503 ? "The store can't be read" : "The service refused", problem];
}

function askForKey(refusal = "") {
  answered = ++requests;
  writeStorage(KEY, null);
  panes.clear();
  failure = null;
  alarms.replaceChildren();
  $("screen").replaceChildren();
  toast();
  document.querySelector("dialog[open]")?.close();
  if (refusal || $("sign-in").hidden) {
    $("sign-in").querySelector(".refusal").textContent = refusal;
    showSignIn(true);
    $("sign-in").elements.key.focus();
  }
}

function showSignIn(asking) {
  $("sign-in").hidden = !asking;
  $("screen").hidden = asking;
  $("sign-out").hidden = !readStorage(KEY);
  showHeader();
}

// A page that the viewer comes back to is as they left it.
async function navigate() {
  const { key } = currentRoute();
  if (visit) visit.place ??= currentPlace();
  const earlier = visits.get(key);
  const place = earlier?.address === location.hash ? earlier.place : null;
  visit = { key, address: location.hash, shown: place ? earlier.shown : {} };
  visits.set(key, visit);
  if (!isLive()) loadSavedPane();
  draw({ isNewView: true });
  place ? returnTo(place) : scrollTo(0, 0);
  if (isLive()) await refresh();
  if (key && !$("screen").contains(document.activeElement)) $("screen").querySelector("h1")?.focus({ preventScroll: true });
}

// The browser scrolls before it says that the hash has changed, so the place is noted now.
function leaveBy(link) {
  if (link.hash === location.hash) return;
  visit.place = currentPlace();
  const target = [...visits.values()].find(({ address }) => address === link.hash);
  if (target && !link.matches(".back")) target.place = null;
}

function signIn() {
  showSignIn(false);
  return navigate();
}
