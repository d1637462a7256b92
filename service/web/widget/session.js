// The widget's requests for one game or puzzle. It has one task at a time, and a new task ends the one before.
import { queryOf, request } from "../shared/http.js";

// With the pauses between them, these take about ten seconds.
const RETRIES = 5;

export class Session {
  /** What to say, in the board's language. */
  words;
  /** Hears of each task that fails before it is ended. */
  onFailure;
  #task = new AbortController();
  #server;
  #key;
  #board;

  constructor({ server, key }, board) {
    this.#key = key;
    this.#server = server;
    this.#board = board;
  }

  /** End the task under way and start `task`. It gets a signal, which is aborted when it is ended in its turn. */
  replace(task) {
    this.stop();
    this.#task = new AbortController();
    return this.join(task);
  }

  /** Run `task` beside the one under way, and end it with that one. */
  async join(task) {
    const { signal } = this.#task;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.onFailure(error);
    }
  }

  stop() {
    this.#task.abort();
  }

  // A plain GET needs no preflight from another origin, and can be cached.
  get(path, query, signal, options) {
    return this.#send(path, query, { signal, ...options });
  }

  // Nor does a POST without a JSON content type. These routes store nothing, so it is safe to repeat.
  post(path, query, body, signal) {
    return this.#send(path, query, { method: "POST", body, signal });
  }

  hint(query, signal, options) {
    return this.get("position/hint", { ...query, ...this.words.inLanguage }, signal, options);
  }

  /** The Position after `move`. */
  after({ resume }, move, signal) {
    return this.get("position", { ...resume, moves: [...resume.moves, move.notation] }, signal);
  }

  #send(path, query, options) {
    const onRetry = (trouble) => options.signal.aborted || this.#board.showWarning(this.words.retryText(trouble));
    const url = `${this.#server}/v1/${path}?${queryOf({ ...query, key: this.#key })}`.replace(/\?$/, "");
    return request(url, { retries: RETRIES, ...options, onRetry });
  }
}
