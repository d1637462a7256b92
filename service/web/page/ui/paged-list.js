// A list that the service gives a page at a time.
import { html, redraw } from "../../shared/dom.js";
import { failureText } from "../../shared/failures.js";
import { mutedText } from "./elements.js";
import { newControls } from "./presses.js";

const PAGE_SIZE = 24;

export class PagedList {
  node = html("div", { class: "stack" });
  #controls = newControls(() => this.#draw());
  #list = { items: [] };
  #client;
  #kind;
  #itemNode;

  /** `kind` is the class of the element around the items, and `itemNode` makes the element for one. */
  constructor(client, kind, itemNode) {
    this.#client = client;
    this.#kind = kind;
    this.#itemNode = itemNode;
  }

  /** Start again with another list. `none` is what to say if it is empty. */
  load(path, query, none) {
    this.#list.client?.stop();
    this.#list = { client: this.#client.branch(), path, query, none, items: [], cursor: undefined, failure: null };
    this.#draw();
    this.#extend().then(() => this.#draw());
  }

  async #extend() {
    const list = this.#list;
    try {
      const page = await list.client.get(list.path, { ...list.query, limit: PAGE_SIZE, cursor: list.cursor });
      Object.assign(list, { items: [...list.items, ...page.items], cursor: page.next_cursor, failure: null });
    } catch (error) {
      if (!list.client.signal.aborted) list.failure = failureText(error);
    }
  }

  #draw() {
    const { items, cursor, failure, none } = this.#list;
    const note = failure ?? (cursor === undefined ? "Loading…" : !items.length && none);
    redraw(
      this.node,
      html("div", { class: this.#kind }, items.map(this.#itemNode)),
      note && mutedText(note),
      (failure || cursor) && this.#controls.button(failure ? "Try again" : "Show more", () => this.#extend()),
    );
  }
}
