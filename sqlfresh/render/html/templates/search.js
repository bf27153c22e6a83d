// The overview's search box. It takes selectors and plain words, in any letter case.

const LABEL = /^(tag|owner|loader|schema|database):/i;
const TERM = /(?:[^\s"]|"[^"]*"?)+/g; // quotes hold spaces, as in owner:"Data Team"
// A word starts after a separator, and at each capital of dimCustomerAddress or HTTPLogs.
const WORD_START = /(?<![\p{L}\p{N}](?=[\p{L}\p{N}]))|(?<!\p{Lu})(?=\p{Lu})|(?=\p{Lu}\p{Ll})/uy;

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

// Matches as Python's fnmatch does, which the command line uses.
function globOf(term) {
  const source = term.replace(/\*+|\?|\[(!?)(\]?[^\]]*)\]|[^]/gu, (token, negated, set) => {
    if (set) return `[${negated && "^"}${set.replace(/[\\^[\]]/g, "\\$&")}]`;
    return token[0] === "*" ? ".*" : token === "?" ? "." : escaped(token);
  });
  try {
    return new RegExp(`^${source}$`, "isu");
  } catch {
    return /(?!)/; // a range that runs backwards, such as [z-a]
  }
}

function selectorTest(term) {
  const glob = globOf(term);
  return (row) => row.names.includes(term) || (LABEL.test(term) ? row.labels : row.names).some((text) => glob.test(text));
}

function wordTest(word) {
  const occurrences = new RegExp(`(?=${escaped(word)})`, "giu");
  const startsWord = (text, index) => Object.assign(WORD_START, { lastIndex: index }).test(text);
  return ({ text }) => [...text.matchAll(occurrences)].some(({ index }) => startsWord(text, index));
}

// A row must match any one selector, as on the command line, and every plain word as a prefix.
function termsTest(terms, isSelector) {
  const selectors = terms.filter(isSelector).map(selectorTest);
  const words = terms.filter((term) => !isSelector(term)).map(wordTest);
  return (row) => (!selectors.length || selectors.some((test) => test(row))) && words.every((test) => test(row));
}

// A source's name may be meant as a selector or as a word, so it is tried as both.
function searchFor(query, rows) {
  const terms = (query.match(TERM) ?? []).map((term) => term.replaceAll('"', ""));
  const names = new Set(rows.flatMap((row) => row.names.map((name) => name.toLowerCase())));
  const isSelector = (term) => LABEL.test(term) || /[*?[]/.test(term);
  const tests = [
    selectorTest(query.trim()),
    termsTest(terms, isSelector),
    termsTest(terms, (term) => isSelector(term) || names.has(term.toLowerCase())),
  ];
  return (row) => !terms.length || tests.some((test) => test(row));
}
