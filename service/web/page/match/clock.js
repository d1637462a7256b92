// The clocks.
import { html } from "../../shared/dom.js";
import { t } from "../words.js";

const URGENT_SECONDS = 10;

/** When the clock of a Match that has just arrived runs out, by this device's time, which may be far from true. */
export const deadlineOf = ({ game }) => game?.clock && Date.now() + game.clock.remaining_ms;

const secondsTo = (deadline) => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));

export const clockText = (deadline) => timeText(secondsTo(deadline));

function timeText(seconds) {
  const two = (value) => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${two(seconds % 60)}`
    : t("{hours} h {minutes}", { hours: Math.floor(minutes / 60), minutes: two(minutes % 60) });
}

export function clock(deadline) {
  const isUrgent = secondsTo(deadline) <= URGENT_SECONDS;
  return html("span", { class: `clock ${isUrgent ? "urgent" : ""}`, role: "timer" }, clockText(deadline));
}

/** A total time that is not running. */
export const stoppedClock = (ms) => html("span", { class: "clock stopped" }, timeText(Math.ceil(ms / 1000)));
