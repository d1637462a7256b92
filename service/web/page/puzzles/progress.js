// Which puzzles this browser has solved, or has seen the solution of, and which to offer it.
import { loadSaved, save } from "../storage.js";

const PAGE_SIZE = 100;

export const solvedIds = () => new Set(loadSaved("solved") ?? []);

export const revealedIds = () => new Set(loadSaved("revealed") ?? []);

export const noteSolved = ({ id }) => save("solved", [...solvedIds().add(id)]);

export const noteRevealed = ({ id }) => save("revealed", [...revealedIds().add(id)]);

/** The list keeps one order for a day, so going back to it finds the puzzles where they were. */
export const shuffleSeed = () => Math.floor(Date.now() / 86400000);

/** An unsolved puzzle that fits `filters`, other than the one with `id`, if there is one. */
export async function nextPuzzle(client, filters, id) {
  const query = { ...filters, limit: PAGE_SIZE, seed: Math.floor(Math.random() * 2 ** 31) };
  const passed = solvedIds().add(id);
  for (let cursor; cursor !== null;) {
    const page = await client.get("puzzles", { ...query, cursor });
    const found = page.items.find((puzzle) => !passed.has(puzzle.id));
    if (found) return found;
    cursor = page.next_cursor;
  }
  return null;
}
