// The words under the board.
import { html } from "../shared/dom.js";
import { isInputFault } from "../shared/failures.js";
import { EMPTY_BOARD, colorOf, isKing } from "../shared/notation.js";
import { reasonsText, sentences } from "../shared/text.js";

export function defaultCaption(words, position, movable) {
  if (position.result) return words.resultText(position);
  if (!position.turn) return "";
  return sentences(words.turnText(position), movable && position.must_capture && words.turnPrompt(position));
}

export function hintText({ t }, { move, reasons }) {
  const why = reasonsText(reasons);
  return t("Hint: {advice}", { advice: why.includes(move.notation) ? why : sentences(`${move.notation}.`, why) });
}

/** What stands on a square, for a screen reader. */
export function pieceText({ t }, letter) {
  if (letter === ".") return t("empty");
  if (colorOf(letter) === "red") return isKing(letter) ? t("red king") : t("red man");
  return isKing(letter) ? t("white king") : t("white man");
}

/** A refused set-up is the site's mistake. Its author needs the service's own words, and another try would not help. */
export const isRefusal = (error) =>
  isInputFault(error) || ["invalid_request", "game_over", "goal_not_found"].includes(error.code);

export function faultText(words, error, texts) {
  if (!isRefusal(error)) return words.failureText(error, texts);
  const { message, problem } = error;
  const byField = Object.values(problem.errors ?? {}).flat();
  return sentences(message, ...byField.filter((text) => typeof text === "string" && !message.includes(text)));
}

export const showLoading = (board, { t }) =>
  board.show({ board: EMPTY_BOARD }, { caption: t("Setting up the board…") });

/** For a game that could not be started. */
export function showUnstarted(board, { t }, error, retry) {
  const isLasting = isRefusal(error) || error.code === "not_found";
  board.show({ board: EMPTY_BOARD }, { answers: isLasting ? {} : { [t("Try again")]: retry } });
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
