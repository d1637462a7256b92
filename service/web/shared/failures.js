// Failures in words for players. The service's own `detail` is written for programmers.
import { ApiError } from "./http.js";

function knownFailures(t) {
  const movedOn = t("The game changed just then. Have another look.");
  return {
    not_found: t("That could not be found."),
    not_your_seat: t("You are not playing in this game."),
    hints_disabled: t("Hints and reviews are off until this game ends."),
    not_your_turn: movedOn,
    stale_version: movedOn,
    game_over: t("That game has ended."),
    not_allowed_now: t("That is no longer possible."),
    key_required: t("This board needs an API key from the site’s owner."),
    invalid_key: t("The API key does not work on this site."),
    too_large: t("That is too long to read."),
    unavailable: t("The service cannot be reached just now."),
  };
}

const INPUT_FAULTS = [
  "invalid_fen",
  "invalid_pdn",
  "invalid_move",
  "illegal_move",
  "capture_required",
  "incomplete_capture",
  "ambiguous_move",
];

/** Whether a position or a move that someone wrote was refused. Sending it again would not help. */
export const isInputFault = (error) => INPUT_FAULTS.includes(error.code);

/** What the service says of a position or a game, less any sentence that names one of its fields. */
export function withoutApiTerms(detail) {
  const sentences = detail.split(/(?<=\.) (?=[A-Z])/);
  return sentences.filter((sentence) => !/[`=]|\w_\w/.test(sentence)).join(" ");
}

/** `texts` has better words for some codes, where the caller knows what they mean. */
export function failureTextIn(t, error, texts = {}) {
  if (!(error instanceof ApiError)) reportError(error);
  const usual = isInputFault(error) ? withoutApiTerms(error.message) : knownFailures(t)[error.code];
  return (texts[error.code] ?? usual) || t("Something went wrong. Please try again.");
}
