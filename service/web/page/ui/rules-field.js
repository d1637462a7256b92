// Choosing the rules, with a few lines on any but the usual ones.
import { html } from "../../shared/dom.js";
import { rulesOfOption } from "../../shared/rules.js";
import { RULE_OPTIONS } from "../labels.js";
import { inLanguage, t } from "../words.js";
import { picker } from "./fields.js";

const FLYING_NOTE = t("English draughts, but kings slide and capture from any distance.");

/** The field, and the note that goes under its row. */
export function rulesField(client, chosen, onChoose) {
  const note = html("small", { class: "rules-note", "aria-live": "polite" });
  const describe = async (option) => {
    const { variant, flying_kings: flying } = rulesOfOption((chosen = option));
    note.textContent = flying ? FLYING_NOTE : "";
    const ruleSets = variant && (await client.lookUp("variants", inLanguage).catch(() => null));
    if (ruleSets && chosen === option)
      note.textContent = ruleSets.items.find(({ name }) => name === variant).description;
  };
  const choose = (option) => {
    onChoose(option);
    describe(option);
  };
  describe(chosen);
  return [picker(t("Rules"), Object.entries(RULE_OPTIONS), chosen, choose, "rules"), note];
}
