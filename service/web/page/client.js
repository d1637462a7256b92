// The public API as one screen sees it. Every request ends when the player leaves that screen.
import { ApiError, backOff, queryOf, request } from "../shared/http.js";
import { playerToken, randomKey } from "./storage.js";
import { showConnectionStatus } from "./ui/notices.js";

const POLL_SECONDS = 20;
const POLL_SLACK_MS = 8000;
const SERVER_FAULT_PAUSE_MS = 3000;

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
  post(path, body = {}) {
    const headers = { "Content-Type": "application/json", "Idempotency-Key": randomKey() };
    return this.#send(`v1/${path}`, { method: "POST", body: JSON.stringify(body), headers });
  }

  postText(path, body) {
    return this.#send(`v1/${path}`, { method: "POST", body });
  }

  delete(path) {
    return this.#send(`v1/${path}`, { method: "DELETE" });
  }

  /**
   * Give the match now and at each change. Long polls rather than an event stream: they carry the token, and one that
   * takes much longer than its `wait` shows that the connection has died.
   */
  async *watch(id) {
    const address = `v1/matches/${encodeURIComponent(id)}`;
    let match = await this.#send(address);
    for (;;) {
      if (match) yield match;
      match = await this.#poll(address, match?.version);
    }
  }

  /** The match once it has passed `version`, or null if it should be read afresh. */
  async #poll(address, version) {
    const poll = this.branch();
    // A phone that has slept may hold a dead connection, and a clock that is far behind.
    document.addEventListener("visibilitychange", () => document.hidden || poll.stop(), { signal: poll.signal });
    // After a failure, ask for an answer at once: it ends the warning and resets the clock.
    const url = (failed) => (version && !failed ? `${address}?after=${version}&wait=${POLL_SECONDS}` : address);
    try {
      return await poll.#send(url, { timeoutMs: POLL_SECONDS * 1000 + POLL_SLACK_MS });
    } catch (error) {
      if (this.signal.aborted || error.code === "not_found") throw error;
      if (error instanceof ApiError) await backOff(SERVER_FAULT_PAUSE_MS, this.signal);
      return null;
    } finally {
      poll.stop();
    }
  }

  #send(url, { headers, anonymous, ...options } = {}) {
    const personal = { cache: "no-store", headers: { ...headers, Authorization: `Bearer ${playerToken()}` } };
    const lifetime = this.signal ? { signal: this.signal } : { keepalive: true };
    return request(url, { onRetry: showConnectionStatus, ...lifetime, ...(!anonymous && personal), ...options });
  }
}
