// A list that the service gives a page at a time.
import { html, redraw } from "../../shared/dom.js";
import { failureText, t } from "../words.js";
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
  #place;

  /** `kind` is the class of the element around the items, and `itemNode` makes the element for one. */
  constructor(client, place, kind, itemNode) {
    this.#place = place;
    this.#client = client;
    this.#kind = kind;
    this.#itemNode = itemNode;
  }

  /** Start with a list, or with another. The first is as long as it was at this place. `none` is said of an empty one. */
  async load(path, query, none) {
    const wanted = this.#list.client ? 0 : this.#place.items;
    this.#list.client?.stop();
    const list = (this.#list = { client: this.#client.branch(), path, query, none, items: [], failure: null });
    this.#draw();
    do await this.#extend();
    while (list.cursor && list.items.length < wanted && !list.failure && !list.client.signal.aborted);
    this.#draw();
  }

  async #extend() {
    const list = this.#list;
    try {
      const page = await list.client.get(list.path, { ...list.query, limit: PAGE_SIZE, cursor: list.cursor });
      Object.assign(list, { items: [...list.items, ...page.items], cursor: page.next_cursor, failure: null });
      this.#place.items = list.items.length;
    } catch (error) {
      if (!list.client.signal.aborted) list.failure = failureText(error);
    }
  }

  #draw() {
    const { items, cursor, failure, none } = this.#list;
    const note = failure ?? (cursor === undefined ? t("Loading…") : !items.length && none);
    redraw(
      this.node,
      html("div", { class: this.#kind }, items.map(this.#itemNode)),
      note && mutedText(note),
      (failure || cursor) && this.#controls.button(failure ? t("Try again") : t("Show more"), () => this.#extend()),
    );
  }
}
