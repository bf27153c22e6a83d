// Long lists. They start folded, and "Show more" unfolds them. `shown` has, by a list's id, how many
// of its entries the viewer has asked for.

const LIST_LIMIT = 100; // the entries of each list that the service sends, unless asked for more

const labelsOf = (node) => JSON.parse(node.dataset.labels ?? "[]");
const thousands = (count) => count.toLocaleString("en");

// Filters a list that the page holds whole. The service filters the others.
function entryTest(list, params) {
  const keys = list.dataset.filters?.split(" ") ?? [];
  const text = (keys.includes("q") && params.get("q")?.trim().toLowerCase()) || "";
  const valueOf = (key) => params.get(key) ?? (key === "period" && list.dataset.period);
  const labels = keys.filter((key) => key !== "q" && valueOf(key)).map((key) => `${key}:${valueOf(key)}`);
  const hasText = (entry) => !text || (entry.querySelector("b") ?? entry.firstChild).textContent.toLowerCase().includes(text);
  return (entry) => hasText(entry) && labels.every((label) => labelsOf(entry).includes(label));
}

function applyLists(model, params, shown) {
  for (const list of model.querySelectorAll("[data-fold]")) {
    const matching = [...list.children].filter(entryTest(list, params));
    const visible = new Set(matching.slice(0, shown[list.dataset.list] ?? list.dataset.fold));
    for (const entry of list.children) entry.hidden = !visible.has(entry);
    const footer = model.querySelector(`[data-footer="${list.dataset.list}"]`);
    const hasMore = matching.length > visible.size || (isLive() && "cut" in list.dataset);
    footer.querySelector("button").hidden = !hasMore;
    footer.querySelector(".none").hidden = matching.length > 0;
    footer.querySelector(".cut")?.toggleAttribute("hidden", hasMore);
    const total = list.dataset.total ?? ("cut" in list.dataset ? 0 : matching.length);
    footer.querySelector(".count").textContent = total > visible.size ? `${thousands(visible.size)} of ${thousands(Number(total))}` : "";
  }
}

// Redraws so that the table of sources stays where it is, though what lies above it changes.
function keepingPlace(redraw) {
  const [table, focused] = [$("sources"), document.activeElement];
  const top = table?.getBoundingClientRect().top;
  // At the very top, a new problem should come into view.
  const isInUse = table && top < innerHeight && (scrollY > 0 || table.contains(focused));
  redraw();
  if (focused !== document.activeElement) focused?.focus({ preventScroll: true }); // its row has moved
  if (isInUse && table.isConnected) scrollBy(0, table.getBoundingClientRect().top - top);
}

// Describes where the viewer is on a page, so that Back can lead there.
function currentPlace() {
  const links = [...$("screen").querySelectorAll("a")];
  const { hash } = document.activeElement;
  const nth = links.filter((link) => link.hash === hash).indexOf(document.activeElement);
  const open = [...$("screen").querySelectorAll("details[open]")].map((details) => details.dataset.key);
  return { scroll: scrollY, hash, nth, open };
}

function returnTo({ scroll, hash, nth, open }) {
  for (const details of $("screen").querySelectorAll("details")) details.open = open.includes(details.dataset.key);
  [...$("screen").querySelectorAll("a")].filter((link) => link.hash === hash)[nth]?.focus({ preventScroll: true });
  scrollTo(0, scroll);
}
