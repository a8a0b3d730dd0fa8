// Finding an account by name, and those who have played lately.
/** @import { Player } from "../../shared/net/types.js" */
import { me } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { playerName } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { ago, card, initial } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { fieldOf } from "../../shared/widgets/widgets.js";

/** A pause in typing. */
const SEARCH_AFTER_MS = 250;

const sought = () => new URLSearchParams(location.search).get("name")?.trim() ?? "";
const firstSought = sought();
let typing = 0;

/** @type {Remote<{players: Player[]}>} */
const found = new Remote(() => request("GET", `/users?name=${encodeURIComponent(sought())}`));
/** @type {Remote<{players: {player: Player, playedAt: string}[]}>} */
const active = new Remote(() => request("GET", "/recent/players"));

export function loadPeople() {
  active.load();
  if (sought()) found.load();
}

/** @param {Event} event */
function search(event) {
  const { value } = fieldOf(event);
  clearTimeout(typing);
  typing = setTimeout(() => {
    const address = new URL(location.href);
    address.searchParams.set("name", value);
    history.replaceState(null, "", address);
    found.load();
  }, SEARCH_AFTER_MS);
}

/** @type {(player: Player, note?: string) => unknown} */
const row = (player, note) => html`<li>
  <div class="person">
    ${initial(player.name)}
    <div>${playerName(player)}${note ? html`<p class="hint">${note}</p>` : nothing}</div>
  </div>
  ${player.id === me().id ? nothing : html`<a class="button" href="/?opponent=${encodeURIComponent(player.name)}" aria-label=${t("players.challenge.named", { name: player.name })}>${t("players.challenge")}</a>`}
</li>`;

const results = () =>
  found.view(({ players }) =>
    players.length
      ? html`<ul class="rows">${players.map((player) => row(player))}</ul>`
      : html`<p class="empty" role="status">${t("players.none")}</p>`,
  );

export const searchCard = () => html`<div class="card stack" role="search">
  <label class="field"><span>${t("players.search")}</span>
    <input type="search" value=${firstSought} maxlength="60" autocomplete="off" autocapitalize="none"
      spellcheck="false" @input=${search} />
  </label>
  ${sought() ? results() : nothing}
</div>`;

export function activeCard() {
  const players = active.value?.players ?? [];
  const rows = players.map(({ player, playedAt }) => row(player, ago(playedAt)));
  return rows.length
    ? card("active", t("players.active"), html`<ul class="rows">${rows}</ul>`)
    : nothing;
}
