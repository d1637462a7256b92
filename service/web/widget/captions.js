// The words under the board.
import { html } from "../shared/dom.js";
import { capitalised, reasonsText, resultText } from "../shared/text.js";

export function defaultCaption(position, movable) {
  if (position.result) return resultText(position.result);
  if (!position.turn) return "";
  const turn = `${capitalised(position.turn)} to move.`;
  return movable && position.must_capture ? `${turn} You must capture.` : turn;
}

export function hintText({ move, reasons }) {
  const why = reasonsText(reasons);
  return why.startsWith(move.notation) ? `Hint: ${why}` : `Hint: ${move.notation}. ${why}`.trim();
}

/** The squares that some reasons point to. */
export const squaresOf = (reasons) => reasons.flatMap(({ squares }) => squares ?? []);

/** A line must not break at the hyphen inside a move. */
export function withUnbrokenMoves(text) {
  return html(
    "span",
    {},
    text.split(/([a-h]?\d+-[a-h]?\d+)/).map((part, index) => (index % 2 ? html("b", {}, part) : part)),
  );
}
