// Messages that float over every screen.
import { failureText } from "../../shared/failures.js";

const NOTICE_MS = 6000;
let noticeTimer;

export function notify(text) {
  const node = document.getElementById("notice");
  node.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (node.textContent = ""), NOTICE_MS);
}

/** For `catch`. Leaving a screen aborts its requests, which is no failure. */
export function notifyFailure(error, texts) {
  if (error.name !== "AbortError") notify(failureText(error, texts));
}

export function showConnectionStatus(text) {
  document.getElementById("connection").textContent = text ?? "";
}
