// Changes that leave no mark on the screen, found by comparing two versions of a match.
import { opponentOf } from "../../shared/text.js";
import { opponentName, ownColor, playerName } from "../labels.js";
import { t } from "../words.js";
import { forfeitWarning } from "./commentary.js";
import { OFFER_KINDS } from "./state.js";

/** What to say when an offer has ended, by who made it, its kind, and the service's word for how it ended. */
const endings = (name) => ({
  own: {
    draw: { declined: t("{name} declines the draw.", { name }), lapsed: t("Your draw offer has lapsed.") },
    undo: {
      declined: t("{name} declines the takeback.", { name }),
      lapsed: t("Your request for a takeback has lapsed."),
    },
    rematch: {
      declined: t("{name} declines the rematch.", { name }),
      lapsed: t("Your offer of a rematch has lapsed."),
    },
  },
  theirs: {
    draw: {
      withdrawn: t("{name}’s draw offer is withdrawn.", { name }),
      lapsed: t("{name}’s draw offer has lapsed.", { name }),
    },
    undo: {
      withdrawn: t("{name}’s request for a takeback is withdrawn.", { name }),
      lapsed: t("{name}’s request for a takeback has lapsed.", { name }),
    },
    rematch: {
      withdrawn: t("{name}’s offer of a rematch is withdrawn.", { name }),
      lapsed: t("{name}’s offer of a rematch has lapsed.", { name }),
    },
  },
});

/** `asker` made an offer while `turn` was to move, and it has `ended`. `record` is a Match or a Game. */
export function offerNews(record, kind, asker, ended, turn) {
  const color = ownColor(record);
  if (!color || !asker) return null;
  const isOwn = asker === color;
  // A move in place of an answer declines an offer, and one by the asker takes it back.
  const byAsker = isOwn ? "lapsed" : "withdrawn";
  const byMove = turn === asker ? byAsker : "declined";
  return endings(opponentName(record))[isOwn ? "own" : "theirs"][kind][ended === "played_on" ? byMove : ended];
}

/** The moves that have gone from the end of the game. Later ones may already stand in their place. */
function takenBack(before, game) {
  const kept = before.moves.findIndex((move, ply) => move !== game.moves[ply]);
  return kept < 0 ? [] : before.moves.slice(kept);
}

function gameNews(before, game) {
  if (before.id !== game.id || game.result) return [];
  const undone = takenBack(before, game);
  return [
    undone.length && t("Taken back: {moves}.", { moves: undone.join(", ") }),
    ...OFFER_KINDS.map((kind) => offerNews(game, kind, before.offers[kind], game.offers[`${kind}_ended`], before.turn)),
  ];
}

function timeoutNews(before, match) {
  const color = ownColor(match) ?? "red";
  const missed = [color, opponentOf(color)].find((side) => match.timeouts[side] > before.timeouts[side]);
  if (!missed || match.status !== "active") return [];
  const isOwn = missed === ownColor(match);
  const moved = isOwn
    ? t("The clock moved for you.")
    : t("The clock moved for {name}.", { name: playerName(match, missed) });
  return [moved, forfeitWarning(match, missed)];
}

/** What to announce, or an empty string. */
export function newsOf(before, match) {
  const rematch = offerNews(match, "rematch", before.rematch.offered_by, match.rematch.ended);
  return [...gameNews(before.game, match.game), rematch, ...timeoutNews(before, match)].filter(Boolean).join(" ");
}
