// Stepping through a finished game, with the engine's judgement of each move.
import { button, fill, html } from "../shared/dom.js";
import { capitalised } from "../shared/text.js";
import { actionRow, chip, mutedText } from "./elements.js";
import { playerName } from "./labels.js";
import { fillMoves, scrollToCell } from "./move-list.js";
import { notifyFailure } from "./notices.js";

const REVIEW_TIMEOUT_MS = 40000;
const ERROR_MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const JUDGEMENT_TEXTS = {
  best: "the best move",
  good: "a good move",
  forced: "the only move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

const pathOf = (notation) => notation.split(/[-x]/).map(Number);

/** The board string for a canonical FEN, such as B:W18,K21:B1,2. */
function boardOf(fen) {
  const letters = Array(32).fill(".");
  for (const side of fen.split(":").slice(1)) {
    const letter = side[0] === "W" ? "w" : "r";
    for (const [, king, square] of side.matchAll(/(K?)(\d+)/g))
      letters[square - 1] = king ? letter.toUpperCase() : letter;
  }
  return letters.join("");
}

export class Review {
  node = html("section", { class: "review", "aria-label": "Review" });
  #list = html("ol", { class: "moves" });
  #lifetime = new AbortController();
  #moves = [];
  #fens = [];
  #cells = [];
  #ply = 0;
  #gameId;
  #client;
  #board;
  #match;
  #onClose;

  constructor(client, board, match, onClose) {
    this.#client = client;
    this.#board = board;
    this.#match = match;
    this.#onClose = onClose;
    const signal = this.#lifetime.signal;
    client.signal.addEventListener("abort", () => this.#lifetime.abort(), { signal });
    addEventListener("keydown", (event) => this.#onKeyDown(event), { signal });
    this.#load(match.game.id);
  }

  #close() {
    this.#lifetime.abort();
    this.#onClose();
  }

  async #load(id) {
    this.#gameId = id;
    this.#moves = [];
    const closeButton = button("Close review", () => this.#close());
    fill(this.node, mutedText("Going through the game…"), closeButton);
    try {
      const options = { timeoutMs: REVIEW_TIMEOUT_MS, signal: this.#lifetime.signal };
      const parts = ["", "/moves", "/review"].map((part) => this.#client.get(`games/${id}${part}`, options));
      const [game, history, review] = await Promise.all(parts);
      if (id !== this.#gameId) return;
      this.#fens = [game.start_fen, ...history.items.map((move) => move.fen)];
      this.#moves = review.moves;
      this.#cells = review.moves.map(({ notation, judgement }, ply) =>
        button(`${notation} ${ERROR_MARKS[judgement] ?? ""}`.trim(), () => this.#goTo(ply), { class: judgement }),
      );
      fillMoves(this.#list, this.#cells);
      fill(this.node, this.#stepper(), this.#gamePicker(), this.#summary(review.summary), this.#list, closeButton);
      this.#goTo(0);
    } catch (error) {
      notifyFailure(error);
      if (!this.#lifetime.signal.aborted) this.#close();
    }
  }

  #stepper() {
    const errors = this.#moves.flatMap(({ judgement }, ply) => (judgement in ERROR_MARKS ? [ply] : []));
    const nextError = () => this.#goTo(errors.find((ply) => ply > this.#ply) ?? errors[0]);
    return actionRow(
      button("Back", () => this.#goTo(this.#ply - 1)),
      button("Forward", () => this.#goTo(this.#ply + 1)),
      button("Next error", nextError, { class: "primary", disabled: !errors.length }),
    );
  }

  #gamePicker() {
    const { games } = this.#match;
    const options = games.map(({ id, number }) =>
      html("option", { value: id, selected: id === this.#gameId }, `Game ${number}`),
    );
    return (
      games.length > 1 &&
      html("select", { "aria-label": "Game", onchange: (event) => this.#load(event.target.value) }, options)
    );
  }

  #summary(summary) {
    const columns = { best: "Best", inaccuracy: "Inexact", mistake: "Mistakes", blunder: "Blunders" };
    const heads = Object.entries(columns).map(([kind, label]) => html("th", { scope: "col", class: kind }, label));
    const row = (color) => {
      const name = html("th", { scope: "row" }, chip(color), playerName(this.#match, color));
      return html(
        "tr",
        {},
        name,
        Object.keys(columns).map((kind) => html("td", {}, String(summary[color][kind]))),
      );
    };
    return html("table", { class: "summary" }, html("tr", {}, html("td"), heads), row("red"), row("white"));
  }

  /** Show the position before move `ply`, counted from 0, with that move and any better one. */
  #goTo(ply) {
    if (ply < 0 || ply > this.#moves.length) return;
    this.#ply = ply;
    this.#cells.forEach((cell, index) => cell.setAttribute("aria-current", index === ply));
    scrollToCell(this.#list, this.#cells[ply]);
    const position = { board: boardOf(this.#fens[ply]) };
    const move = this.#moves[ply];
    if (!move) return this.#board.show(position, { caption: "The final position." });
    const arrows = [{ path: pathOf(move.notation), kind: "played" }];
    const side = capitalised(move.color);
    const played = { ballot: `The ballot gave ${side}`, clock: `The clock played for ${side}` }[move.source];
    const verdict = `${played ?? `${side} played`} ${move.notation}, ${JUDGEMENT_TEXTS[move.judgement] ?? move.judgement}.`;
    const isError = move.judgement in ERROR_MARKS;
    if (isError) arrows.push({ path: pathOf(move.best), kind: "hint" });
    const reasons = isError ? move.reasons : move.reasons.filter(({ code }) => code !== "forced").slice(0, 1);
    const caption = [verdict, ...reasons.map(({ text }) => text)].join(" ");
    this.#board.show(position, { arrows, caption, lit: reasons[0]?.squares });
  }

  #onKeyDown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && this.#moves.length && !event.target.matches("select, checkers-board")) this.#goTo(this.#ply + step);
  }
}
