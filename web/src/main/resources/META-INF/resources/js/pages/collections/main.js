// The page at /collections, and with ?id=ID one collection.
/** @import { Collection } from "../../shared/explorer/types.js" */

import { countText } from "../../shared/explorer/views.js";
import { showPage, signInPath } from "../../shared/frame/frame.js";
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import * as one from "./collection.js";
import { importCard } from "./import-card.js";

/** @type {Remote<{collections: Collection[], maxGames: number}>} */
const mine = new Remote(async () => {
  await recognised;
  return me().username ? requestInSession("GET", "/collections") : { collections: [], maxGames: 0 };
});

const main = () => html`<main class="page narrow">
  <h1>${t("collections")}</h1>
  <p>${t("collections.about")}</p>
  ${
    me().username
      ? [importCard(null, () => mine.load()), mine.view(list)]
      : html`<a class="button primary" href=${signInPath()}>${t("collections.sign-in")}</a>
        <a class="button" href="/analysis?explore=site&size=19">${t("collections.site")}</a>`
  }
</main>`;

/** @param {NonNullable<typeof mine.value>} loaded */
function list({ collections, maxGames }) {
  if (!collections.length) return nothing;
  const games = collections.reduce((sum, each) => sum + each.games, 0);
  const room = t("collections.room", { games: countText(games), max: countText(maxGames) });
  /** @param {Collection} collection */
  const row = ({ id, name, games, shared }) => html`<li><a href="/collections?id=${id}">
    <span><bdi>${name}</bdi><small class="hint">${t(shared ? "collection.shared" : "collection.private")}</small></span>
    <b>${countText(games)}</b></a></li>`;
  return card(
    "mine",
    t("collections.mine"),
    html`<ul class="collected">${collections.map(row)}</ul>
      <label class="hint">${room}<progress max=${maxGames} value=${games}></progress></label>`,
  );
}

if (one.id) one.load();
else mine.load();
showPage(one.id ? { title: one.title, main: one.view } : { title: () => t("collections"), main });
