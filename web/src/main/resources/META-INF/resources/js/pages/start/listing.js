/** @import { Badge, Row } from "../../shared/players/game-rows.js" */
import { gameRows } from "../../shared/players/game-rows.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";

/**
 * A card that lists games. An empty list takes none.
 * @param {object} list
 * @param {"challenges" | "watch" | "mine" | "recent"} list.name
 * @param {Row[] | null} [list.games]
 * @param {(game: Row) => Badge} list.badge
 * @param {string} [list.trouble] why the games are not known, if the visitor needs to hear that
 * @param {unknown} [list.footer]
 */
export function listing({ name, games, trouble, badge, footer }) {
  if (!games?.length && !trouble) return nothing;
  /** @param {Row} game */
  const badgeOf = (game) => (game.gone ? { text: t("list.gone") } : badge(game));
  const look = { dated: name === "mine", boards: name !== "challenges" };
  const layout = name === "watch" || name === "recent" ? "gallery" : "";
  return html`<section class="listing card ${name} ${layout}" tabindex="-1" aria-labelledby="${name}-title">
    <h2 id="${name}-title">${t(`list.${name}`)}</h2>
    ${games?.length ? gameRows(games, badgeOf, look) : html`<p class="empty">${trouble}</p>`}${footer}
  </section>`;
}
