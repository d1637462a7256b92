// How the page names players, settings, scores and dates.
import { rulesName } from "../shared/rules.js";
import { capitalised, opponentOf } from "../shared/text.js";

/** The colour of the player at this browser, or undefined if they hold both seats or neither. */
export const ownColor = ({ you }) => (you.length === 1 ? you[0] : undefined);

/** `record` is a Match or a Game. */
export function playerName(record, color) {
  const { name, computer } = record.players[color] ?? {};
  if (computer) return name || (record.you.length ? "Computer" : `${capitalised(computer)} computer`);
  return name || (ownColor(record) === color ? "You" : capitalised(color));
}

/** The name to start a sentence with: a player reads of themselves as "You". */
export const subject = (record, color) => (ownColor(record) === color ? "You" : playerName(record, color));

export const opponentName = (record) => playerName(record, opponentOf(record.you[0]));

export const levelsText = ({ red, white }) =>
  [red, white].flatMap((player) => (player?.computer ? capitalised(player.computer) : [])).join(" against ");

export function totalTimeText({ clock_seconds: total, increment_seconds: increment }) {
  return total % 60 ? `${total} s + ${increment}` : `${total / 60}+${increment}`;
}

/** A seat's rating, and what the game did to it. */
export function ratingText({ rating, rating_change: change }) {
  return change ? `${rating} ${change > 0 ? "+" : "−"}${Math.abs(change)}` : String(rating);
}

export function termsText({ first_to: firstTo, settings, players }) {
  const terms = [
    levelsText(players),
    { null: "One game", 0: `${settings.max_games} games` }[firstTo] ?? `First to ${firstTo}`,
    settings.move_seconds && `${settings.move_seconds} s a move`,
    settings.clock_seconds && totalTimeText(settings),
    settings.rated && "Rated",
    rulesName(settings),
  ];
  return dotted(terms);
}

export const isSeries = (match) => match.first_to !== null;

export const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** A score in men, such as +1.25. */
export function scoreText(score) {
  const sign = ["−", "", "+"][Math.sign(score) + 1];
  return `${sign}${(Math.abs(score) / 100).toFixed(2)}`;
}

export const pairingText = (game) => `${playerName(game, "red")} against ${playerName(game, "white")}`;

export const dateText = (game) =>
  new Date(game.finished_at ?? game.created_at).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** Each judgement of a move: its `mark` on the score sheet, if it is an error, and its `words`. */
export const JUDGEMENTS = {
  best: { words: "the best move" },
  good: { words: "a good move" },
  forced: { words: "the only move" },
  inaccuracy: { words: "an inaccuracy", mark: "?!" },
  mistake: { words: "a mistake", mark: "?" },
  blunder: { words: "a blunder", mark: "??" },
};

export const errorMark = (judgement) => JUDGEMENTS[judgement]?.mark ?? "";
