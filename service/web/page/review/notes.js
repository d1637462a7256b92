// A review in words: the game, each side's errors, and one move.
import { html } from "../../shared/dom.js";
import { markedMove } from "../../shared/move-list.js";
import { numberOf } from "../../shared/move-tree.js";
import { pathOf } from "../../shared/notation.js";
import { dotted, reasonsText, sentences } from "../../shared/text.js";
import { dateText, errorMark, pairingText, playerName } from "../labels.js";
import { chip, titled } from "../ui/elements.js";
import { resultText, sideName, t } from "../words.js";

const COUNTS = { best: t("Best moves"), inaccuracy: t("Inaccuracies"), mistake: t("Mistakes"), blunder: t("Blunders") };

export function heading(game, isSeries) {
  const title = isSeries ? t("Game {number} review", game) : t("Review");
  return titled(title, dotted(game.id ? [pairingText(game), dateText(game)] : [game.opening]), "h1");
}

export function summaryTable(game, entries) {
  const colors = ["red", "white"];
  const count = (color, kind) => entries.filter((entry) => entry.color === color && entry.judgement === kind).length;
  const heads = colors.map((color) => html("th", { scope: "col" }, chip(color), playerName(game, color)));
  const row = ([kind, label]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", class: kind }, label),
      colors.map((color) => html("td", {}, count(color, kind))),
    );
  return html("table", { class: "summary" }, html("tr", {}, html("td"), heads), Object.entries(COUNTS).map(row));
}

function verdictText({ notation: move, color, source, judgement }, variant) {
  const values = { move, side: sideName(color, variant) };
  if (source === "ballot") return t("{move} was part of the set opening.", values);
  const verdicts = {
    best: t("{side} played {move}, the best move.", values),
    good: t("{side} played {move}, a good move.", values),
    forced: t("{side} played {move}, the only move.", values),
    inaccuracy: t("{side} played {move}, an inaccuracy.", values),
    mistake: t("{side} played {move}, a mistake.", values),
    blunder: t("{side} played {move}, a blunder.", values),
  };
  return sentences(verdicts[judgement], source === "clock" && t("The clock chose it."));
}

/** The options of the board's `show` for the position before a move: that move, any better one, and the reasons. */
export function moveView(game, entry) {
  if (!entry) return { caption: game.result ? resultText(game) : t("The last position.") };
  const isError = Boolean(errorMark(entry.judgement));
  const arrows = [{ path: pathOf(entry.notation), kind: "played" }];
  if (isError) arrows.push({ path: pathOf(entry.best), kind: "hint" });
  const reasons = entry.reasons.filter(({ code }) => code !== "forced").slice(0, isError ? 2 : 1);
  return {
    arrows,
    caption: sentences(verdictText(entry, game.variant), reasonsText(reasons)),
    lit: reasons[0]?.squares,
  };
}

/** A variation is not reviewed. The board shows the position after its move. */
export const variationView = (node) => ({ caption: sentences(numberOf(node), markedMove(node), node.comment) });
