// The public API as one screen sees it. Every request ends when the player leaves that screen.
import { ApiError, backOff, request } from "../shared/http.js";
import { playerToken, randomKey } from "./storage.js";
import { showConnectionStatus } from "./notices.js";

const POLL_SECONDS = 20;
const POLL_SLACK_MS = 8000;
const SERVER_FAULT_PAUSE_MS = 3000;

export class Client {
  constructor(signal) {
    this.signal = signal;
  }

  get(path, options) {
    return this.#send(`v1/${path}`, options);
  }

  /** All tries carry one key, so the service acts once however many of them reach it. */
  post(path, body = {}) {
    const headers = { "Content-Type": "application/json", "Idempotency-Key": randomKey() };
    return this.#send(`v1/${path}`, { method: "POST", body: JSON.stringify(body), headers });
  }

  delete(path) {
    return this.#send(`v1/${path}`, { method: "DELETE" });
  }

  /**
   * Hand `onMatch` the match now and at each change. Long polls rather than an event stream: they carry the token,
   * and one that takes much longer than its `wait` shows that the connection has died.
   */
  async watch(id, onMatch) {
    const address = `v1/matches/${encodeURIComponent(id)}`;
    let version = null;
    // After a failure, ask for an answer at once: it ends the warning and resets the clock.
    const url = (failed) => (version === null || failed ? address : `${address}?after=${version}&wait=${POLL_SECONDS}`);
    for (;;) {
      try {
        const match = await this.#send(url, { timeoutMs: POLL_SECONDS * 1000 + POLL_SLACK_MS });
        version = match.version;
        onMatch(match);
      } catch (error) {
        if (!(error instanceof ApiError) || version === null || error.code === "not_found") throw error;
        await backOff(SERVER_FAULT_PAUSE_MS, this.signal);
      }
    }
  }

  #send(url, { headers, ...options } = {}) {
    const authorised = { ...headers, Authorization: `Bearer ${playerToken()}` };
    return request(url, {
      cache: "no-store",
      signal: this.signal,
      onRetry: showConnectionStatus,
      headers: authorised,
      ...options,
    });
  }
}
