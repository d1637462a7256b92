// The player's record.
import { html } from "../../shared/dom.js";
import { LEVELS } from "../../shared/text.js";
import { levelName } from "../labels.js";
import { t, tc } from "../words.js";

const OUTCOMES = { wins: tc("tally", "Won"), draws: tc("tally", "Drawn"), losses: tc("tally", "Lost") };

const tile = (label, count) => html("div", {}, html("dt", {}, label), html("dd", {}, count));

function tallyRow(name, tally) {
  const cells = Object.keys(OUTCOMES).map((outcome) => html("td", {}, tally[outcome]));
  return tally.wins + tally.draws + tally.losses > 0 && html("tr", {}, html("th", { scope: "row" }, name), cells);
}

/** `me` is the service's Me document. */
export function recordCard({ games, by_level: byLevel, against_people: againstPeople, streak }) {
  const levels = Object.keys(byLevel).sort((one, other) => LEVELS.indexOf(one) - LEVELS.indexOf(other));
  const rows = [
    ...levels.map((level) => tallyRow(levelName(level), byLevel[level])),
    tallyRow(t("People"), againstPeople),
  ];
  const heads = [t("Against"), ...Object.values(OUTCOMES)].map((label) => html("th", { scope: "col" }, label));
  return html(
    "section",
    { class: "card record", "aria-label": t("Your record") },
    html(
      "dl",
      { class: "tiles" },
      Object.entries(OUTCOMES).map(([outcome, label]) => tile(label, games[outcome])),
    ),
    html("small", {}, t("Wins in a row: {current} now, {best} at best.", streak)),
    rows.some(Boolean) && html("table", { class: "summary" }, html("tr", {}, heads), rows),
  );
}
