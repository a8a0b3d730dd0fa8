// The page at /players.
/** @import { Player, Rule } from "../../shared/net/types.js" */
/** @import { Ranking } from "../../shared/players/unranked.js" */

import { showPage } from "../../shared/frame/frame.js";
import { RULES } from "../../shared/game/words.js";
import { me, recognised } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { playerName } from "../../shared/players/players.js";
import { whyUnranked } from "../../shared/players/unranked.js";
import { t } from "../../shared/texts/texts.js";
import { usualRule } from "../../shared/texts/usual.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { segments } from "../../shared/widgets/widgets.js";
import { activeCard, loadPeople, searchCard } from "./people.js";

/** @typedef {{rank: number, player: Player, rating: number, games: number}} Place */

const rule = () =>
  RULES.find((each) => each === new URLSearchParams(location.search).get("rule")) ?? usualRule;

/** @type {Remote<{players: Place[]}>} */
const leaderboard = new Remote(() => request("GET", `/leaderboards/${rule()}`));

/** @type {Remote<{ratings: Partial<Record<Rule, Ranking>>} | null>} */
const mine = new Remote(async () => {
  await recognised;
  const { username } = me();
  return username ? request("GET", `/users/${encodeURIComponent(username)}`) : null;
});

function myRanking() {
  if (!mine.value) return nothing;
  const standing = mine.value.ratings[rule()];
  return standing
    ? whyUnranked(t("unranked.me"), standing)
    : html`<p class="hint">${t("unranked.me.new")}</p>`;
}

const main = () => html`<main class="page">
  <h1>${t("players")}</h1>
  <div class="columns">
    <div class="stack">${searchCard()}${activeCard()}</div>
    ${card("leaderboard", t("leaderboard"), ranking())}
  </div>
</main>`;

const ranking = () => html`
    ${segments(
      {
        label: t("setup.rule"),
        options: RULES,
        value: rule(),
        text: (each) => t(`rule.${each}`),
        onChange: (each) => {
          const address = new URL(location.href);
          address.searchParams.set("rule", each);
          history.replaceState(null, "", address);
          leaderboard.replace();
        },
      },
      "segments wrapping",
    )}
    ${leaderboard.view(({ players }) =>
      players.length ? table(players) : html`<p>${t("leaderboard.empty")}</p>`,
    )}
    ${myRanking()}
    <p class="hint">${t("leaderboard.about")}</p>`;

/** @param {Place[]} places */
const table = (places) => html`<table aria-label=${t(`rule.${rule()}`)}>
  <thead><tr>
    <th scope="col">${t("leaderboard.rank")}</th>
    <th scope="col" class="wide">${t("leaderboard.player")}</th>
    <th scope="col" class="number">${t("leaderboard.rating")}</th>
    <th scope="col" class="number">${t("leaderboard.games")}</th>
  </tr></thead>
  <tbody>${places.map(
    ({ rank, player, rating, games }) => html`<tr class=${player.id === me().id ? "me" : ""}>
      <td>${rank}</td>
      <th scope="row" class="wide">${playerName(player)}</th>
      <td class="number"><b>${Math.round(rating)}</b></td>
      <td class="number">${games}</td>
    </tr>`,
  )}</tbody>
</table>`;

leaderboard.load();
mine.load();
loadPeople();
showPage({ title: () => t("players"), main });
