// The three ways to start a game.
import { html } from "../../shared/dom.js";
import { LEVELS, opponentOf } from "../../shared/text.js";
import { COLOR_NAMES, levelName } from "../labels.js";
import { matchLink, partsOfPasted, roomLink, seekLink } from "../links.js";
import { mutedText } from "../ui/elements.js";
import { actionForm, choiceField, nameField, named } from "../ui/fields.js";
import { t } from "../words.js";
import { clockField, lengthField, ratedField, savedRulesField, termsOf } from "./terms.js";

const LEVEL_NOTES = {
  beginner: t("A first opponent, who often overlooks a capture."),
  easy: t("Sees plain captures, and walks into shots."),
  casual: t("Plays simple shots, and still falls for them."),
  medium: t("Sees simple shots coming, but not deep ones."),
  strong: t("Has a feel for position, but can be hasty."),
  hard: t("A sound club player, but no endgame expert."),
  expert: t("The full engine, with exact endings."),
  adaptive: t("The level that is nearest to your rating."),
};

const pairs = (...fields) => html("div", { class: "pairs" }, fields);
const colorField = () => choiceField("color", t("Your pieces"), COLOR_NAMES, "red");

function levelField() {
  const options = Object.fromEntries([...LEVELS, "adaptive"].map((level) => [level, levelName(level)]));
  const field = choiceField("level", t("Level"), options, "medium");
  const note = html("small", { "aria-live": "polite" });
  const describe = () => (note.textContent = LEVEL_NOTES[field.querySelector(":checked").value]);
  field.addEventListener("change", describe);
  field.append(note);
  describe();
  return field;
}

export function computerForms(client) {
  const start = async (values) => {
    const computer = opponentOf(values.color);
    const first = values.first === "you" ? values.color : computer;
    const settings = { ...termsOf(values, "computer"), first, [computer]: { computer: values.level } };
    const made = await client.post(settings.first_to ? "matches" : "games", settings);
    location.hash = matchLink(made.match_id ?? made.id);
  };
  const firstField = choiceField("first", t("First move"), { you: t("You"), computer: t("Computer") }, "you");
  const form = actionForm(
    t("Start game"),
    start,
    levelField(),
    pairs(colorField(), firstField, lengthField(), savedRulesField(client)),
  );
  // These come last, so that the button is in view on a small phone.
  form.append(pairs(clockField("computer", "none"), ratedField("computer")));
  return form;
}

export function onlineForms(client) {
  const seek = async (values) => (location.hash = seekLink(termsOf(values, "online")));
  const note = mutedText(t("You meet the next player who picks the same terms."));
  return actionForm(
    t("Find an opponent"),
    seek,
    nameField(),
    pairs(clockField("online", "timed", false), ratedField("online"), lengthField(), savedRulesField(client)),
    note,
  );
}

export function friendForms(client) {
  const open = async (values) => {
    const room = await client.post("rooms", { ...named(), ...termsOf(values), color: values.color });
    location.hash = roomLink(room.room_code);
  };
  const terms = pairs(colorField(), clockField("friend", "timed"), lengthField(), savedRulesField(client));
  return [actionForm(t("Create a room"), open, nameField(), terms), codeForm()];
}

export function codeForm() {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const code = html("input", {
    name: "code",
    required: true,
    pattern: ".*\\S.*",
    placeholder: t("6 characters"),
    ...typing,
  });
  // People paste the whole invitation as often as the code.
  const find = async (values) => {
    const { key, query } = partsOfPasted(values.code) ?? { key: values.code.trim().replace(/\/+$/, "") };
    location.hash = roomLink(key, query);
  };
  const form = actionForm(t("Join"), find, html("label", { class: "field" }, t("Have a room code?"), code));
  form.className = "inline";
  return form;
}
