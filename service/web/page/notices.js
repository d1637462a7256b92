// Messages that float over every screen, and the question asked before a step that cannot be undone.
import { button, html } from "../shared/dom.js";

const NOTICE_MS = 5000;
let noticeTimer;

export function notify(text) {
  const node = document.getElementById("notice");
  node.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (node.textContent = ""), NOTICE_MS);
}

/** For `catch`. Leaving a screen aborts its requests, which is no failure. */
export function notifyFailure(error) {
  if (error.name !== "AbortError") notify(error.message);
}

export function showConnectionStatus(text) {
  document.getElementById("connection").textContent = text ?? "";
}

/** `answers` maps each label to what it does. */
export function confirmChoice(question, answers, signal) {
  const close = (action) => () => {
    dialog.close();
    action?.();
  };
  const dialog = html(
    "dialog",
    { "aria-label": question, onclose: () => dialog.remove() },
    html("h2", {}, question),
    Object.entries(answers).map(([label, action]) => button(label, close(action), { class: "danger" })),
    button("Keep playing", close(), { autofocus: true }),
  );
  signal.addEventListener("abort", close());
  document.body.append(dialog);
  dialog.showModal();
}
