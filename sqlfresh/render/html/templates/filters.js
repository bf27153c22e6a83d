// Filters, sorting and paging of the overview. `params` is the query in the page's URL.

const PAGE = 50;
const PROBLEMS_SHOWN = 4; // of each status, so that many stale sources don't hide a dead connection
// The parameters that have a menu, at least while they are set.
const MENUS = ["owner", "tag", "loader", "schema", "pattern", "problem", "source"];
const SECONDS = { ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 };

// Removes the rows from the model's table and returns them. Only visible rows are put back.
function takeRows(model) {
  const leads = [...model.querySelectorAll("#problems li")].map((item) => item.dataset.lead);
  const rows = [...model.querySelectorAll("#sources tbody tr")].map((tr, rank) => {
    const name = (tr.dataset.key = tr.querySelector("a").textContent);
    const labels = labelsOf(tr);
    const [schema, database] = ["schema:", "database:"].map((key) => labels.find((label) => label.startsWith(key))?.slice(key.length));
    const notes = [...tr.cells[0].querySelectorAll("small")].map((small) => small.textContent);
    const age = [...tr.cells[2].firstChild.data.matchAll(/(\d+)(\w+)/g)];
    return {
      tr,
      rank,
      name,
      names: [name, ...labels.filter((label) => label.startsWith("alias:")).map((label) => label.slice("alias:".length))],
      labels: [...labels, ...(database ? [`schema:${database}.${schema}`] : [])],
      problem: leads[tr.dataset.problem],
      mutedUntil: tr.querySelector("[data-ends]")?.dataset.ends,
      text: [tr.cells[1].textContent, ...notes, ...labels.map((label) => label.replace(/^\w+:/, ""))].join(" "),
      age: age.reduce((sum, [, count, unit]) => sum + count * SECONDS[unit], age.length ? 0 : -1),
      share: Number(tr.dataset.share ?? -1),
    };
  });
  model.querySelector("#sources tbody")?.replaceChildren();
  return rows;
}

// `status` may also be a flag, such as `muted`.
function hasStatus(row, status) {
  if (status === "muted" && hasPassed(row.mutedUntil)) return false;
  return !status || row.tr?.className === status || row.labels.includes(`is:${status}`);
}

function applyFilters(model, rows, params, shown) {
  rows.forEach((row) => applyExpiry(row.tr));
  const menus = MENUS.filter((key) => params.get(key));
  const query = params.get("q")?.trim() ?? "";
  const isFound = searchFor(query, rows);
  const has = (row, key, value) => (key === "problem" ? row.problem === value : row.labels.some((label) => label.toLowerCase() === `${key}:${value}`.toLowerCase()));
  const matches = (row) => isFound(row) && menus.every((key) => has(row, key, params.get(key)));
  const [matchingRows, unscanned] = [rows, unscannedRows(model)].map((all) => all.filter(matches));
  const scope = [...menus.map((key) => params.get(key)), query].filter(Boolean).join(", ");
  const status = params.get("status") ?? "";
  model.querySelector("#unscanned")?.toggleAttribute("hidden", !unscanned.length);
  applyHeadline(model.querySelector("h1"), [...matchingRows, ...unscanned], scope);
  applyProblems(model, matchingRows, shown.problems);
  applyArtifacts(model, scope && new Set(matchingRows.map((row) => row.name)));
  for (const button of model.querySelectorAll("[data-filter]")) {
    const { filter } = button.dataset;
    button.ariaPressed = filter === status;
    button.hidden = filter !== status && !rows.some((row) => hasStatus(row, filter));
    button.querySelector("b").textContent = thousands(matchingRows.filter((row) => hasStatus(row, filter)).length);
  }
  applyTable(model, matchingRows.filter((row) => hasStatus(row, status)), params, shown.sources ?? PAGE);
}

function unscannedRows(model) {
  const labelsByName = JSON.parse(model.querySelector("#unscanned")?.dataset.sources ?? "{}");
  return Object.entries(labelsByName).map(([name, labels]) => ({ name, names: [name], labels: [...labels, "is:unscanned"], text: name }));
}

// Words the headline as overview.py does, for the rows that match and as of now.
function applyHeadline(heading, rows, scope) {
  const clause = (status, singular, plural) => {
    const count = rows.filter((row) => hasStatus(row, status)).length;
    return count && (count === 1 ? `1 source ${singular}` : `${thousands(count)} sources ${plural}`);
  };
  const found = JSON.parse(heading.dataset.headlines).map(([status, tone, ...verbs]) => [tone, clause(status, ...verbs)]);
  const [tone, worst] = found.find(([, text]) => text) ?? [rows.length ? "fresh" : "unchecked"];
  const unconfirmed = clause("unconfirmed", "is unconfirmed", "are unconfirmed");
  const text = [worst, unconfirmed].filter(Boolean).join("; ") || (rows.length ? "Every source was fresh when last scanned" : "No source is selected");
  heading.textContent = scope ? `${scope}: ${text[0].toLowerCase()}${text.slice(1)}` : text;
  heading.className = `marked ${unconfirmed && !["stale", "error", "warning"].includes(tone) ? "unconfirmed" : tone}`;
}

// Shows a filter from the URL in its menu, even if nothing has that value any more.
function applyMenus(model, params) {
  const controls = model.querySelector("#controls");
  for (const name of MENUS.filter((key) => controls && params.get(key))) {
    const value = params.get(name);
    let menu = controls.querySelector(`[name="${name}"]`);
    if (!menu) controls.append((menu = element("select", { name, ariaLabel: name }, new Option(`All ${name}s`, ""))));
    if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value, value));
  }
}

function applyProblems(model, matchingRows, showAll) {
  const section = model.querySelector("#problems");
  const wanted = new Set(matchingRows.map((row) => row.tr.dataset.problem));
  const items = [...section.querySelectorAll("li")];
  const matching = items.filter((item) => wanted.has(item.dataset.problem));
  const byStatus = [...Map.groupBy(matching, (item) => item.dataset.status).values()];
  const shown = new Set(showAll ? matching : byStatus.flatMap((group) => group.slice(0, PROBLEMS_SHOWN)));
  for (const item of items) item.hidden = !shown.has(item);
  const folded = matching.length - shown.size;
  const unlisted = matchingRows.filter((row) => row.tr.dataset.problem === "-1").length;
  Object.assign(section.querySelector("[data-more]"), { hidden: !folded, textContent: `Show ${thousands(folded)} more` });
  section.querySelector(".count").textContent = unlisted ? `${thousands(unlisted)} more ${unlisted === 1 ? "is" : "are"} only in the table below.` : "";
  section.querySelector(".none").hidden = matching.length + unlisted > 0;
}

// With a filter on, only the artifacts that are made from its sources are shown.
function applyArtifacts(model, names) {
  const items = [...model.querySelectorAll("#artifacts li")];
  for (const item of items) item.hidden = Boolean(names) && !labelsOf(item).some((name) => names.has(name));
  model.querySelector("#artifacts")?.toggleAttribute("hidden", items.every((item) => item.hidden));
}

function applyTable(model, rows, params, shown) {
  const statuses = [...model.querySelectorAll("[data-filter]")].map((button) => button.dataset.filter);
  const names = new Intl.Collator("en", { numeric: true });
  const orders = {
    status: (a, b) => statuses.indexOf(a.tr.className) - statuses.indexOf(b.tr.className) || a.rank - b.rank,
    name: (a, b) => names.compare(a.name, b.name),
    age: (a, b) => b.age - a.age,
    share: (a, b) => b.share - a.share,
  };
  const [, reversed, requested] = (params.get("sort") ?? "").match(/^(-?)(.*)/);
  const sort = Object.hasOwn(orders, requested) ? requested : "status";
  rows.sort((a, b) => (reversed ? orders[sort](b, a) : orders[sort](a, b)));
  const body = model.querySelector("#sources tbody");
  body.className = "paged";
  body.replaceChildren(...rows.slice(0, shown).map((row) => row.tr));
  for (const button of model.querySelectorAll("[data-sort]")) {
    button.parentNode.ariaSort = button.dataset.sort !== sort ? null : reversed ? "descending" : "ascending";
  }
  model.querySelector("#more").hidden = rows.length <= shown;
  model.querySelector("#paging").hidden = rows.length > 0 && rows.length <= shown;
  model.querySelector("#count").textContent = rows.length ? `${body.rows.length} of ${thousands(rows.length)}` : "No source matches.";
}
