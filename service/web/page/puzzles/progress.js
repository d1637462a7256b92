// Which puzzles this browser has solved, and which to offer it.
import { loadSaved, save } from "../storage.js";

export const solvedIds = () => new Set(loadSaved("solved") ?? []);

/** For a board's `checkers-solved`. */
export function noteSolved({ detail }) {
  save("solved", [...solvedIds().add(detail.puzzle.id)]);
}

/** The list keeps one order for a day, so going back to it finds the puzzles where they were. */
export const shuffleSeed = () => Math.floor(Date.now() / 86400000);

/** A puzzle that fits `filters`, other than the one with `id`. It is an unsolved one, if a page of them has any. */
export async function nextPuzzle(client, filters, id) {
  const { items } = await client.get("puzzles", { ...filters, limit: 20, seed: Math.floor(Math.random() * 2 ** 31) });
  const solved = solvedIds();
  const others = items.filter((puzzle) => puzzle.id !== id);
  return others.find((puzzle) => !solved.has(puzzle.id)) ?? others[0];
}
