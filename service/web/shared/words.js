// What the widget and the page both say, in the language of one catalogue.
import { failureTextIn } from "./failures.js";
import { translator } from "./language.js";
import { dotted, isVoid, opponentOf, sentences } from "./text.js";

export function wordsIn(catalogue) {
  const { t, tc, tn } = translator(catalogue);

  function sideName(color, variant) {
    // Translators: A side as the subject of a sentence, where it is {side} or {loser}. Give any article that it needs.
    if (color === "white") return tc("subject", "White");
    const names = {
      russian: tc("subject in Russian draughts", "Red"),
      brazilian: tc("subject in Brazilian draughts", "Red"),
      pool: tc("subject in Pool checkers", "Red"),
      italian: tc("subject in Italian draughts", "Red"),
    };
    return names[variant] ?? tc("subject", "Red");
  }

  /** Why a game ended. Later releases may add reasons, which then go unexplained. */
  function reasonText({ winner, reason }, variant) {
    const values = { loser: sideName(opponentOf(winner), variant) };
    const reasons = {
      no_pieces: t("{loser} has no pieces left.", values),
      no_moves: t("{loser} has no move left.", values),
      resigned: t("{loser} resigned.", values),
      timeout: t("{loser} ran out of time.", values),
      abandoned: winner ? t("{loser} ran out of time too often.", values) : t("The game was abandoned."),
      repetition: t("The same position came up too often."),
      move_limit: t("The limit on moves with no progress was reached."),
      forty_moves: t("Forty moves passed with no capture or crowning."),
      agreed: t("Both sides agreed."),
    };
    return reasons[reason] ?? "";
  }

  function resultText({ result, variant }) {
    const decided = result.winner ? t("{side} wins.", { side: sideName(result.winner, variant) }) : t("Draw.");
    return sentences(isVoid(result) ? t("No result.") : decided, reasonText(result, variant));
  }

  function goalText({ turn, goal, variant }) {
    const values = { side: sideName(turn, variant) };
    return goal === "win" ? t("{side} to play and win.", values) : t("{side} to play and draw.", values);
  }

  /** A move is one by each side, as a score sheet numbers them. */
  const lengthText = (plies) => tn("{count} move", "{count} moves", Math.ceil(plies / 2));

  /** A game's title, from its PDN tags. */
  function recordTitle(tags) {
    const [red, white] = [tags.Black ?? tags.Red, tags.White];
    const players = red && white ? t("{first} against {second}", { first: red, second: white }) : (red ?? white);
    return players || tags.Event || t("Game");
  }

  return {
    t,
    tc,
    tn,
    lang: catalogue.lang,
    /** The field that asks the service for this language. */
    inLanguage: catalogue.lang === "en" ? {} : { lang: catalogue.lang },
    sideName,
    reasonText,
    resultText,
    goalText,
    lengthText,
    recordTitle,
    recordName: ({ index, tags, moves }) => dotted([`${index}. ${recordTitle(tags)}`, lengthText(moves.length)]),
    turnText: ({ turn, variant }) => t("{side} to move.", { side: sideName(turn, variant) }),
    playedText: (color, move, variant) => t("{side} played {move}.", { side: sideName(color, variant), move }),
    turnPrompt: (position) => (position.must_capture ? t("You must capture.") : t("Your move.")),
    hintWait: () => t("Looking for the best move…"),
    retryText: (trouble) =>
      trouble && (trouble === "busy" ? t("The service is busy. Trying again…") : t("Connection lost. Trying again…")),
    failureText: (error, texts) => failureTextIn(t, error, texts),
  };
}
