// Form controls. Most start as the player last left them.
import { html } from "../../shared/dom.js";
import { loadSaved, save } from "../storage.js";
import { t } from "../words.js";
import { notifyFailure } from "./notices.js";
import { newControls } from "./presses.js";

/** A row of radio buttons. `options` maps values to labels. */
export function segments(name, legend, options, chosen, onChoose) {
  const radios = Object.entries(options).map(([value, label]) => {
    const radio = html("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChoose(value),
    });
    return html("label", {}, radio, html("span", {}, label));
  });
  return html(
    "fieldset",
    { class: `${name}-choice` },
    html("legend", {}, legend),
    html("div", { class: "segments" }, radios),
  );
}

export function choiceField(name, legend, options, usual) {
  const saved = loadSaved(`choice.${name}`);
  const chosen = Object.hasOwn(options, saved) ? saved : usual;
  return segments(name, legend, options, chosen, (value) => save(`choice.${name}`, value));
}

/** A drop-down list. `options` are pairs of a value and its label. */
export function picker(label, options, chosen, onChoose, name) {
  const choices = options.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
  const select = html("select", { name, onchange: () => onChoose(select.value || null) }, choices);
  return html("label", { class: "field" }, label, select);
}

export function nameField() {
  const oninput = (event) => save("name", event.target.value);
  const attributes = { name: "name", maxlength: 100, autocomplete: "nickname", placeholder: t("Optional") };
  return html(
    "label",
    { class: "field" },
    t("Your name"),
    html("input", { ...attributes, value: loadSaved("name"), oninput }),
  );
}

/** The `name` field of a request, left out when the player gave none. A pasted tab would have it refused. */
export function named() {
  const name = loadSaved("name")
    ?.replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim();
  return name ? { name } : {};
}

/** A form that cannot be sent twice at once. `onSubmit` gets its values by name. */
export function actionForm(label, onSubmit, ...fields) {
  const submit = html("button", { class: "primary" }, label);
  const draw = () => submit.setAttribute("aria-disabled", !controls.ready);
  const controls = newControls(draw);
  const onsubmit = (event) => {
    event.preventDefault();
    controls.press(() => onSubmit(Object.fromEntries(new FormData(event.target))).catch(notifyFailure));
  };
  draw();
  return html("form", { onsubmit }, fields, submit);
}
