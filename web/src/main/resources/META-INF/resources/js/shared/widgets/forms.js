// Forms of several fields, and buttons that ask before they act.
import { faultOf } from "../net/api.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { press } from "../view/presses.js";
import { afterDraw, focusOn, redraw } from "../view/screen.js";
import { complain } from "./notices.js";
import { button, question } from "./widgets.js";

/** @type {Map<string, import("../net/types.js").Fault>} why each form's last request failed */
const faults = new Map();
/** The id of the button whose question is open. */
let asking = "";

/**
 * @typedef {object} Form
 * @property {string} id
 * @property {unknown} fields
 * @property {string} label of its button
 * @property {(values: Record<string, string>) => Promise<unknown> | void} send by the fields' names
 * @property {"primary" | "danger"} [kind]
 * @property {Record<string, string>} [fieldOfCode] the field that each of the server's codes is about
 */

/**
 * A form that keeps what was typed when its request fails, and says why until it is edited.
 * @param {Form} form
 */
export function form({ id, fields, label, send, kind = "primary", fieldOfCode = {} }) {
  const fault = faults.get(id);
  const forgetFault = () => faults.delete(id) && redraw();
  /** @param {HTMLFormElement} element */
  const run = async (element) => {
    forgetFault();
    try {
      await send(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
    } catch (error) {
      const refusal = faultOf(error);
      faults.set(id, refusal);
      afterDraw(() => focusOn(`#${id} [name=${fieldOfCode[refusal.code]}]`));
    }
    redraw();
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    press(event, () => run(/** @type {HTMLFormElement} */ (event.target)));
  };
  return html`<form id=${id} class="stack" method="post" @submit=${submit} @input=${forgetFault}
    @reset=${forgetFault}>
    ${fields}
    ${fault ? html`<p class="warning" role="alert">${explain(fault)}</p>` : nothing}
    <button class=${kind} data-id=${label}>${label}</button>
  </form>`;
}

/**
 * A button that gives way to a question, and acts once that is answered.
 * @param {{id: string, label: string, text: string, act: () => Promise<unknown>}} deed
 */
export function askFirst({ id, label, text, act }) {
  if (asking !== id) return button(label, () => ask(id));
  const confirm = () => act().then(() => ask(""), complain);
  return html`<div class="asking">${question(
    text,
    button(label, confirm, { kind: "danger" }),
    button(t("cancel"), () => ask("")),
  )}</div>`;
}

/** @param {string} id */
function ask(id) {
  asking = id;
  afterDraw(() => focusOn(".asking button:last-of-type"));
}
