// How a player is shown, wherever that is.
/** @import { Player, Rating } from "../net/types.js" */

import { nameOf } from "../game/words.js";
import { me } from "../identity/identity.js";
import { addTexts, LANGUAGES, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { toast } from "../widgets/notices.js";
import { iconButton } from "../widgets/widgets.js";

/** A name that a guest is given, which says what they are by itself. */
const isGiven = (/** @type {string} */ name) =>
  Object.values(LANGUAGES).some(
    ({ guest }) => guest.replace("{number}", name.match(/\d{4}/)?.[0] ?? "0") === name,
  );

/** @param {string} username */
export const profilePath = (username) => `/@/${encodeURIComponent(username)}`;

/**
 * An account's name links to its profile. A guest's has a mark beside it, which no name can imitate
 * or push out of sight.
 * @param {Player | null} player
 */
export function playerName(player) {
  const name = html`<bdi class="name">${nameOf(player)}</bdi>`;
  if (!player?.name || player.computer) return name;
  if (!player.username) return isGiven(player.name) ? name : [name, tag(t("player.guest"))];
  const link = html`<a class="profile-link" data-id=${player.id}
    href=${profilePath(player.username)}>${name}</a>`;
  return player.bot ? [link, tag(t("player.bot"))] : link;
}

/**
 * The style sheet writes the label, so that it is not copied along with a name.
 * @param {string} label
 */
export const tag = (label) => html`<span class="tag" data-label=${label}></span>`;

/** @param {Rating} rating */
export const ratingText = ({ rating, provisional }) =>
  `${Math.round(rating)}${provisional ? "?" : ""}`;

/**
 * Opens the dialog that blocks and reports, which is fetched only now.
 * @param {Player} player
 * @param {string} [gameId]
 */
export const blockOrReport = (player, gameId) =>
  Promise.all([import("../safety/dialog.js"), addTexts("safety")]).then(
    ([dialog]) => dialog.open(player, gameId),
    () => toast(t("safety.unloaded")),
  );

/** @type {(player: Player | null, gameId: string) => unknown} */
export const flagButton = (player, gameId) =>
  player?.name && !player.computer && player.id !== me().id
    ? iconButton("flag", t("safety.open", { name: player.name }), () =>
        blockOrReport(player, gameId),
      )
    : nothing;
