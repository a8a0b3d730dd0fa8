/** @import { Color, Rating, Rule } from "../../shared/net/types.js" */
/** @import { Ranking } from "../../shared/players/unranked.js" */

import { COLORS, RULES } from "../../shared/game/words.js";
import { ratingText } from "../../shared/players/players.js";
import { whyUnranked } from "../../shared/players/unranked.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { segments } from "../../shared/widgets/widgets.js";
import { graph } from "./graph.js";

/**
 * @typedef {object} Career
 * @property {number} games
 * @property {Record<Color, {wins: number, draws: number, losses: number}>} results
 * @property {{at: string, rating: number}[]} history
 * @property {{points: number} | null} refund
 */

const OUTCOMES = /** @type {const} */ (["wins", "draws", "losses"]);

/** @type {Rule | null} */
let picked = null;

/** @param {Partial<Record<Rule, Rating & Career & Ranking>>} ratings */
export function ratingsCard(ratings) {
  const games = (/** @type {Rule} */ rule) => ratings[rule]?.games ?? 0;
  const played = RULES.filter(games).sort((a, b) => games(b) - games(a));
  const rule = picked ?? played[0];
  const career = ratings[rule];
  if (!career)
    return card("ratings", t("ratings"), html`<p class="empty">${t("ratings.empty")}</p>`);
  const choice = segments(
    {
      label: t("setup.rule"),
      options: played,
      value: rule,
      text: (each) => html`${t(`rule.${each}`)} <b>${ratingText(ratings[each] ?? career)}</b>`,
      onChange: (each) => {
        picked = each;
        redraw();
      },
    },
    "segments wrapping",
  );
  const body = html`
    ${played.length > 1 ? choice : nothing}
    <dl class="figures">
      <div><dt>${t(`rule.${rule}`)}</dt><dd>${ratingText(career)}</dd></div>
      <div><dt>${t("ratings.games")}</dt><dd>${career.games}</dd></div>
    </dl>
    ${career.provisional ? html`<p class="hint">${t("ratings.provisional")}</p>` : nothing}
    ${career.history.length ? graph(career.history) : nothing}
    ${results(career)}
    ${career.refund ? html`<p class="hint">${t("ratings.refund", { points: career.refund.points })}</p>` : nothing}
    ${whyUnranked(t("ratings.unranked"), career)}
    <a href="/players?rule=${rule}">${t("ratings.leaderboard")}</a>`;
  return card("ratings", t("ratings"), body);
}

/** @param {Career} career */
const results = ({ results }) => html`<table>
  <thead><tr>
    <th scope="col">${t("results.as")}</th>
    ${OUTCOMES.map((outcome) => html`<th scope="col" class="number">${t(`results.${outcome}`)}</th>`)}
  </tr></thead>
  <tbody>${COLORS.map(
    (color) => html`<tr>
      <th scope="row">${t(`color.${color}`)}</th>
      ${OUTCOMES.map((outcome) => html`<td class="number">${results[color][outcome]}</td>`)}
    </tr>`,
  )}</tbody>
</table>`;
