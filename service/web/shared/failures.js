// Failures in words for players. The service's own `detail` is written for programmers.
import { ApiError } from "./http.js";

const MOVED_ON = "The game changed just then. Have another look.";
const TEXTS = {
  not_found: "That could not be found.",
  not_your_seat: "You are not playing in this game.",
  hints_disabled: "Hints and reviews are off until this game ends.",
  not_your_turn: MOVED_ON,
  stale_version: MOVED_ON,
  game_over: "That game has ended.",
  not_allowed_now: "That is no longer possible.",
  key_required: "This board needs an API key from the site’s owner.",
  invalid_key: "The API key does not work on this site.",
  too_large: "That is too long to read.",
};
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
export function failureText(error, texts = {}) {
  if (!(error instanceof ApiError)) reportError(error);
  const known = texts[error.code] ?? (isInputFault(error) ? withoutApiTerms(error.message) : TEXTS[error.code]);
  return known || "Something went wrong. Please try again.";
}
