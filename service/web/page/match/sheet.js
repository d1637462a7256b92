// The match's terms, its finished games and the moves of the game on the board.
import { html, redraw } from "../../shared/dom.js";
import { MoveList } from "../../shared/move-list.js";
import { MoveTree } from "../../shared/move-tree.js";
import { dotted, isVoid } from "../../shared/text.js";
import { gameNumberText, isSeries, ownColor, playerName, termsText } from "../labels.js";
import { reviewLink } from "../links.js";
import { t } from "../words.js";

function gameLinkText(match, { number, result }) {
  if (isVoid(result)) return t("Review game {number}: no result", { number });
  if (!result.winner) return t("Review game {number}: drawn", { number });
  if (ownColor(match) === result.winner) return t("Review game {number}: you won", { number });
  return t("Review game {number}: {name} won", { number, name: playerName(match, result.winner) });
}

export class Sheet {
  #heading = html("div", { class: "sheet-head" });
  #list = new MoveList(t("Moves"));
  node = html("section", { class: "sheet" }, this.#heading, this.#list.node);

  show(match, game) {
    const finished = isSeries(match) ? match.games.filter(({ result }) => result) : [];
    redraw(
      this.#heading,
      html("h1", { class: "terms" }, dotted([isSeries(match) && gameNumberText(game), termsText(match)])),
      html(
        "div",
        { class: "played" },
        finished.map((summary) => html("a", { href: reviewLink(summary.id) }, gameLinkText(match, summary))),
      ),
      html("h2", {}, dotted([t("Moves"), game.opening])),
    );
    this.#list.show(new MoveTree({ items: game.moves.map((notation) => ({ notation })) }));
  }
}
