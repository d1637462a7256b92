// The service's colours and results, in words for players.

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const opponentOf = (color) => (color === "red" ? "white" : "red");

export const turnPrompt = (position) => (position.must_capture ? "You must capture." : "Your move.");

/** A game or a match that was abandoned with no winner is no draw: it counts for nobody. */
export const isVoid = ({ winner, reason }) => !winner && reason === "abandoned";

/** Why a game ended. Later releases may add reasons, which then go unexplained. */
export function reasonText({ winner, reason }) {
  const loser = capitalised(opponentOf(winner));
  const reasons = {
    no_pieces: `${loser} has no pieces left.`,
    no_moves: `${loser} has no move left.`,
    resigned: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    abandoned: winner ? `${loser} ran out of time too often.` : "The game was abandoned.",
    repetition: "The same position came up too often.",
    move_limit: "The limit on moves with no progress was reached.",
    forty_moves: "Forty moves passed with no capture or crowning.",
    agreed: "Both sides agreed.",
  };
  return reasons[reason] ?? "";
}

export function resultText(result) {
  if (isVoid(result)) return `No result. ${reasonText(result)}`;
  return `${result.winner ? `${capitalised(result.winner)} wins.` : "Draw."} ${reasonText(result)}`.trim();
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const reasonsText = (reasons) => reasons.map(({ text }) => text).join(" ");

export const goalText = ({ turn, goal }) => `${capitalised(turn)} to play and ${goal}.`;

export const HINT_WAIT = "Looking for the best move…";

/** The computer's levels, weakest first. */
export const LEVELS = ["beginner", "easy", "casual", "medium", "strong", "hard", "expert"];
