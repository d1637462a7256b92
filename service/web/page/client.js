// The public API as one screen sees it. Every request ends when the player leaves that screen.
import { ApiError, backOff, queryOf, request } from "../shared/http.js";
import { playerToken, randomKey } from "./storage.js";
import { showConnectionStatus } from "./ui/notices.js";

/** The public key that the service gave with the page, if it has one for its own origin. */
export const API_KEY = document.body.dataset.key || null;
/** How soon the service should answer a request that needs little thought. */
export const DUE_MS = 3000;
const POLL_SECONDS = 20;
// A dead connection shows only when a poll is overdue, and a short turn must not be spent on finding that out.
const QUICK_POLL_SECONDS = 5;
const POLL_SLACK_MS = 12000;
const QUICK_TURN_SECONDS = 600;
const SERVER_FAULT_PAUSE_MS = 3000;

/** Whether seconds matter to the player at this browser. */
export const isQuick = ({ you, settings }) =>
  you.length > 0 &&
  (settings.clock_seconds > 0 || (settings.move_seconds > 0 && settings.move_seconds <= QUICK_TURN_SECONDS));

const pollSeconds = (match) => (isQuick(match) ? QUICK_POLL_SECONDS : POLL_SECONDS);

export class Client {
  /** Without a `signal`, requests outlive the screen, and the tab too. */
  constructor(signal) {
    this.signal = signal;
  }

  /** A client for one task, whose `stop` ends that task's requests alone. */
  branch() {
    const controller = new AbortController();
    const stop = () => controller.abort();
    if (this.signal.aborted) stop();
    this.signal.addEventListener("abort", stop, { signal: controller.signal });
    return Object.assign(new Client(controller.signal), { stop });
  }

  get(path, query = {}, options = {}) {
    return this.#send(`v1/${path}?${queryOf(query)}`.replace(/\?$/, ""), options);
  }

  /** For the routes that answer everyone alike. Without the token, the browser can keep their answers. */
  lookUp(path, query = {}, options = {}) {
    return this.get(path, query, { ...options, anonymous: true });
  }

  /** All tries carry one key, so the service acts once however many of them reach it. */
  post(path, body = {}, { key = randomKey(), ...options } = {}) {
    const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
    return this.#send(`v1/${path}`, { method: "POST", body: JSON.stringify(body), headers, dueMs: DUE_MS, ...options });
  }

  /** What the service makes of some PDN. It stores nothing. */
  readPdn(body, { variant }) {
    return this.#send(`v1/games/import?${queryOf({ dry_run: true, variant })}`, { method: "POST", body });
  }

  delete(path) {
    return this.#send(`v1/${path}`, { method: "DELETE", dueMs: DUE_MS });
  }

  /**
   * Give the match now and at each change. Long polls rather than an event stream: they carry the token, and one that
   * takes much longer than its `wait` shows that the connection has died. With a `known` Match, the first read is saved.
   */
  async *watch(id, known) {
    const address = `v1/matches/${encodeURIComponent(id)}`;
    let match = known ?? (await this.#send(address, { dueMs: DUE_MS }));
    for (;;) {
      if (match) yield match;
      match = await this.#poll(address, match);
    }
  }

  /** The match once it has passed the one `seen`, or null if it should be read afresh. */
  async #poll(address, seen) {
    const poll = this.branch();
    // A phone that has slept may hold a dead connection, and a clock that is far behind.
    document.addEventListener("visibilitychange", () => document.hidden || poll.stop(), { signal: poll.signal });
    const wait = seen ? pollSeconds(seen) : 0;
    // After a failure, ask for an answer at once: it ends the warning and resets the clock.
    const url = (failed) => (seen ? `${address}?after=${seen.version}&wait=${failed ? 0 : wait}` : address);
    try {
      return await poll.#send(url, { dueMs: wait * 1000 + DUE_MS, timeoutMs: wait * 1000 + POLL_SLACK_MS });
    } catch (error) {
      if (this.signal.aborted || error.code === "not_found") throw error;
      if (error instanceof ApiError) await backOff(SERVER_FAULT_PAUSE_MS, this.signal);
      return null;
    } finally {
      poll.stop();
    }
  }

  #send(url, { headers, anonymous, token = playerToken(), ...options } = {}) {
    const keyed = { headers: API_KEY ? { "X-API-Key": API_KEY } : {} };
    const personal = { cache: "no-store", headers: { ...keyed.headers, ...headers, Authorization: `Bearer ${token}` } };
    const lifetime = this.signal ? { signal: this.signal } : { keepalive: true };
    return request(url, { onRetry: showConnectionStatus, ...lifetime, ...(anonymous ? keyed : personal), ...options });
  }
}
