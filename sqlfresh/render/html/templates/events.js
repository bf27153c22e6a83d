// Connects the viewer's clicks and keys to what they do, and starts the page.

const REFRESH_MS = 30_000;
const TICK_MS = 5_000;
const INCIDENT_ID = /^\s*([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\s*$/i;

function flipTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  writeStorage(THEME, (root.dataset.theme = dark ? "light" : "dark"));
}

// The button moves away or goes, so the focus passes to the first new entry.
async function showMore(name) {
  const entries = () => [...document.querySelectorAll(`[data-list="${name}"] > :not([hidden])`)];
  const [before, scroll] = [entries(), scrollY];
  visit.shown[name] = before.length + Math.max(250, before.length);
  draw();
  if (isLive() && document.querySelector(`[data-list="${name}"][data-cut]`)) await refresh();
  const first = entries().find((entry) => !before.includes(entry));
  (first?.querySelector("a") ?? Object.assign(first ?? $("screen"), { tabIndex: -1 })).focus({ preventScroll: true });
  scrollTo(0, scroll);
}

// What a button does, by the name of its data attribute.
const BUTTONS = {
  filter: (status) => setParam("status", status === currentRoute().params.get("status") ? "" : status),
  sort: (sort) => setParam("sort", sort === (currentRoute().params.get("sort") ?? "status") ? `-${sort}` : sort),
  more: showMore,
  theme: flipTheme,
  signOut: () => askForKey(),
  close: () => document.querySelector("dialog[open]").close(),
  mute: openMute,
  limit: openLimit,
  unmute,
  scan,
  download,
};

document.addEventListener("click", (event) => {
  if (isSecondClick(event)) return event.preventDefault();
  const link = event.target.closest("a[href^='#']");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) leaveBy(link);
  if (event.target.closest("#toast")) toast();
  for (const [name, value] of Object.entries(event.target.closest("button")?.dataset ?? {})) BUTTONS[name]?.(value);
});
document.addEventListener("input", ({ target }) => {
  const [, incidentId] = target.value.match(INCIDENT_ID) ?? [];
  if (target.closest("dialog")) showRefusal(target.form);
  if ($("limit")?.contains(target)) afterTyping(showReplay);
  else if (target.name === "q" && incidentId) location.hash = `incident/${incidentId.toLowerCase()}`;
  else if ($("screen").contains(target)) setParam(target.name, target.value);
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target === $("mute")) submitMute(event.target);
  if (event.target === $("limit")) submitLimit(event.target);
  if (event.target !== $("sign-in")) return;
  writeStorage(KEY, event.target.elements.key.value.trim());
  event.target.reset();
  signIn();
});
for (const type of ["pointermove", "keydown", "wheel"]) addEventListener(type, () => (lastInput = Date.now()), { passive: true });
addEventListener("storage", ({ key }) => key === KEY && signIn()); // another tab signed in or out
addEventListener("hashchange", navigate);
addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  setClock(document.body.dataset.now * 1000);
  for (const page of $("pages")?.children ?? []) savedPages.set(decoded(page.id), page);
  for (const [alias, name] of Object.entries(JSON.parse($("pages")?.dataset.aliases ?? "{}"))) {
    if (!savedPages.has(`source/${alias}`)) savedPages.set(`source/${alias}`, savedPages.get(`source/${name}`));
  }
  $("pages")?.remove();
  if ($("overview")) setPane("", element("div", {}, ...$("screen").childNodes));
  isLive() ? signIn() : navigate();
  setInterval(draw, TICK_MS);
  if (!isLive()) return;
  // A hidden tab refreshes too, since its title carries the alarms.
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
});
