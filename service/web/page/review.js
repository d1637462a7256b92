// Stepping through a finished game, with the engine's judgement of each move.
import { button, fill, html } from "../shared/dom.js";
import { capitalised } from "../shared/words.js";
import { chip, playerName } from "./labels.js";
import { fillMoves, reveal } from "./movelist.js";
import { notifyFailure } from "./notices.js";

const REVIEW_TIMEOUT_MS = 40000;
const FAULTS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const VERDICTS = {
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
  #open = new AbortController();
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
    const signal = this.#open.signal;
    client.signal.addEventListener("abort", () => this.#open.abort(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#load(match.game.id);
  }

  #close() {
    this.#open.abort();
    this.#onClose();
  }

  async #load(id) {
    this.#gameId = id;
    this.#moves = [];
    const closeButton = button("Close review", () => this.#close());
    fill(this.node, html("p", { class: "muted" }, "Going through the game…"), closeButton);
    try {
      const options = { timeoutMs: REVIEW_TIMEOUT_MS, signal: this.#open.signal };
      const parts = ["", "/moves", "/review"].map((part) => this.#client.get(`games/${id}${part}`, options));
      const [game, history, review] = await Promise.all(parts);
      if (id !== this.#gameId) return;
      this.#fens = [game.start_fen, ...history.items.map((move) => move.fen)];
      this.#moves = review.moves;
      this.#cells = review.moves.map(({ notation, judgement }, ply) =>
        button(`${notation} ${FAULTS[judgement] ?? ""}`.trim(), () => this.#go(ply), { class: judgement }),
      );
      fillMoves(this.#list, this.#cells);
      fill(this.node, this.#stepper(), this.#gamePicker(), this.#summary(review.summary), this.#list, closeButton);
      this.#go(0);
    } catch (error) {
      notifyFailure(error);
      if (!this.#open.signal.aborted) this.#close();
    }
  }

  #stepper() {
    const faults = this.#moves.flatMap(({ judgement }, ply) => (judgement in FAULTS ? [ply] : []));
    const nextFault = () => this.#go(faults.find((ply) => ply > this.#ply) ?? faults[0]);
    return html(
      "div",
      { class: "actions" },
      button("Back", () => this.#go(this.#ply - 1)),
      button("Forward", () => this.#go(this.#ply + 1)),
      button("Next error", nextFault, { class: "primary", disabled: !faults.length }),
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
  #go(ply) {
    if (ply < 0 || ply > this.#moves.length) return;
    this.#ply = ply;
    this.#cells.forEach((cell, index) => cell.setAttribute("aria-current", index === ply));
    reveal(this.#list, this.#cells[ply]);
    const position = { board: boardOf(this.#fens[ply]) };
    const move = this.#moves[ply];
    if (!move) return this.#board.show(position, { caption: "The final position." });
    const arrows = [{ path: pathOf(move.notation), kind: "played" }];
    let caption = `${capitalised(move.color)} played ${move.notation}, ${VERDICTS[move.judgement] ?? move.judgement}.`;
    if (move.judgement in FAULTS) {
      arrows.push({ path: pathOf(move.best), kind: "hint" });
      caption += ` ${move.best} was better.`;
    }
    this.#board.show(position, { arrows, caption });
  }

  #key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && this.#moves.length && !event.target.matches("select, checkers-board")) this.#go(this.#ply + step);
  }
}
