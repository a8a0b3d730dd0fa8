// The dialog that blocks and reports a player.
/** @import { Player } from "../net/types.js" */

import { me, requestAsMe, requestInSession } from "../identity/identity.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { afterDraw, focusOn, overlay, redraw } from "../view/screen.js";
import { form } from "../widgets/forms.js";
import { Remote } from "../widgets/remote.js";
import { dialog, openDialog } from "../widgets/widgets.js";

const REASONS = /** @type {const} */ (["abuse", "cheating", "name", "spam", "other"]);
const LONGEST_TEXT = 500;

/** @type {Remote<{players: Player[]}>} */
const blocks = new Remote(async () =>
  me().id ? requestInSession("GET", "/blocks") : { players: [] },
);
let reported = false;

/**
 * @param {Player} player
 * @param {string} [gameId] the game whose chat goes with a report
 */
export function open(player, gameId) {
  reported = false;
  blocks.replace();
  overlay.view = () =>
    dialog("safety", t("safety.open", { name: player.name }), [
      reportPart(player, gameId),
      blockPart(player),
    ]);
  afterDraw(() => openDialog("safety"));
}

/** @param {Player} player */
const blockPart = (player) =>
  blocks.view(({ players }) => {
    const blocked = players.some(({ id }) => id === player.id);
    return form({
      id: "block",
      fields: html`<p class="hint" role="status">${t(blocked ? "block.done" : "block.about")}</p>`,
      label: t(blocked ? "block.undo" : "block"),
      kind: "danger",
      send: async () => {
        await requestAsMe(blocked ? "DELETE" : "PUT", `/blocks/${player.id}`);
        blocks.value = { players: blocked ? [] : [player] };
        redraw();
      },
    });
  });

/** @type {(player: Player, gameId?: string) => unknown} */
function reportPart(player, gameId) {
  if (reported)
    return html`<p id="reported" class="question" tabindex="-1">${t("report.done")}</p>`;
  const fields = html`
    <label class="field"><span>${t("report.reason")}</span>
      <select name="reason" required>
        <option value="">${t("report.pick")}</option>
        ${REASONS.map((reason) => html`<option value=${reason}>${t(`report.${reason}`)}</option>`)}
      </select>
    </label>
    <label class="field"><span>${t("report.text")}</span>
      <textarea name="text" rows="2" maxlength=${LONGEST_TEXT}></textarea>
    </label>
    <p class="hint">${t(gameId ? "report.about.game" : "report.about")}</p>`;
  return form({
    id: "report",
    fields,
    label: t("report.send"),
    send: async ({ reason, text }) => {
      const body = { playerId: player.id, reason, gameId, text: text.trim() || undefined };
      await requestAsMe("POST", "/reports", { body });
      reported = true;
      afterDraw(() => focusOn("#reported"));
    },
  });
}
