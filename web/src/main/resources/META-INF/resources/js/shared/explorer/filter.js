// The fields that narrow games to a player, their colour and a range of dates.

import { requestInSession } from "../identity/identity.js";
import { faultOf } from "../net/api.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { fieldOf, select } from "../widgets/widgets.js";

/** @typedef {{player: string, color: "" | "black" | "white", from: string, to: string}} Filter */

/** @type {Filter} */
export const NO_FILTER = { player: "", color: "", from: "", to: "" };

/** @type {{name: string}[]} */
let suggestions = [];
let asked = 0;

/**
 * The filter as parameters, without what is empty.
 * @type {(filter: Record<string, string>) => Record<string, string>}
 */
export const parametersOf = (filter) =>
  Object.fromEntries(Object.entries(filter).filter(([, value]) => value));

/**
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => unknown} change
 * @param {string} collection the one whose players to suggest, or ""
 * @param {boolean} [ownGames] whether a colour means something without a name
 */
export function filterFields({ player, color, from, to }, change, collection, ownGames = false) {
  /** @param {Event} event */
  const suggest = async (event) => {
    const turn = ++asked;
    const path = `/collections/${collection}/players?name=${encodeURIComponent(fieldOf(event).value)}`;
    const answer = collection ? await requestInSession("GET", path).catch(faultOf) : {};
    if (turn === asked) suggestions = answer.players ?? [];
    redraw();
  };
  /** @param {Event} event */
  const name = (event) => {
    const typed = fieldOf(event).value.trim();
    change(typed || ownGames ? { player: typed } : { player: "", color: "" });
  };
  /** @type {(field: "from" | "to", value: string) => unknown} */
  const date = (field, value) => html`<label class="field"><span>${t(`explorer.${field}`)}</span>
    <input placeholder="2024-05-31" .value=${value}
      @change=${(/** @type {Event} */ event) => change({ [field]: fieldOf(event).value.trim() })} /></label>`;
  return html`<div class="filter">
    <label class="field"><span>${t("explorer.player")}</span>
      <input list="known-players" autocomplete="off" autocapitalize="off" .value=${player}
        @focus=${suggest} @input=${suggest} @change=${name} /></label>
    <datalist id="known-players">${suggestions.map((each) => html`<option value=${each.name}></option>`)}</datalist>
    ${select({
      label: t("explorer.color"),
      options: /** @type {Filter["color"][]} */ (["", "black", "white"]),
      value: color,
      text: (each) => t(each ? `color.${each}` : "explorer.any"),
      onChange: (each) => change({ color: each }),
    })}
    ${date("from", from)}${date("to", to)}
  </div>`;
}
