// A move that the board has shown is saved until the service answers for it, so it outlasts its screen and its tab.
import { Client } from "../client.js";
import { loadSaved, randomKey, save } from "../storage.js";
import { notify, showUnsentStatus } from "../ui/notices.js";
import { t } from "../words.js";

const saved = () => loadSaved("unsent") ?? [];

async function deliver({ gameId, body, key }) {
  try {
    return await new Client().post(`games/${gameId}/moves`, body, { key, onRetry: showUnsentStatus });
  } finally {
    const others = saved().filter((move) => move.key !== key);
    save("unsent", others);
  }
}

/** The Game after `move`. */
export function sendMove(game, { path, notation }) {
  const move = { gameId: game.id, notation, body: { move: path, version: game.version }, key: randomKey() };
  save("unsent", [...saved(), move]);
  return deliver(move);
}

export function notifyUnplayed({ notation: move }, error) {
  if (error.name === "AbortError") return;
  const isLate = error.problem?.status === 409;
  notify(
    isLate
      ? t("The game moved on before your move {move} arrived.", { move })
      : t("Your move {move} was not played.", { move }),
  );
}

/** Send the moves that an earlier visit left unanswered. Each keeps its key, so none is played twice. */
export function resendMoves(onDelivered) {
  for (const move of saved()) deliver(move).then(onDelivered, (error) => notifyUnplayed(move, error));
}
