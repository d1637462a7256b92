// Requests that are retried on a bad network. Whatever is sent through here must be safe to repeat.

const RETRY_STATUSES = [429, 502, 503, 504];
// A 500 may be passing, but one that keeps coming is the caller's to show.
const RETRIES_AFTER_500 = 2;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 8000;
const SPARE_EVERY_MS = 2000;

/** The service refused a request. `problem` is its answer, with a stable `code`. */
export class ApiError extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.code = problem.code;
  }
}

/** A query string without the values that are missing or empty. */
export function queryOf(values) {
  return String(
    new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && String(value) !== "")),
  );
}

/** Wait, but no longer than it takes for the network to come back or the caller to give up. */
export function backOff(milliseconds, signal) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const wake = () => {
      waiting.abort();
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    addEventListener("online", wake, { signal: waiting.signal });
    signal?.addEventListener("abort", wake, { signal: waiting.signal });
  });
}

/** One exchange with the service, as `{response, body}`, or null if it could not be reached. */
async function exchange(url, init) {
  try {
    const response = await fetch(url, init);
    if (response.ok && init.file) return { response, body: await response.blob() };
    const isJson = response.headers.get("Content-Type")?.includes("json");
    // A success that is not JSON came from something in between, such as a Wi-Fi sign-in page.
    if (response.status === 200 && !isJson) return null;
    return { response, body: isJson && response.status !== 204 ? await response.json() : null };
  } catch {
    return null;
  }
}

/**
 * Connections can die without a sign, and a browser keeps several. So once the answer is overdue, spare requests go
 * out on the others in turn, and the first outcome counts. None is given up early, in case the network is only slow.
 */
function attempt(urlOf, init, signal, timeoutMs, dueMs) {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const timers = [setTimeout(stop, timeoutMs)];
  signal?.addEventListener("abort", stop, { signal: controller.signal });
  // A request that was open when the network went would otherwise hang until its timeout.
  addEventListener("offline", stop, { signal: controller.signal });
  return new Promise((resolve) => {
    const send = (isSpare) => exchange(urlOf(isSpare), { ...init, signal: controller.signal }).then(resolve);
    send(false);
    for (let at = dueMs; at < timeoutMs; at += SPARE_EVERY_MS) timers.push(setTimeout(() => send(true), at));
  }).finally(() => {
    timers.forEach(clearTimeout);
    stop();
  });
}

/**
 * Fetch JSON, trying until the service answers or `signal` aborts.
 * With `retries` it gives up after that many, unless the device is offline or has been told to slow down.
 * `onRetry` gets "busy" or "lost" at each failure, and null once the retrying is over.
 * `url` may be a function of whether an earlier try has gone unanswered. With `file`, the answer is a Blob.
 * Give `dueMs` where a clock is running: it is how soon the answer should come.
 */
export async function request(url, options = {}) {
  const { signal, timeoutMs = 12000, dueMs = Infinity, retries = Infinity, onRetry, ...init } = options;
  let failures = 0;
  let faults = 0;
  const urlOf = (isSpare) => (typeof url === "function" ? url(isSpare || failures > 0) : url);
  try {
    for (; ; failures++) {
      signal?.throwIfAborted();
      const answer = await attempt(urlOf, init, signal, timeoutMs, dueMs);
      signal?.throwIfAborted();
      if (answer?.response.ok) return answer.body;
      const status = answer?.response.status;
      const mayPass = status === 500 ? faults++ < RETRIES_AFTER_500 : RETRY_STATUSES.includes(status);
      if (answer && !mayPass) throw new ApiError({ detail: `The service answered ${status}.`, ...answer.body });
      // A proxy's 502 has no CORS header, so from another origin it looks like a lost connection.
      if (failures >= retries && status !== 429 && navigator.onLine)
        throw new ApiError({ code: "unavailable", detail: "The service gives no answer.", ...answer?.body });
      onRetry?.(answer ? "busy" : "lost");
      const asked = 1000 * Number(answer?.response.headers.get("Retry-After"));
      // Jitter keeps every client of a restarted server from returning at the same instant.
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      await backOff(asked || pause, signal);
    }
  } finally {
    if (failures) onRetry?.(null);
  }
}
