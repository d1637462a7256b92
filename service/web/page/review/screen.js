// Stepping through a game, with the engine's judgement of each move.
import { availability } from "../../shared/controls.js";
import { button, html, redraw } from "../../shared/dom.js";
import { failureText } from "../../shared/failures.js";
import { rulesOf } from "../../shared/rules.js";
import { Line } from "../analysis/line.js";
import { errorMark, isSeries } from "../labels.js";
import { analysisLink, matchLink, noteAddress, reviewLink } from "../links.js";
import { actionRow } from "../ui/elements.js";
import { MoveList } from "../ui/move-list.js";
import { notifyFailure } from "../ui/notices.js";
import { clamped, listenToKeys, stepButtons } from "../ui/stepper.js";
import { Table } from "../ui/table.js";
import { scoreGraph } from "./graph.js";
import { heading, moveView, summaryTable } from "./notes.js";
import { loadGame, loadReview } from "./record.js";

const REFUSALS = {
  hints_disabled: "This game can be reviewed once it has ended.",
  invalid_request: "This game is too long to review.",
  too_large: "This game is too long to review.",
};

export async function showReview(screen, client, { key, query }) {
  const line = key ? null : Line.fromAddress(query);
  new ReviewScreen(screen, client, await loadGame(client, key, line), line, Number(query.ply));
}

class ReviewScreen {
  #graph = html("div");
  #list = new MoveList();
  #foot = html("div", { class: "stack" });
  #client;
  #table;
  #line;
  #game;
  #loading = null;
  #review = null;
  #failure = null;
  /** The game's match. It is watched, because more of its games may end. */
  #match = null;
  /** The board shows the position before this move, counted from 0. */
  #ply = 0;

  constructor(screen, client, game, line, ply) {
    this.#client = client;
    this.#line = line;
    this.#game = game;
    this.#table = new Table(screen, "review study", client.signal, { controlled: true });
    this.#table.side.append(this.#graph, html("section", { class: "sheet" }, this.#list.node), this.#foot);
    listenToKeys((plies) => this.#goTo(this.#ply + plies), client.signal);
    this.#load(game.id, ply);
    if (game.id) this.#watchMatch().catch(notifyFailure);
  }

  async #load(gameId, ply) {
    this.#loading?.stop();
    const client = (this.#loading = this.#client.branch());
    this.#review = this.#failure = null;
    try {
      if (gameId !== this.#game.id) this.#game = await loadGame(client, gameId);
      this.#draw();
      this.#review = await loadReview(client, this.#game, this.#line);
      this.#goTo(ply);
    } catch (error) {
      if (client.signal.aborted) return;
      this.#failure = { text: failureText(error, REFUSALS), retry: () => this.#load(gameId, ply) };
      this.#draw();
    }
  }

  async #watchMatch() {
    for await (const match of this.#client.watch(this.#game.match_id)) {
      this.#match = match;
      this.#draw();
      if (match.status !== "active") return;
    }
  }

  #goTo(ply) {
    if (!this.#review) return;
    this.#ply = clamped(ply, this.#review.entries.length);
    noteAddress(reviewLink(this.#game.id, { ...this.#line?.whole, ply: this.#ply || null }));
    this.#draw();
  }

  #draw() {
    const [game, review, ply] = [this.#game, this.#review, this.#ply];
    const bottom = game.you[0] ?? "red";
    const goTo = (to) => this.#goTo(to);
    const close = game.id && html("a", { class: "button", href: matchLink(game.match_id) }, "Close");
    redraw(this.#table.head, heading(game, this.#match && isSeries(this.#match)), this.#gamePicker(), close);
    if (review) {
      const view = { lastMove: review.played[ply - 1], ...moveView(game, review.entries[ply]) };
      this.#table.show({ board: review.boards[ply], variant: game.variant }, view, bottom);
    } else this.#table.show(game, { caption: this.#failure?.text ?? "Going through the game…" }, bottom);
    const entries = review?.entries ?? [];
    this.#table.drawBar(actionRow(stepButtons(review ? ply : 0, entries.length, goTo), this.#mainButton()));
    redraw(this.#graph, entries.length > 0 && scoreGraph(entries, ply, goTo));
    const cell = ({ notation, judgement }, index) =>
      button(`${notation} ${errorMark(judgement)}`.trim(), () => goTo(index), {
        class: judgement,
        "aria-current": String(index === ply),
      });
    this.#list.show(entries.map(cell), ply);
    this.#list.node.hidden = !review;
    redraw(this.#foot, review && [summaryTable(game, review.summary), this.#analysisLink()]);
  }

  #mainButton() {
    if (this.#failure) return button("Try again", this.#failure.retry, { class: "primary wide" });
    const errors = this.#review?.errors ?? [];
    const next = errors.find((ply) => ply > this.#ply) ?? errors[0];
    const isFlawless = Boolean(this.#review) && !errors.length;
    const marks = {
      class: "primary wide",
      "aria-busy": String(!this.#review),
      ...availability(!isFlawless, next >= 0),
    };
    return button(isFlawless ? "No errors" : "Next error", () => errors.length && this.#goTo(next), marks);
  }

  #gamePicker() {
    const games = this.#match?.games.filter(({ id, result }) => result || id === this.#game.id) ?? [];
    const option = ({ id, number }) =>
      html("option", { value: id, selected: id === this.#game.id }, `${number} of ${games.length}`);
    const onchange = (event) => this.#load(event.target.value, 0);
    return games.length > 1 && html("select", { "aria-label": "Game", onchange }, games.map(option));
  }

  #analysisLink() {
    const game = this.#game;
    const line = this.#line ?? new Line({ fen: game.start_fen, moves: game.moves, rules: rulesOf(game) });
    const href = analysisLink(line.at(this.#ply).address, game.you[0]);
    return html("a", { class: "button", href }, "Try other moves from here");
  }
}
