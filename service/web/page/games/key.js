// The player's token, as a key that they can keep. With it, their games outlast this browser's storage.
import { button, html } from "../../shared/dom.js";
import { playerToken, save } from "../storage.js";
import { confirmChoice, openDialog } from "../ui/dialog.js";
import { mutedText } from "../ui/elements.js";
import { actionForm } from "../ui/fields.js";
import { copyable } from "../ui/sharing.js";

const TOKEN = "\\s*[\\w\\-]{32,128}\\s*";
const REPLACE = "This browser has games of its own, which only its present key can bring back.";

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
    if (!(await hasGames(client, token))) fault.textContent = "No games belong to that key. Check that it is complete.";
    else if (token === playerToken() || !(await hasGames(client))) take();
    else confirmChoice(REPLACE, { "Change keys": take }, client.signal, "danger", "Keep this key");
  };
  const input = html("input", { name: "key", required: true, pattern: TOKEN, autocomplete: "off" });
  const content = (close) => [
    mutedText("Keep this key somewhere private. It brings your games back on any browser."),
    copyable("Your key", playerToken()),
    actionForm("Use that key", restore, html("label", { class: "field" }, "Have a key already?", input), fault),
    button("Close", close, { autofocus: true }),
  ];
  openDialog("Keep your games", content, client.signal);
}
