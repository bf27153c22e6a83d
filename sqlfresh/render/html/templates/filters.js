// Search, filters, sorting and paging of the overview. `view` is the query in the page's address.

const PAGE = 50;
const PROBLEMS_SHOWN = 4; // of each status, so that many stale sources don't hide a dead connection
const FACETS = ["owner", "tag", "schema"];
const SECONDS = { ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 };

// Takes the rows out of the model's table, which then holds only those that are shown.
function takeRows(model) {
  const rows = [...model.querySelectorAll("#sources tbody tr")].map((tr, rank) => {
    const name = (tr.dataset.key = tr.querySelector("a").textContent);
    const labels = JSON.parse(tr.dataset.labels ?? "[]");
    const notes = [...tr.cells[0].querySelectorAll("small")].map((small) => small.textContent);
    const age = [...tr.cells[2].firstChild.data.matchAll(/(\d+)(\w+)/g)];
    return {
      tr,
      rank,
      name,
      labels,
      text: [tr.cells[1].textContent, ...notes, ...labels.map((label) => label.replace(/^\w+:/, ""))].join(" "),
      age: age.reduce((sum, [, count, unit]) => sum + count * SECONDS[unit], age.length ? 0 : -1),
      share: Number(tr.dataset.share ?? -1),
    };
  });
  model.querySelector("#sources tbody")?.replaceChildren();
  return rows;
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

// As Python's fnmatchcase, which the command line uses.
function globOf(term) {
  const source = term.replace(/\*+|\?|\[(!?)(\]?[^\]]*)\]|[^]/gu, (token, negated, set) => {
    if (set) return `[${negated && "^"}${set.replace(/[\\^[\]]/g, "\\$&")}]`;
    return token[0] === "*" ? ".*" : token === "?" ? "." : escaped(token);
  });
  try {
    return new RegExp(`^${source}$`, "su");
  } catch {
    return /(?!)/; // a range that runs backwards, such as [z-a]
  }
}

// Selectors add up, as on the command line. Each plain word must begin a word of the row.
function searchFor(query) {
  const isLabel = (term) => /^(tag|owner|schema):/.test(term);
  const terms = query.split(/\s+/).filter(Boolean);
  const { true: selectors = [], false: words = [] } = Object.groupBy(terms, (term) => isLabel(term) || /[*?[]/.test(term));
  const globs = selectors.map((term) => [globOf(term), isLabel(term)]);
  const starts = words.map((word) => new RegExp(`(?<![\\p{L}\\p{N}](?=[\\p{L}\\p{N}]))${escaped(word)}`, "iu"));
  const selected = (row) => globs.some(([glob, onLabels]) => (onLabels ? row.labels : [row.name]).some((one) => glob.test(one)));
  return (row) => row.name === query || ((!globs.length || selected(row)) && starts.every((start) => start.test(row.text)));
}

function hasStatus(row, status) {
  return !status || row.tr.className === status || row.labels.includes(`is:${status}`);
}

function applyView(model, rows, view, expanded) {
  rows.forEach((row) => applyLapse(row.tr));
  applyHeadline(model.querySelector("h1"), rows.filter((row) => hasStatus(row, "unconfirmed")).length);
  const wanted = FACETS.filter((facet) => view.get(facet)).map((facet) => `${facet}:${view.get(facet)}`);
  const found = rows.filter(searchFor(view.get("q") ?? "")).filter((row) => wanted.every((label) => row.labels.includes(label)));
  const status = view.get("status") ?? "";
  applyFacets(model, view);
  applyProblems(model, found, expanded.problems);
  for (const button of model.querySelectorAll("[data-filter]")) {
    const { filter } = button.dataset;
    button.ariaPressed = filter === status;
    button.hidden = filter !== status && !rows.some((row) => hasStatus(row, filter));
    button.querySelector("b").textContent = found.filter((row) => hasStatus(row, filter)).length.toLocaleString("en");
  }
  applyTable(model, found.filter((row) => hasStatus(row, status)), view, expanded.rows);
}

// A filter in the address shows in its menu, though no source has that value any longer.
function applyFacets(model, view) {
  for (const facet of FACETS.filter((one) => view.get(one))) {
    const value = view.get(facet);
    let menu = model.querySelector(`#${facet}`);
    if (!menu) model.querySelector("#controls").append((menu = element("select", { id: facet, ariaLabel: facet }, new Option(`All ${facet}s`, ""))));
    if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value, value));
  }
}

function applyProblems(model, found, showAll) {
  const section = model.querySelector("#problems");
  if (!section) return;
  const wanted = new Set(found.map((row) => row.tr.dataset.problem));
  const items = [...section.querySelectorAll("li")];
  const matching = items.filter((item) => wanted.has(item.dataset.problem));
  const byStatus = [...Map.groupBy(matching, (item) => item.dataset.status).values()];
  const shown = showAll ? matching : byStatus.flatMap((alike) => alike.slice(0, PROBLEMS_SHOWN));
  for (const item of items) item.hidden = !shown.includes(item);
  section.hidden = !matching.length;
  const folded = matching.length - shown.length;
  Object.assign(section.querySelector("#all-problems"), { hidden: !folded, textContent: `Show ${folded} more` });
}

function applyTable(model, rows, view, shown) {
  const statuses = [...model.querySelectorAll("[data-filter]")].map((button) => button.dataset.filter);
  const names = new Intl.Collator("en", { numeric: true });
  const orders = {
    status: (a, b) => statuses.indexOf(a.tr.className) - statuses.indexOf(b.tr.className) || a.rank - b.rank,
    name: (a, b) => names.compare(a.name, b.name),
    age: (a, b) => b.age - a.age,
    share: (a, b) => b.share - a.share,
  };
  const [, reversed, asked] = (view.get("sort") ?? "").match(/^(-?)(.*)/);
  const sort = Object.hasOwn(orders, asked) ? asked : "status";
  rows.sort((a, b) => (reversed ? orders[sort](b, a) : orders[sort](a, b)));
  const body = model.querySelector("#sources tbody");
  body.className = "paged";
  body.replaceChildren(...rows.slice(0, shown).map((row) => row.tr));
  for (const button of model.querySelectorAll("[data-sort]")) {
    button.parentNode.ariaSort = button.dataset.sort !== sort ? null : reversed ? "descending" : "ascending";
  }
  model.querySelector("#more").hidden = rows.length <= shown;
  model.querySelector("#paging").hidden = rows.length > 0 && rows.length <= shown;
  model.querySelector("#count").textContent = rows.length ? `${body.rows.length} of ${rows.length.toLocaleString("en")}` : "No source matches.";
}
