"use strict";
// Search, sorting, paging, and the way from the overview to a source. The server draws all HTML.
const PAGE = 50;
const REFRESH_MS = 30_000;
const $ = (id) => document.getElementById(id);
const root = document.documentElement;
const view = { query: "", filter: "", sort: "rank", reversed: false, shown: PAGE, scroll: 0 };
const fetched = {}; // the last HTML of each pane, so that one is redrawn only when it changes
let rows = [];
root.classList.add("js");

// Ages are by the reader's clock, so an old report or a dead service can't pass for a current one.
function tick() {
  const words = new Intl.RelativeTimeFormat("en");
  for (const time of document.querySelectorAll("time.ago")) {
    const minutes = (Date.parse(time.dateTime) - Date.now()) / 60_000;
    const [size, unit] = [[1440, "day"], [60, "hour"]].find(([n]) => Math.abs(minutes) >= 2 * n) ?? [1, "minute"];
    time.textContent = Math.abs(minutes) < 1 ? "just now" : words.format(Math.trunc(minutes / size), unit);
  }
  for (const note of document.querySelectorAll("[data-from]")) {
    note.hidden = Date.now() < Date.parse(note.dataset.from);
  }
}

function indexRows() {
  rows = [...document.querySelectorAll("#sources tbody tr")].map((tr, rank) => ({
    tr,
    rank,
    status: tr.dataset.status,
    name: tr.querySelector("a").textContent,
    text: `${tr.cells[0].querySelector("small:not(.lapsed)")?.textContent ?? ""} ${tr.cells[1].textContent}`.toLowerCase(),
    age: -(tr.dataset.age ?? -1),
    share: -(tr.dataset.share ?? -1),
  }));
  if (!rows.some((row) => row.status === view.filter)) view.filter = "";
  if (rows.length) $("search").value = view.query;
  drawRows();
}

function drawRows() {
  if (rows.length) {
    const terms = view.query.toLowerCase().split(/\s+/);
    const names = new Intl.Collator("en", { numeric: true });
    const order = (a, b) => (view.sort === "name" ? names.compare(a.name, b.name) : a[view.sort] - b[view.sort]);
    const found = rows
      .filter((row) => [row.status, ""].includes(view.filter) && terms.every((term) => row.text.includes(term)))
      .sort((a, b) => (view.reversed ? order(b, a) : order(a, b)));
    const body = $("sources").tBodies[0];
    body.classList.add("paged");
    body.replaceChildren(...found.slice(0, view.shown).map((row) => row.tr));
    $("more").hidden = found.length <= view.shown;
    $("paging").hidden = found.length > 0 && $("more").hidden;
    $("count").textContent = found.length ? `${body.rows.length} of ${found.length.toLocaleString("en")}` : "No source matches.";
    for (const button of document.querySelectorAll("[data-filter]")) {
      button.ariaPressed = button.dataset.filter === view.filter;
    }
    for (const button of document.querySelectorAll("[data-sort]")) {
      const direction = view.reversed ? "descending" : "ascending";
      button.parentNode.ariaSort = button.dataset.sort === view.sort ? direction : null;
    }
  }
  tick();
}

function change(changes) {
  Object.assign(view, { shown: PAGE }, changes);
  drawRows();
}

function complain(text) {
  $("trouble").textContent = text;
  $("trouble").hidden = !text;
}

function askForKey() {
  if (sessionStorage.getItem("key")) complain("That key was not accepted.");
  sessionStorage.removeItem("key");
  for (const pane of ["overview", "source"]) $(pane).replaceChildren((fetched[pane] = ""));
  $("login").hidden = false;
  $("key").focus();
}

// Whether the pane got new contents. What can't be fetched stays as it was, under a notice.
async function load(pane, url) {
  const key = sessionStorage.getItem("key");
  const asked = location.hash;
  try {
    // A header holds bytes, so the key goes as UTF-8.
    const headers = key ? { "X-API-Key": String.fromCharCode(...new TextEncoder().encode(key)) } : {};
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(REFRESH_MS) });
    if (response.status === 401) return askForKey();
    if (!response.ok) return complain((await response.json()).detail);
    const html = await response.text();
    complain("");
    if (html === fetched[pane] || asked !== location.hash) return false;
    $(pane).innerHTML = fetched[pane] = html;
    return true;
  } catch {
    return complain("The service is not answering, so this page may be out of date.");
  }
}

function sourceKey() {
  return location.hash.match(/^#source\/(.+)/)?.[1];
}

async function refresh() {
  if (!$("login").hidden) return;
  const searching = document.activeElement === $("search");
  if (sourceKey()) {
    await load("source", `pages/source?name=${sourceKey()}`);
  } else if (await load("overview", "pages/overview")) {
    indexRows();
    if (searching) $("search").focus({ preventScroll: true });
  }
  tick();
}

async function navigate() {
  const key = sourceKey();
  const live = "live" in document.body.dataset;
  if (key && !$("overview").hidden) view.scroll = scrollY;
  complain("");
  $("overview").hidden = Boolean(key);
  $("source").hidden = !key;
  $("source").replaceChildren((fetched.source = ""));
  scrollTo(0, key ? 0 : view.scroll);
  if (live) {
    // Without keys, the first overview came with the page.
    if (key || "overview" in fetched || !rows.length) await (locked() ? askForKey() : refresh());
    fetched.overview ??= "";
  } else if (key) {
    const template = $(`source/${key}`);
    if (template) $("source").append(template.content.cloneNode(true));
    else complain("This report has no such source.");
  }
  $("source").querySelector("h1")?.focus();
  tick();
}

function locked() {
  return document.body.dataset.live === "locked" && !sessionStorage.getItem("key");
}

function flipTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

document.addEventListener("input", ({ target }) => target.id === "search" && change({ query: target.value }));
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { filter, sort } = button?.dataset ?? {};
  if (filter !== undefined) change({ filter: filter === view.filter ? "" : filter });
  else if (sort) change({ sort, reversed: sort === view.sort && !view.reversed });
  else if (button?.id === "more") change({ shown: view.shown + 5 * PAGE });
  else if (button?.id === "theme") flipTheme();
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", $("key").value.trim());
  $("login").reset();
  $("login").hidden = true;
  navigate();
});
addEventListener("hashchange", navigate);
addEventListener("DOMContentLoaded", () => {
  indexRows();
  navigate();
  const update = () => ("live" in document.body.dataset && !document.hidden ? refresh() : tick());
  setInterval(update, REFRESH_MS);
  document.addEventListener("visibilitychange", update);
});
