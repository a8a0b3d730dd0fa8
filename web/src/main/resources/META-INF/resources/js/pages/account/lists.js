// A player's devices, and the players whom they have blocked.
/** @import { Player } from "../../shared/net/types.js" */

import { requestInSession } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { playerName } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { ago, card } from "../../shared/widgets/cards.js";
import { askFirst } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button } from "../../shared/widgets/widgets.js";

/** @typedef {{id: string, device: string, seenAt: string | null, current: boolean}} Session */

/** @type {Remote<{sessions: Session[]}>} */
export const devices = new Remote(() => requestInSession("GET", "/sessions"));
/** @type {Remote<{players: Player[]}>} */
export const blocks = new Remote(() => requestInSession("GET", "/blocks"));

export const devicesCard = () =>
  card(
    "devices",
    t("devices"),
    devices.view(({ sessions }) => html`<ul class="rows">${sessions.map(deviceRow)}</ul>`),
  );

/** @param {Session} session */
function deviceRow({ id, device, seenAt, current }) {
  const seen = seenAt ? t("devices.seen", { when: ago(seenAt) }) : "";
  const act = async () => {
    await requestInSession("DELETE", `/sessions/${id}`).catch((error) => {
      if (faultOf(error).code !== "not-found") throw error;
    });
    await devices.load();
  };
  return html`<li>
    <div><bdi>${device || t("devices.unknown")}</bdi>
      <p class="hint">${current ? t("devices.current") : seen}</p></div>
    ${current ? nothing : askFirst({ id, label: t("devices.end"), text: t("devices.sure"), act })}
  </li>`;
}

export const blocksCard = () =>
  card(
    "blocks",
    t("blocks"),
    blocks.view(({ players }) =>
      players.length
        ? html`<ul class="rows" data-live>${players.map(blockRow)}</ul>`
        : html`<p class="empty">${t("blocks.empty")}</p>`,
    ),
  );

/** @param {Player} player */
function blockRow(player) {
  const unblock = () =>
    requestInSession("DELETE", `/blocks/${player.id}`).then(() => blocks.load(), complain);
  return html`<li><div>${playerName(player)}</div>${button(t("blocks.undo"), unblock)}</li>`;
}
