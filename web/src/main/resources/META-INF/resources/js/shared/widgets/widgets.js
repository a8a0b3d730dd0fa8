// Small controls that every page uses.
/** @import { IconName } from "./icons.js" */
/** @import { Color } from "../net/types.js" */

import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { guardPresses, press } from "../view/presses.js";
import { icon } from "./icons.js";

/**
 * A button is only ever marked as disabled, so that it keeps the keyboard's focus.
 * @param {string} label
 * @param {() => unknown} onPress if it gives a promise, the button waits for that
 * @param {{kind?: "primary" | "danger" | "quiet", disabled?: boolean, id?: string}} [look] `id`
 *   names what it acts on, if that can change while the label stays
 */
export const button = (label, onPress, { kind, disabled, id = "" } = {}) =>
  html`<button type="button" class=${kind ?? ""} data-id=${label + id} aria-disabled=${!!disabled}
    @click=${(/** @type {Event} */ event) => press(event, onPress)}>${label}</button>`;

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onPress
 */
export const iconButton = (name, label, onPress, disabled = false) =>
  html`<button type="button" class="quiet square" aria-label=${label} title=${label}
    aria-disabled=${disabled} @click=${(/** @type {Event} */ event) => press(event, onPress)}
    >${icon(name)}</button>`;

/** @type {(text: string, ...answers: unknown[]) => unknown} */
export const question = (text, ...answers) =>
  html`<div class="question" role="group" aria-label=${text}>
    <p>${text}</p><div class="row">${answers}</div>
  </div>`;

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange, disabled = false) {
  /** @param {Event} event */
  const change = (event) => {
    // The box shows what is in force, and the next drawing says whether that has changed.
    fieldOf(event).checked = checked;
    onChange(!checked);
  };
  return html`<label class="checkbox">
    <input type="checkbox" .checked=${checked} ?disabled=${disabled} @change=${change} />${label}
  </label>`;
}

/**
 * @template {string | number} T
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} [name] of a group of radio buttons whose label changes
 * @property {readonly T[]} options
 * @property {T} value
 * @property {(option: T) => unknown} text
 * @property {(option: T) => unknown} onChange
 */

/**
 * Radio buttons that look like one row of buttons.
 * @template {string | number} T
 * @param {Choice<T>} choice
 */
export const segments = (
  { label, name = label, options, value, text, onChange },
  kind = "segments",
) =>
  html`<fieldset class=${kind}>
    <legend>${label}</legend>
    <div>
      ${options.map(
        (option) => html`<label>
          <input type="radio" name=${name} .checked=${option === value}
            @change=${() => onChange(option)} /><span>${text(option)}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;

/**
 * @template {string | number} T
 * @param {Choice<T>} choice
 */
export function select({ label, options, value, text, onChange }) {
  /** @param {Event} event */
  const pick = (event) => {
    const picked = options[Number(fieldOf(event).value)];
    // The list shows what is in force, and the next drawing says whether that is the pick.
    fieldOf(event).value = String(options.indexOf(value));
    onChange(picked);
  };
  /** @type {(option: T, i: number) => unknown} */
  const item = (option, i) =>
    html`<option value=${i} .selected=${option === value}>${text(option)}</option>`;
  return html`<label class="field"><span>${label}</span>
    <select @change=${pick}>${options.map(item)}</select>
  </label>`;
}

/**
 * A modal dialog, which openDialog shows. Closing it puts its forms back to what is in force.
 * @param {string} id
 * @param {string} title
 * @param {unknown} body
 */
export function dialog(id, title, body, onClose = () => {}) {
  const closed = () => {
    for (const form of dialogById(id).querySelectorAll("form")) form.reset();
    onClose();
    guardPresses();
  };
  return html`<dialog id=${id} aria-labelledby="${id}-title" @close=${closed}>
    <div class="dialog-head">
      <h2 id="${id}-title">${title}</h2>
      ${iconButton("close", t("close"), () => dialogById(id).close())}
    </div>
    ${body}
  </dialog>`;
}

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id));

/** @param {string} id */
export const openDialog = (id) => dialogById(id).showModal();

/** @param {Color | "random"} color */
export const chip = (color) =>
  html`<span class="chip ${color}" role="img" aria-label=${t(`color.${color}`)}></span>`;

/** @param {string} text */
export const waiting = (text) => html`<p class="waiting"><span class="spinner"></span>${text}</p>`;

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * A submit handler for a form with one text field.
 * @param {(field: HTMLInputElement) => unknown} use if it gives a promise, the form waits for that
 */
export const onSubmit = (use) => (/** @type {Event} */ event) => {
  event.preventDefault();
  const field = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
  if (field) press(event, () => use(field));
};
