// The visitor's own results against the player whose profile this is.
/** @import { Player } from "../../shared/net/types.js" */
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";

const OUTCOMES = /** @type {const} */ (["wins", "draws", "losses"]);

/** @type {Remote<Record<(typeof OUTCOMES)[number], number> | null>} */
export const againstMe = new Remote(async () => {
  await recognised;
  const route = `/head-to-head/${location.pathname.split("/")[2]}`;
  return me().id && !me().ban ? requestInSession("GET", route) : null;
});

/** @param {Player} player */
export function againstMeCard({ name }) {
  const results = againstMe.value;
  if (!results || OUTCOMES.every((outcome) => !results[outcome])) return nothing;
  const figures = OUTCOMES.map(
    (outcome) => html`<div><dt>${t(`results.${outcome}`)}</dt><dd>${results[outcome]}</dd></div>`,
  );
  return card(
    "against-me",
    t("profile.against", { name }),
    html`<dl class="figures">${figures}</dl>`,
  );
}
