// The words under the board.
import { html } from "../shared/dom.js";
import { capitalised, resultText } from "../shared/text.js";

export function defaultCaption(position, movable) {
  if (position.result) return resultText(position.result);
  if (!position.turn) return "";
  const turn = `${capitalised(position.turn)} to move.`;
  return movable && position.must_capture ? `${turn} You must capture.` : turn;
}

export function hintText({ move, reasons }) {
  const reason = reasons[0]?.text ?? "";
  return reason.startsWith(move.notation) ? `Hint: ${reason}` : `Hint: ${move.notation}. ${reason}`.trim();
}

/** A line must not break at the hyphen inside a move. */
export function withUnbrokenMoves(text) {
  return html(
    "span",
    {},
    text.split(/(\d+-\d+)/).map((part, index) => (index % 2 ? html("b", {}, part) : part)),
  );
}
