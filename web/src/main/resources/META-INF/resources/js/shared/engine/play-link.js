/** @import { Situation } from "./device.js" */
import { asSgf } from "../replay/links.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";

/**
 * Leads to a game on this device that starts from a position.
 * @param {Situation} situation
 */
export function playFromHere({ rule, size, stones, turn }) {
  const sgf = asSgf({ rule, size, setup: stones, moves: [] });
  const address = `/play#moves=${encodeURIComponent(sgf)}&turn=${turn}`;
  return html`<a class="button" href=${address}>${t("play-from-here")}</a>`;
}
