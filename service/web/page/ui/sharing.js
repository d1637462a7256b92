// Handing a link to someone else.
import { button, html } from "../../shared/dom.js";
import { t } from "../words.js";
import { actionRow } from "./elements.js";

/** A field that shows `text`, and a button that copies it. The button says how that went. */
export function copyable(label, text, ...moreButtons) {
  const attributes = { readonly: true, "aria-label": label, onfocus: () => field.select() };
  const field = text.includes("\n")
    ? html("textarea", { ...attributes, rows: 1, wrap: "off" }, text)
    : html("input", { ...attributes, value: text });
  const copy = async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
      currentTarget.textContent = t("Copied");
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      field.focus();
      currentTarget.textContent = t("Selected");
    }
  };
  const copyButton = button(t("Copy"), copy, { class: "primary", "aria-live": "polite" });
  return html("div", { class: "copyable" }, field, actionRow(copyButton, moreButtons));
}

export function sharedLink(label, url, title) {
  // It is refused when the player closes the share sheet, which needs no message.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return copyable(label, url, "share" in navigator && button(t("Send"), share));
}
