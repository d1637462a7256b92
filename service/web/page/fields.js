// Form controls that start as the player last left them.
import { html } from "../shared/dom.js";
import { loadSaved, save } from "./storage.js";
import { notifyFailure } from "./notices.js";

/** One of `options`, which maps values to labels. */
export function choiceField(name, legend, options, usual) {
  const saved = loadSaved(`choice.${name}`);
  const chosen = saved in options ? saved : usual;
  const radios = Object.entries(options).map(([value, label]) => {
    const onchange = () => save(`choice.${name}`, value);
    const radio = html("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return html("label", {}, radio, html("span", {}, label));
  });
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: "segments" }, radios));
}

export function nameField() {
  const oninput = (event) => save("name", event.target.value);
  const attributes = { name: "name", maxlength: 100, autocomplete: "nickname", placeholder: "Optional" };
  return html(
    "label",
    { class: "field" },
    "Your name",
    html("input", { ...attributes, value: loadSaved("name"), oninput }),
  );
}

/** The `name` field of a request, left out when the player gave none. */
export const named = (values) => (values.name?.trim() ? { name: values.name.trim() } : {});

/** A form that cannot be sent twice at once. `onSubmit` gets its values by name. */
export function actionForm(label, onSubmit, ...fields) {
  const submit = html("button", { class: "primary" }, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    await onSubmit(Object.fromEntries(new FormData(event.target))).catch(notifyFailure);
    submit.disabled = false;
  };
  return html("form", { onsubmit }, fields, submit);
}
