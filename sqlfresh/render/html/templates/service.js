// Talks to the service, and keeps what this browser remembers.

const TIMEOUT_MS = 30_000;
// Behind a proxy the page may lie under a path, with or without a slash at its end.
const BASE = location.pathname.replace(/\/?$/, "/");
// Under its own name, since several services may share one host.
const KEY = `sqlfresh key ${BASE}`;

// A browser may refuse all storage, and then this tab alone remembers.
const unsaved = new Map();

function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return unsaved.get(name);
  }
}

function remember(name, value) {
  try {
    value ? localStorage.setItem(name, value) : localStorage.removeItem(name);
  } catch {
    unsaved.set(name, value);
  }
}

// Gives {status, text, version}, with a `problem` unless it worked. The status is 0 if the
// service itself didn't answer; a proxy's error page is no answer.
async function ask(path, { method, body, version } = {}) {
  const key = recall(KEY);
  const headers = {
    // A header holds bytes, so the key goes as UTF-8.
    ...(key && { "X-API-Key": String.fromCharCode(...new TextEncoder().encode(key)) }),
    ...(version && { "If-None-Match": version }),
    ...(body && { "Content-Type": "application/json" }),
  };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(location.origin + BASE + path, { method, headers, signal, body: JSON.stringify(body) });
    const { status } = response;
    if (status >= 400) return { status, problem: (await response.json()).detail.toString() };
    return { status, text: await response.text(), version: response.headers.get("ETag") };
  } catch {
    return { status: 0, problem: "The service is not answering." };
  }
}
