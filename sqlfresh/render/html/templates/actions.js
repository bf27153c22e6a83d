// What operators can do. Each action runs once however it is clicked, and then says what it did.

const SCAN_TIMEOUT_MS = 600_000;
const TOAST_MS = 15_000;
const SECOND_CLICK_MS = 1_000;

const running = new Set(); // the actions that are under way, each by its key
let lastClick = null; // the latest click with a pointer
let actedAt = null; // {x, y, time} of the click that began the latest action that worked
let dialogKey; // an action's key, which is new each time that a dialog opens
let limitForm = {}; // what the dialog for a limit was opened with
let muteSelectors = [];
let toastTimer;

// An action changes the page, so a second click would land on something else.
function isSecondClick(click) {
  const hasMoved = click.detail > 1 && lastClick && click.target !== lastClick.target;
  const isNear = actedAt && click.detail && Math.hypot(click.x - actedAt.x, click.y - actedAt.y) < 8;
  lastClick = click.detail ? click : null; // a key press has no place
  return hasMoved || (isNear && (click.detail > 1 || performance.now() - actedAt.time < SECOND_CLICK_MS));
}

// Sends a request unless it is under way. `describe` words its reply; a form shows its own refusal.
async function act(key, path, request, describe, form) {
  if (running.has(key)) return;
  const place = { x: lastClick?.x, y: lastClick?.y, time: Infinity };
  running.add(key);
  draw();
  const { status, problem, text } = await callService(path, request);
  const refusal = status === 0 ? `${problem} This may or may not have been done.` : problem;
  if (form) showRefusal(form, refusal);
  if (!problem) {
    form?.parentNode.close();
    actedAt = place;
    toast(describe(JSON.parse(text)));
    await refresh();
    place.time = performance.now();
  } else if (!form) toast(refusal, "stale");
  running.delete(key);
  draw();
}

// The service names a value by its key, and the form by its label.
function relabelled(form, problem) {
  const labelOf = (key) => form.elements[key === "for" ? "duration" : key]?.labels[0].firstChild.data.trim();
  return problem.replace(/^(\w+)[\d.]*:/, (start, key) => (labelOf(key) ? `${labelOf(key)}:` : start));
}

function showRefusal(form, problem = "") {
  form.querySelector(".refusal").textContent = relabelled(form, problem);
}

// A refusal stays until it is clicked.
function toast(text, tone = "ended") {
  clearTimeout(toastTimer);
  $("toast").replaceChildren(...(text ? [element("p", { className: `card marked ${tone}` }, text)] : []));
  if (text && tone === "ended") toastTimer = setTimeout(toast, TOAST_MS);
}

const listed = (names) => (names.length > 3 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : names.join(", "));
const nameIn = (selector) => selector.replace(/\[([*?[:])\]/g, "$1");

function scan(selectors) {
  const request = { method: "POST", body: { select: JSON.parse(selectors) }, timeout: SCAN_TIMEOUT_MS };
  return act(selectors, "v1/batch-runs", request, ({ health: { sources }, summary }) => {
    const counts = Object.entries(summary).filter(([, count]) => count).map(([status, count]) => `${count} ${status.replace("_", " ")}`);
    if (sources.length !== 1) return `Scanned ${sources.length} sources: ${counts.join(", ")}.`;
    const [{ name, freshness_status: status, message }] = sources;
    return `Scanned ${name}: ${status.replace("_", " ")}. ${message}`;
  });
}

function applyRunning(model) {
  for (const button of model.querySelectorAll("[data-scan]")) {
    button.ariaDisabled = running.has(button.dataset.scan);
    button.textContent = running.has(button.dataset.scan) ? "Scanning…" : "Scan now";
  }
}

function openDialog(form, title) {
  dialogKey = Symbol();
  form.reset();
  showRefusal(form);
  form.querySelector("h2").textContent = title;
  form.parentNode.showModal();
}

function openMute(selectors) {
  const { select } = $("mute").elements;
  muteSelectors = JSON.parse(selectors);
  select.disabled = select.parentNode.hidden = muteSelectors.length > 0;
  openDialog($("mute"), `Mute ${listed(muteSelectors.map(nameIn)) || "sources"}`);
  $("mute").elements[select.disabled ? "reason" : "select"].focus();
}

function submitMute(form) {
  const { select, duration, reason } = Object.fromEntries(new FormData(form));
  const selectors = select?.split("\n").map((line) => line.trim()).filter(Boolean) ?? muteSelectors;
  const request = { method: "POST", body: { select: selectors, duration, reason } };
  const describe = ({ mutes }) => `Muted ${listed(selectors.map(nameIn))} until ${mutes[0].ends_at.slice(0, 16).replace("T", " ")} UTC.`;
  return act(dialogKey, "v1/mutes", request, describe, form);
}

function unmute(id) {
  const describe = ({ mutes: [mute] }) => (mute ? `Unmuted ${nameIn(mute.selector)}.` : "That mute was over already.");
  return act(`unmute ${id}`, `v1/mutes/${id}`, { method: "DELETE" }, describe);
}

// A limit from the config can be tried, but not saved.
function openLimit(values) {
  const form = $("limit");
  limitForm = JSON.parse(values);
  const { source, origin } = limitForm;
  for (const input of form.querySelectorAll("input")) input.defaultValue = limitForm[input.name] || "";
  for (const node of form.querySelectorAll(".stored")) node.hidden = origin === "file";
  $("learned").hidden = origin !== "learned" || limitForm.by_loader;
  $("by-loader").hidden = !limitForm.by_loader;
  $("where-set").replaceChildren(...($("limit-key")?.cloneNode(true).childNodes ?? []));
  $("replay").textContent = "Replaying…";
  openDialog(form, `${origin === "file" ? "Try a limit for" : "The limit of"} ${source}`);
  showReplay();
}

// What is left as it was is not sent, since the form shows a rounded value.
function limitChanges() {
  const edited = [...$("limit").querySelectorAll("input")].filter((input) => input.value.trim() !== input.defaultValue);
  return Object.fromEntries(edited.map((input) => [input.name, input.value.trim() || null]));
}

async function showReplay() {
  const queryNow = () => {
    const { max_age, due } = $("limit").elements;
    const changes = limitChanges();
    const tried = "max_age" in changes || "due" in changes ? [max_age, due].filter((input) => input.value.trim()) : [];
    return new URLSearchParams([["name", limitForm.source], ...tried.map((input) => [input.name, input.value.trim()])]).toString();
  };
  const query = queryNow();
  const { text, problem } = await callService(`pages/replay?${query}`);
  if (query !== queryNow()) return;
  if (problem) $("replay").textContent = relabelled($("limit"), problem);
  else $("replay").innerHTML = text;
}

function submitLimit(form) {
  const { source, id, origin } = limitForm;
  const changes = limitChanges();
  if (origin === "file") return showReplay();
  if (!Object.keys(changes).length) return showRefusal(form, "Nothing has been changed yet.");
  // Only a warning can be added to a limit that the form doesn't show, such as a loader's.
  const needsLimit = !id || "max_age" in changes || "due" in changes;
  if (needsLimit && !form.elements.max_age.value.trim()) return showRefusal(form, "Give a limit, such as 6h.");
  const [path, request] = id ? [`v1/checks/${id}`, { method: "PATCH", body: changes }] : ["v1/checks", { method: "POST", body: { source, ...changes } }];
  const saved = Object.entries(changes).map(([key, value]) => `${form.elements[key].labels[0].firstChild.data.trim().toLowerCase()} ${value ?? "removed"}`);
  return act(dialogKey, path, request, () => `Saved for ${source}: ${saved.join(", ")}. The next scan will use it.`, form);
}

// A link can't carry the key, so the file is fetched first.
async function download(fileName) {
  const { text, problem } = await callService(panePath(currentRoute()).replace("?", ".csv?"));
  if (problem) return toast(problem, "stale");
  element("a", { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: fileName }).click();
}
