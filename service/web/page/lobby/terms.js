// The terms of a game, as fields of a form and as the service's settings.
import { rulesOf, rulesOfOption } from "../../shared/rules.js";
import { RULE_OPTIONS, lengthOfMatch, moveTimeText } from "../labels.js";
import { loadSaved, save } from "../storage.js";
import { choiceField, picker } from "../ui/fields.js";
import { rulesField } from "../ui/rules-field.js";
import { t, tc } from "../words.js";

const MOVE_SECONDS = 45;
const TOTAL_TIMES = ["1+0", "3+2", "5+3", "10+5", "15+10"];

/** `make` is given the option to start with, and what to do with a choice. */
function remembered(name, options, usual, make) {
  const saved = loadSaved(`choice.${name}`);
  return make(options.includes(saved) ? saved : usual, (option) => save(`choice.${name}`, option));
}

export const lengthField = () =>
  choiceField("length", t("Length"), { single: lengthOfMatch(null), series: lengthOfMatch(3) }, "single");

export const ratedField = (form) => choiceField(`${form}-rated`, t("Rated"), { no: t("No"), yes: t("Yes") }, "no");

export const savedRulesField = (client) =>
  remembered("rules", Object.keys(RULE_OPTIONS), "english", (...choice) => rulesField(client, ...choice));

/** Each form remembers its own clock. */
export function clockField(form, usual, mayBeNone = true) {
  const options = [
    ...(mayBeNone ? [["none", tc("clock", "None")]] : []),
    ["timed", moveTimeText(MOVE_SECONDS)],
    ...TOTAL_TIMES.map((time) => [time, time]),
  ];
  const values = options.map(([value]) => value);
  return remembered(`${form}-clock`, values, usual, (...choice) => picker(t("Clock"), options, ...choice, "clock"));
}

function clockOf(option) {
  const [minutes, increment] = option.split("+").map(Number);
  if (minutes) return { clock_seconds: 60 * minutes, increment_seconds: increment };
  return { move_seconds: option === "none" ? 0 : MOVE_SECONDS };
}

export const termsOf = (values, form) => ({
  ...rulesOfOption(values.rules),
  ...clockOf(values.clock),
  ...(values.length === "series" && { first_to: 3 }),
  ...(values[`${form}-rated`] === "yes" && { rated: true }),
});

/** The terms of a seek, from its address. */
export function seekTerms(query) {
  const total = Number(query.clock_seconds);
  return {
    first_to: Number(query.first_to) || null,
    ...rulesOf(query),
    ...(total ? { clock_seconds: total, increment_seconds: Number(query.increment_seconds) || 0 } : clockOf("timed")),
    ...(query.rated === "true" && { rated: true }),
  };
}
