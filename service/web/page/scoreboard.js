// The two players, the score and the move clock.
import { fill, html } from "../shared/dom.js";
import { capitalised, opponentOf } from "../shared/text.js";
import { chip } from "./elements.js";
import { playerName, termsText } from "./labels.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;

function clockText(seconds) {
  const two = (value) => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds % 60)}` : `${Math.floor(minutes / 60)} h ${two(minutes % 60)}`;
}

export class Scoreboard {
  node = html("section", { class: "scoreboard", "aria-label": "Players" });
  #clock = html("span", { class: "clock", role: "timer" });
  #deadline = null;

  constructor(signal) {
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** Count from what remains, not toward the server's deadline: a phone's own clock may be minutes out. */
  setClock(clock) {
    this.#deadline = clock?.remaining_ms == null ? null : Date.now() + clock.remaining_ms;
    this.#tick();
  }

  show(match, game, bottom) {
    const top = opponentOf(bottom);
    const seat = (color) => {
      const onMove = game.status === "active" && game.turn === color;
      const name = playerName(match, color);
      const pieces = [...game.board.toLowerCase()].filter((letter) => letter === color[0]).length;
      const count = `${pieces} ${pieces === 1 ? "piece" : "pieces"}`;
      // A finished game may be under review, with other pieces on the board.
      const standing = game.result ? capitalised(color) : count;
      const detail = html("small", {}, onMove && game.clock ? this.#clock : standing);
      const text = html("span", { class: "grow" }, html("b", { title: name }, name), detail);
      return html("div", { class: `seat ${onMove ? "on-move" : ""}`, "data-color": color }, chip(color), text);
    };
    const spoken = [bottom, top].map((color) => `${capitalised(color)} ${match.score[color]}`).join(", ");
    const score = html(
      "b",
      { class: "score", title: spoken },
      match.first_to ? `${match.score[bottom]}–${match.score[top]}` : "vs",
    );
    const terms = [match.first_to && `Game ${game.number}`, termsText(match)].filter(Boolean).join(" · ");
    fill(this.node, seat(bottom), score, seat(top), html("small", { class: "terms" }, terms));
  }

  #tick() {
    if (this.#deadline === null) return;
    const seconds = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    this.#clock.textContent = clockText(seconds);
    this.#clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }
}
