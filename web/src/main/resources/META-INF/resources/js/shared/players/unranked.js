import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";

/**
 * @typedef {object} Ranking
 * @property {("bot" | "provisional" | "few-opponents" | "inactive")[]} unranked
 * @property {number} opponents
 * @property {number} opponentsNeeded
 */

/**
 * Why a player is not on a leaderboard, if they are not.
 * @param {string} lead
 * @param {Ranking} ranking
 */
export const whyUnranked = (lead, { unranked, opponents, opponentsNeeded }) =>
  unranked.length
    ? html`<p class="hint unranked"><b>${lead}</b>
        ${unranked.map((why) => t(`unranked.${why}`, { opponents, opponentsNeeded })).join(" ")}
        ${unranked.includes("few-opponents") ? html`<progress max=${opponentsNeeded} value=${opponents} aria-hidden="true"></progress>` : nothing}</p>`
    : nothing;
