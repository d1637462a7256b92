// Where the player was on each screen in the browser's history, so that Back returns there.
import { isOnScreen } from "./links.js";
import { randomKey } from "./storage.js";

const places = new Map();
let place = {};

/** The place of the history's present entry: its `scroll`, and how many `items` its list had. */
export function enterPlace() {
  if (!history.state) history.replaceState(randomKey(), "");
  if (!places.has(history.state)) places.set(history.state, { scroll: 0, items: 0 });
  place = {};
  return places.get(history.state);
}

/** Once the screen has been drawn: scroll to its place, and keep track of it from then on. */
export function resumePlace(entered) {
  place = entered;
  if (place.scroll) scrollTo(0, place.scroll);
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => isOnScreen() && (place.scroll = scrollY));
