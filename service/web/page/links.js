// The page's addresses. They live in the fragment, so a reload or a bookmark returns to the same screen.
import { queryOf } from "../shared/http.js";

function link(path, values = {}) {
  // A fragment may hold these as they are, and a shared link reads better for it.
  const query = queryOf(values).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return query ? `#${path}?${query}` : `#${path}`;
}

export const matchLink = (id) => link(`match/${id}`);

export const roomLink = (code) => link(`room/${encodeURIComponent(code)}`);

export const seekLink = (terms) => link("seek", { ...terms, move_seconds: null });

export const reviewLink = (gameId, values) => link(gameId ? `review/${gameId}` : "review", values);

/** `bottom` is the colour at the bottom of the board. */
export const analysisLink = (values, bottom) =>
  link("analysis", { ...values, side: bottom === "white" ? bottom : null });

export const gamesLink = (values) => link("games", values);

export const leadersLink = (values) => link("leaders", values);

export const puzzlesLink = (filters) => link("puzzles", filters);

export const puzzleLink = (id, filters) => link(`puzzle/${id}`, filters);

export const wholeLink = (fragment) => new URL(fragment, location.href).href;

/** The fragment that belongs to the screen on show. */
let current = null;

/** The address in the bar, as `#name/key?query`. The screen for it is about to be shown. */
export function readAddress() {
  current = location.hash;
  const [path, query] = location.hash.slice(1).split("?");
  const [name, key = ""] = path.split("/");
  // Unlike decodeURIComponent, this reads a link that was cut off in mid-escape.
  const decoded = new URLSearchParams(`key=${key}`).get("key");
  return { name, key: decoded, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** Keep the address in step with the screen, without leaving the screen. */
export function noteAddress(fragment) {
  // The bar changes a moment before the screen does, and the old screen must not change it back.
  if (location.hash !== current || fragment === current) return;
  try {
    history.replaceState(null, "", fragment);
    current = location.hash;
  } catch {
    // Browsers refuse when a held arrow key asks too often. A later step catches up.
  }
}
