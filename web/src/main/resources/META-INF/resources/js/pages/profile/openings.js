// The openings in which a player scores best and worst, which only they see.
/** @import { Score } from "../../shared/explorer/types.js" */
/** @import { Color, OpeningName, Point, Rule } from "../../shared/net/types.js" */

import { pointName } from "../../shared/board/notation.js";
import { scoreBar } from "../../shared/explorer/views.js";
import { requestInSession } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { chip } from "../../shared/widgets/widgets.js";

/** @typedef {Score & {rule: Rule, size: number, color: Color, moves: Point[], opening: OpeningName | null}} Opening */

/** @type {Remote<{best: Opening[], worst: Opening[]}>} */
const openings = new Remote(() => requestInSession("GET", "/explorer/openings"));
let asked = false;

export function openingsCard() {
  if (!asked) openings.load();
  asked = true;
  /** @type {(kind: "best" | "worst", listed: Opening[]) => unknown} */
  const part = (kind, listed) =>
    listed.length
      ? html`<h3 class="hint">${t(`openings.${kind}`)}</h3><ul class="collected">${listed.map(row)}</ul>`
      : nothing;
  return card(
    "openings",
    t("openings"),
    openings.view(({ best, worst }) =>
      best.length + worst.length
        ? [part("best", best), part("worst", worst)]
        : html`<p class="empty">${t("openings.none")}</p>`,
    ),
  );
}

/** @param {Opening} opening */
function row(opening) {
  const { rule, size, color, games } = opening;
  const moves = opening.moves.map((point) => pointName(point, size)).join(" ");
  const query = new URLSearchParams({ explore: "mine", rule, size: `${size}`, moves });
  return html`<li><a href="/analysis?${query}">
    ${chip(color)}
    <span>${opening.opening ? t(`renju.name.${opening.opening}`) : moves}
      <small class="hint">${t(`rule.${rule}`)} · ${size}×${size} · ${t("collection.games", { games })}</small></span>
    ${scoreBar(opening)}
  </a></li>`;
}
