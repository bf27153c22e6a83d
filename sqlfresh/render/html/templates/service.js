// Calls the service, and keeps the API key and the theme in the browser's storage.

const TIMEOUT_MS = 20_000; // with the wait for the next refresh, a frozen service shows within a minute
// Behind a proxy the page may be served under a path, with or without a trailing slash.
const BASE = location.pathname.replace(/\/?$/, "/");
// The storage key includes the path, since several services may share one host.
const KEY = `sqlfresh key ${BASE}`;

// If the browser refuses storage, values are kept here, for this tab only.
const unsaved = new Map();

function readStorage(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return unsaved.get(name);
  }
}

function writeStorage(name, value) {
  try {
    value ? localStorage.setItem(name, value) : localStorage.removeItem(name);
  } catch {
    unsaved.set(name, value);
  }
}

// Returns {status, text, version, time}, or {status, problem} on failure. The status is 0 if the service
// itself didn't answer, which includes an error page from a proxy.
async function callService(path, { method, body, version, timeout = TIMEOUT_MS } = {}) {
  const key = readStorage(KEY);
  const headers = {
    // A header holds bytes, so the key goes as UTF-8.
    ...(key && { "X-API-Key": String.fromCharCode(...new TextEncoder().encode(key)) }),
    ...(version && { "If-None-Match": version }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    const response = await fetch(location.origin + BASE + path, { method, headers, signal: abort.signal, body: JSON.stringify(body) });
    const { status } = response;
    if (status >= 400) return { status, problem: (await response.json()).detail.toString() };
    const [tag, date] = ["ETag", "Date"].map((name) => response.headers.get(name));
    return { status, text: await response.text(), version: tag, time: Date.parse(date) };
  } catch {
    return { status: 0, problem: "The service is not answering." };
  } finally {
    clearTimeout(timer);
  }
}
