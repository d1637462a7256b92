// The player's token, as a key that they can keep. With it, their games outlast this browser's storage.
import { button, html } from "../../shared/dom.js";
import { playerToken, save } from "../storage.js";
import { confirmChoice, openDialog } from "../ui/dialog.js";
import { mutedText } from "../ui/elements.js";
import { actionForm } from "../ui/fields.js";
import { copyable } from "../ui/sharing.js";
import { t } from "../words.js";

const TOKEN = "\\s*[\\w\\-]{32,128}\\s*";
const REPLACE = t("This browser has games of its own, which only its present key can bring back.");

async function hasGames(client, token) {
  const { items } = await client.get("matches", { limit: 1 }, { token });
  return items.length > 0;
}

export function openKey(client) {
  const fault = html("p", { class: "fault", role: "alert" });
  const restore = async (values) => {
    const token = values.key.trim();
    const take = () => {
      save("token", token);
      location.reload();
    };
    if (!(await hasGames(client, token)))
      fault.textContent = t("No games belong to that key. Check that it is complete.");
    else if (token === playerToken() || !(await hasGames(client))) take();
    else confirmChoice(REPLACE, { [t("Change keys")]: take }, client.signal, "danger", t("Keep this key"));
  };
  const input = html("input", { name: "key", required: true, pattern: TOKEN, autocomplete: "off" });
  const content = (close) => [
    mutedText(t("Keep this key somewhere private. It brings your games back on any browser.")),
    copyable(t("Your key"), playerToken()),
    actionForm(t("Use that key"), restore, html("label", { class: "field" }, t("Have a key already?"), input), fault),
    button(t("Close"), close, { autofocus: true }),
  ];
  openDialog(t("Keep your games"), content, client.signal);
}
