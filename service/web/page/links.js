// The page's addresses. They live in the fragment, so a reload or a bookmark returns to the same screen.
import { queryOf } from "../shared/http.js";

function link(path, values = {}) {
  // A fragment may hold these as they are, and a shared link reads better for it.
  const query = queryOf(values).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return query ? `#${path}?${query}` : `#${path}`;
}

export const matchLink = (id) => link(`match/${id}`);

/** An invitation has the match's id as `watch`, for whoever comes too late to play. */
export const roomLink = (code, values) => link(`room/${encodeURIComponent(code)}`, values);

export const seekLink = (terms) => link("seek", { ...terms, move_seconds: null });

export const reviewLink = (gameId, values) => link(gameId ? `review/${gameId}` : "review", values);

/** `bottom` is the colour at the bottom of the board. */
export const sideOf = (bottom) => ({ side: bottom === "white" ? bottom : null });

export const analysisLink = (values, bottom) => link("analysis", { ...values, ...sideOf(bottom) });

export const gamesLink = (values) => link("games", values);

export const leadersLink = (values) => link("leaders", values);

export const puzzlesLink = (filters) => link("puzzles", filters);

export const puzzleLink = (id, filters) => link(`puzzle/${id}`, filters);

export const wholeLink = (fragment) => new URL(fragment, location.href).href;

/** The fragment that belongs to the screen on show. */
let current = null;

/** The bar changes a moment before the screen does. */
export const isOnScreen = () => location.hash === current;

/** The parts of `#name/key?query`. */
export function partsOf(fragment) {
  const [path, query] = fragment.slice(1).split("?");
  const [name, key = ""] = path.split("/");
  // Unlike decodeURIComponent, this reads a link that was cut off in mid-escape.
  const decoded = new URLSearchParams(`key=${key}`).get("key");
  return { name, key: decoded, query: Object.fromEntries(new URLSearchParams(query?.replace(/\/+$/, ""))) };
}

/** The parts of a link to this page that someone has pasted. Null for any other text. */
export function partsOfPasted(text) {
  const fragment = /^\s*(?:https?:\S*?)?(#\w\S*)\s*$/.exec(text)?.[1];
  return fragment ? partsOf(fragment) : null;
}

/** The address in the bar. The screen for it is about to be shown. */
export function readAddress() {
  current = location.hash;
  return partsOf(current);
}

/** Keep the address in step with the screen, without leaving it. With `isNew`, Back returns to the address before. */
export function noteAddress(fragment, isNew = false) {
  if (!isOnScreen() || fragment === current) return;
  try {
    if (isNew) history.pushState(null, "", fragment);
    else history.replaceState(history.state, "", fragment);
    current = location.hash;
  } catch {
    // Browsers refuse when a held arrow key asks too often. A later step catches up.
  }
}
