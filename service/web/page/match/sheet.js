// The match's terms, its finished games and the moves of the game on the board.
import { html, redraw } from "../../shared/dom.js";
import { isVoid } from "../../shared/text.js";
import { dotted, isSeries, ownColor, playerName, termsText } from "../labels.js";
import { reviewLink } from "../links.js";
import { MoveList } from "../ui/move-list.js";

function gameLink(match, { id, number, result }) {
  if (isVoid(result)) return html("a", { href: reviewLink(id) }, `Review game ${number}: no result`);
  const winner = result.winner && (ownColor(match) === result.winner ? "you" : playerName(match, result.winner));
  return html("a", { href: reviewLink(id) }, `Review game ${number}: ${winner ? `${winner} won` : "drawn"}`);
}

export class Sheet {
  #heading = html("div", { class: "sheet-head" });
  #list = new MoveList();
  node = html("section", { class: "sheet" }, this.#heading, this.#list.node);

  show(match, game) {
    const finished = isSeries(match) ? match.games.filter(({ result }) => result) : [];
    redraw(
      this.#heading,
      html("h1", { class: "terms" }, dotted([isSeries(match) && `Game ${game.number}`, termsText(match)])),
      html(
        "div",
        { class: "played" },
        finished.map((summary) => gameLink(match, summary)),
      ),
      html("h2", {}, dotted(["Moves", game.opening])),
    );
    this.#list.show(game.moves.map((notation) => html("span", {}, notation)));
  }
}
