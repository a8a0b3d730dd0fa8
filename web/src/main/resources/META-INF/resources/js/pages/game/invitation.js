// What lies on the board while a game waits for its second player.
/** @import { Game } from "../../shared/net/types.js" */

import { signInPath } from "../../shared/frame/frame.js";
import { mySeat, nameOf, swapsColors, termsText } from "../../shared/game/words.js";
import { me, requestAsMe } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { complain } from "../../shared/widgets/notices.js";
import { copyButton, qrCode, shareButton } from "../../shared/widgets/sharing.js";
import { button, fieldOf } from "../../shared/widgets/widgets.js";

/**
 * @param {Game} game
 * @param {import("../../shared/net/types.js").Presence} presence
 */
export function invitation(game, presence) {
  const { opponent } = game;
  const card = () => {
    if (opponent && opponent.id !== me().id)
      return html`<h2>${t("invite.asked", { name: nameOf(opponent) })}</h2><p>${termsText(game)}</p>`;
    return mySeat(game) ? toSend(game) : toAccept(game, presence.black || presence.white);
  };
  return html`<div class="invitation card">${card()}</div>`;
}

/** @param {Game} game */
function toSend(game) {
  const url = `${location.origin}/g/${game.id}`;
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return html`
    <h2>${t("invite.title")}</h2>
    ${qrCode(url)}
    <input readonly aria-label=${t("invite.link")} .value=${url}
      @focus=${(/** @type {Event} */ event) => fieldOf(event).select()} />
    <div class="row">${copyButton(t("invite.copy"), url, "primary")}${shareButton(url)}</div>
    <p class="hint">${t(onlyHere ? "invite.local" : game.listed ? "invite.listed" : "invite.hint")}</p>`;
}

/** @type {(game: Game, hostIsHere: boolean) => unknown} */
function toAccept(game, hostIsHere) {
  const { black, white } = game.players;
  const color = black ? "white" : "black";
  const join = () => requestAsMe("POST", `/games/${game.id}/join`).catch(complain);
  const signIn = html`<a class="button primary" href=${signInPath()}>${t("invite.sign-in")}</a>`;
  return html`
    <h2>${t("invite.from", { name: nameOf(black ?? white) })}</h2>
    <p>${termsText(game)}</p>
    <p class="hint about-rule">${t(`rule.${game.rule}.about`)}</p>
    <p>${t(swapsColors(game.opening) ? "invite.swaps" : `news.you.${color}`)}</p>
    ${hostIsHere || !game.clock?.initialSeconds ? "" : html`<p class="warning">${t("invite.away")}</p>`}
    ${game.rated && !me().username ? signIn : button(t("invite.join"), join, { kind: "primary" })}`;
}
