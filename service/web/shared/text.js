// Small facts about the service's documents, which need no translation.

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const opponentOf = (color) => (color === "red" ? "white" : "red");

/** A game or a match that was abandoned with no winner is no draw: it counts for nobody. */
export const isVoid = ({ winner, reason }) => !winner && reason === "abandoned";

export const sentences = (...texts) => texts.filter(Boolean).join(" ");

export const dotted = (parts) => parts.filter(Boolean).join(" · ");

export const reasonsText = (reasons) => sentences(...reasons.map(({ text }) => text));

/** The computer's levels, weakest first. */
export const LEVELS = ["beginner", "easy", "casual", "medium", "strong", "hard", "expert"];
