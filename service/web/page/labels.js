// How the page names players, settings, scores and dates.
import { VARIANTS, optionOf, ruleNames, rulesOf } from "../shared/rules.js";
import { capitalised, dotted, opponentOf } from "../shared/text.js";
import { LOCALE, t, tc, tn } from "./words.js";

export const COLOR_NAMES = { red: tc("pieces", "Red"), white: tc("pieces", "White") };

export const RULE_OPTIONS = ruleNames(tc);

export const VARIANT_OPTIONS = Object.fromEntries(VARIANTS.map((variant) => [variant, RULE_OPTIONS[variant]]));

/** The usual rules go without a name. */
export function rulesName(source) {
  const option = optionOf(rulesOf(source));
  return option !== "english" && RULE_OPTIONS[option];
}

const LEVEL_NAMES = {
  beginner: tc("level", "Beginner"),
  easy: tc("level", "Easy"),
  casual: tc("level", "Casual"),
  medium: tc("level", "Medium"),
  strong: tc("level", "Strong"),
  hard: tc("level", "Hard"),
  expert: tc("level", "Expert"),
  adaptive: tc("level", "Adaptive"),
};

export const levelName = (level) => LEVEL_NAMES[level] ?? capitalised(level);

/** The colour of the player at this browser, or undefined if they hold both seats or neither. */
export const ownColor = ({ you }) => (you.length === 1 ? you[0] : undefined);

/** `record` is a Match or a Game. */
export function playerName(record, color) {
  const { name, computer } = record.players[color] ?? {};
  if (name) return name;
  if (computer) return record.you.length ? t("Computer") : t("{level} computer", { level: levelName(computer) });
  if (ownColor(record) === color) return t("You");
  // Translators: A player who gave no name. It stands for {name}, so it must take a verb in the singular.
  return color === "red" ? tc("player", "Red") : tc("player", "White");
}

export const opponentName = (record) => playerName(record, opponentOf(record.you[0]));

const against = (first, second) => t("{first} against {second}", { first, second });

export function levelsText({ red, white }) {
  const levels = [red, white].flatMap((player) => (player?.computer ? levelName(player.computer) : []));
  return levels.length === 2 ? against(...levels) : levels[0];
}

export const moveTimeText = (seconds) => t("{seconds} s a move", { seconds });

export function totalTimeText({ clock_seconds: total, increment_seconds: increment }) {
  return total % 60 ? t("{total} s + {increment}", { total, increment }) : `${total / 60}+${increment}`;
}

/** A seat's rating, and what the game did to it. */
export function ratingText({ rating, rating_change: change }) {
  return change ? `${rating} ${change > 0 ? "+" : "−"}${Math.abs(change)}` : String(rating);
}

export const gamesText = (count) => tn("{count} game", "{count} games", count);

export function lengthOfMatch(firstTo, games) {
  if (firstTo === null) return t("One game");
  return firstTo ? t("First to {wins}", { wins: firstTo }) : gamesText(games);
}

export function termsText({ first_to: firstTo, settings, players }) {
  const terms = [
    levelsText(players),
    lengthOfMatch(firstTo, settings.max_games),
    settings.move_seconds && moveTimeText(settings.move_seconds),
    settings.clock_seconds && totalTimeText(settings),
    settings.rated && t("Rated"),
    rulesName(settings),
  ];
  return dotted(terms);
}

export const isSeries = (match) => match.first_to !== null;

export const gameNumberText = ({ number }) => t("Game {number}", { number });

export const inMen = (score) => (score / 100).toLocaleString(LOCALE, { minimumFractionDigits: 2 });

/** A score in men, such as +1.25. */
export const scoreText = (score) => ["−", "", "+"][Math.sign(score) + 1] + inMen(Math.abs(score));

export const pairingText = (game) => against(playerName(game, "red"), playerName(game, "white"));

export const dateText = (game) =>
  new Date(game.finished_at ?? game.created_at).toLocaleDateString(LOCALE, { dateStyle: "medium" });

/** The mark on the score sheet of a move that was judged an error. */
export const errorMark = (judgement) => ({ inaccuracy: "?!", mistake: "?", blunder: "??" })[judgement] ?? "";
