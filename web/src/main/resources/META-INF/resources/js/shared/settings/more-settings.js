// The parts of the settings that no page needs until they are opened.
import { me } from "../identity/identity.js";
import { addTexts, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { daysOff, loadDaysOff } from "./days-off.js";

await addTexts("slow");

export { notifySettings, notifySwitch } from "./notifications.js";

/** @param {Event} event */
const load = (event) => /** @type {HTMLDetailsElement} */ (event.target).open && loadDaysOff();

export const daysOffSettings = () =>
  me().id
    ? html`<details @toggle=${load}><summary>${t("off")}</summary>${daysOff()}</details>`
    : nothing;

export { languageChoice } from "./language-choice.js";
