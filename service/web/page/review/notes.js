// A review in words: the game, each side's errors, and one move.
import { html } from "../../shared/dom.js";
import { pathOf } from "../../shared/notation.js";
import { capitalised, reasonsText, resultText } from "../../shared/text.js";
import { JUDGEMENTS, dateText, dotted, errorMark, pairingText, playerName } from "../labels.js";
import { chip, titled } from "../ui/elements.js";

const COUNTS = { best: "Best moves", inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" };

export function heading(game, isSeries) {
  const title = isSeries ? `Game ${game.number} review` : "Review";
  return titled(title, dotted(game.id ? [pairingText(game), dateText(game)] : [game.opening]), "h1");
}

export function summaryTable(game, summary) {
  const colors = ["red", "white"];
  const heads = colors.map((color) => html("th", { scope: "col" }, chip(color), playerName(game, color)));
  const row = ([kind, label]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", class: kind }, label),
      colors.map((color) => html("td", {}, summary[color][kind])),
    );
  return html("table", { class: "summary" }, html("tr", {}, html("td"), heads), Object.entries(COUNTS).map(row));
}

/** The options of the board's `show` for the position before a move: that move, any better one, and the reasons. */
export function moveView(game, entry) {
  if (!entry) return { caption: game.result ? resultText(game.result) : "The last position." };
  const { notation, color, source, judgement, best } = entry;
  const side = capitalised(color);
  const played = { ballot: `The opening gave ${side}`, clock: `The clock played for ${side}` }[source];
  const words = JUDGEMENTS[judgement]?.words ?? judgement;
  const isError = Boolean(errorMark(judgement));
  const arrows = [{ path: pathOf(notation), kind: "played" }];
  if (isError) arrows.push({ path: pathOf(best), kind: "hint" });
  const reasons = entry.reasons.filter(({ code }) => code !== "forced").slice(0, isError ? 2 : 1);
  const why = reasonsText(reasons);
  // Most reasons name the move themselves.
  const isNamed = !played && why.startsWith(notation);
  const verdict = isNamed
    ? `${capitalised(words)} by ${side}:`
    : `${played ?? `${side} played`} ${notation}, ${words}.`;
  return { arrows, caption: `${verdict} ${why}`.trim(), lit: reasons[0]?.squares };
}
