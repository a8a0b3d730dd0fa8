/** @import { Badge, Row } from "../../shared/players/game-rows.js" */
import { gameRows } from "../../shared/players/game-rows.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { waiting } from "../../shared/widgets/widgets.js";

/**
 * A card that lists games.
 * @param {object} list
 * @param {"challenges" | "watch" | "mine"} list.name
 * @param {Row[] | null} list.games null until they are known
 * @param {string} list.trouble why they are not known, if it is not for lack of time
 * @param {(game: Row) => Badge} list.badge
 * @param {string} [list.note] beside the title
 * @param {unknown} [list.footer]
 */
export function listing({ name, games, trouble, badge, note, footer }) {
  /** @param {Row} game */
  const badgeOf = (game) => (game.gone ? { text: t("list.gone") } : badge(game));
  const content = () => {
    if (games?.length) return gameRows(games, badgeOf, name === "mine");
    if (!games && !trouble) return waiting(t("loading"));
    return html`<p class="empty">${games ? t(`list.${name}.empty`) : trouble}</p>`;
  };
  return html`<section class="listing card ${name}" tabindex="-1" aria-labelledby="${name}-title">
    <h2 id="${name}-title">${t(`list.${name}`)}</h2>
    ${note ? html`<p class="hint note">${note}</p>` : nothing}
    ${content()}${footer}
  </section>`;
}
