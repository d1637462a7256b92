// Dialogs. Each belongs to something on the screen, and closes when that has gone.
import { html } from "../../shared/dom.js";
import { t } from "../words.js";
import { buttonRow } from "./cards.js";

/** Show the nodes that `content(close)` gives, until they close the dialog or `signal` aborts. */
export function openDialog(title, content, signal) {
  if (signal.aborted) return;
  const close = () => dialog.close();
  const onclose = () => {
    signal.removeEventListener("abort", close);
    dialog.remove();
  };
  const dialog = html("dialog", { "aria-label": title, onclose }, html("h2", {}, title), content(close));
  signal.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
}

/** Ask before a step that cannot be undone. `answers` maps each label to what it does. */
export function confirmChoice(question, answers, signal, tone = "danger", refusal = t("Keep playing")) {
  const content = (close) => {
    const choose = (action) => () => {
      close();
      action();
    };
    return buttonRow((controls) => [
      Object.entries(answers).map(([label, action]) => controls.button(label, choose(action), { class: tone })),
      controls.button(refusal, close, { autofocus: true }),
    ]);
  };
  openDialog(question, content, signal);
}
