// How the operator's page names players and lengths of time.
/** @import { Player } from "../../shared/net/types.js" */

import { nameOf } from "../../shared/game/words.js";
import { playerName, tag } from "../../shared/players/players.js";
import { language, t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";

/** @typedef {Player & {erased: boolean}} Subject */
/** @typedef {"abuse" | "cheating" | "spam" | "other"} Cause */

/** @param {Subject} player */
export const subjectName = (player) =>
  player.erased
    ? [html`<bdi class="name">${nameOf(player)}</bdi>`, tag(t("admin.erased"))]
    : playerName(player);

/** @param {number} hours */
export function hoursText(hours) {
  const [unit, count] = hours % 24 ? ["hour", hours] : ["day", hours / 24];
  return count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}
