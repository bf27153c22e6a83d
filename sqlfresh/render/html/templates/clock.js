// Updates whatever depends on the time. The browser does this, so that an old report or a dead
// service never looks current.

// How far the service's clock is ahead of the browser's, which may be set wrong.
let clockOffset = 0;

const now = () => Date.now() + clockOffset;
const hasPassed = (seconds) => now() > seconds * 1000;

// Takes the service's time. Returns whether that moved the page's clock.
function setClock(serviceTime) {
  const isOff = Math.abs(serviceTime - now()) > 5000; // less than that is the reply's own delay
  if (isOff) clockOffset = serviceTime - Date.now();
  return isOff;
}

function applyClock(model) {
  const words = new Intl.RelativeTimeFormat("en");
  for (const time of model.querySelectorAll("time")) {
    const minutes = (Date.parse(time.dateTime) - now()) / 60_000;
    const [size, unit] = [[1440, "day"], [60, "hour"]].find(([n]) => Math.abs(minutes) >= 2 * n) ?? [1, "minute"];
    const near = minutes > 0 && time.matches(".future") ? "in a moment" : "just now";
    time.textContent = Math.abs(minutes) < 1 ? near : words.format(Math.round(minutes / size), unit);
  }
  for (const node of model.querySelectorAll("[data-from]")) node.hidden = !hasPassed(node.dataset.from);
  for (const node of model.querySelectorAll("[data-ends]")) if (hasPassed(node.dataset.ends)) node.remove();
  model.querySelectorAll("[data-until]").forEach(applyExpiry);
}

function applyExpiry(holder) {
  if (hasPassed(holder.dataset.until) && holder.classList.replace("fresh", "unconfirmed")) {
    holder.querySelector(".badge")?.replaceChildren("unconfirmed");
    holder.querySelector(".current")?.remove();
  }
}
