// Messages that float at the foot of the screen, clear of its clock and its controls.
import { failureText, retryText, t } from "../words.js";

const NOTICE_MS = 6000;
let noticeTimer;

const write = (id, text) => (document.getElementById(id).textContent = text ?? "");

export const clearNotice = () => write("notice");

export function notify(text) {
  write("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}

/** For `catch`. Leaving a screen aborts its requests, which is no failure. */
export function notifyFailure(error, texts) {
  if (error.name !== "AbortError") notify(failureText(error, texts));
}

export const showConnectionStatus = (trouble) => write("connection", retryText(trouble));

export const showUnsentStatus = (trouble) => write("unsent", trouble && t("Your move is not sent yet. Trying again…"));
