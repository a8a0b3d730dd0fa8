// One collection: its games, their search, and what its owner can do with it.
/** @import { CollectedGame, Collection } from "../../shared/explorer/types.js" */

import { filterFields, NO_FILTER, parametersOf } from "../../shared/explorer/filter.js";
import { countText, gameLinks, resultText } from "../../shared/explorer/views.js";
import { deadEnd } from "../../shared/frame/frame.js";
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { playerName } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { card, pager } from "../../shared/widgets/cards.js";
import { askFirst, form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { Remote } from "../../shared/widgets/remote.js";
import { copyButton } from "../../shared/widgets/sharing.js";
import { checkbox, fieldOf, select } from "../../shared/widgets/widgets.js";
import { importCard } from "./import-card.js";

const RESULTS = /** @type {const} */ (["", "black", "white", "draw", "unknown"]);

const address = new URLSearchParams(location.search);
export const id = encodeURIComponent(address.get("id") ?? "");
const route = `/collections/${id}`;

/** The address keeps it, for the Back button. */
const search = {
  ...NO_FILTER,
  event: "",
  result: /** @type {(typeof RESULTS)[number]} */ (""),
  page: "",
};
for (const field of Object.keys(search))
  Object.assign(search, { [field]: address.get(field) ?? "" });

/** @type {Remote<Collection>} */
const collection = new Remote(() => recognised.then(() => requestInSession("GET", route)));

/** @typedef {Pick<CollectedGame, "rule" | "size"> & {games: number}} Kind */

/** @type {Remote<{games: CollectedGame[], kinds: Kind[], page: number, more: boolean}>} */
const games = new Remote(async () => {
  await recognised;
  const query = parametersOf({ ...search, color: search.player && search.color });
  return requestInSession("GET", `${route}/games?${new URLSearchParams(query)}`);
});

export const load = () => Promise.all([collection.load(), games.load()]);
export const title = () => collection.value?.name ?? t("collection");

/** @param {Partial<typeof search>} changes */
function change(changes) {
  Object.assign(search, { page: "" }, changes);
  history.replaceState(null, "", `?${new URLSearchParams(parametersOf({ id, ...search }))}`);
  redraw();
  return games.load();
}

export function view() {
  if (collection.fault?.code === "not-found") return deadEnd(title(), t("collection.missing"));
  const shown = collection.value;
  const own = shown?.owner.id === me().id;
  return html`<main class="page">
    <div class="page-head"><h1><bdi>${title()}</bdi></h1>${shown ? exploreLinks() : nothing}</div>
    ${collection.view(
      (loaded) => html`
        <p class="hint">${t("collection.games", { games: loaded.games })} · ${playerName(loaded.owner)}</p>
        <div class="columns">
          ${card("games", t("collection.search"), searchView())}
          <div class="stack">
            ${card("keeping", t("collection"), own ? ownerTools(loaded) : download(loaded))}
            ${own ? importCard(loaded, load) : nothing}
          </div>
        </div>`,
    )}
  </main>`;
}

/** The explorer keeps rules and sizes apart, so each kind among the games found has its link. */
function exploreLinks() {
  const { games: listed = [], kinds = [] } = games.value ?? {};
  const wanted = search.player.toLowerCase();
  const names = listed.flatMap(({ black, white }) => [black ?? "", white ?? ""]);
  const player = (wanted && names.find((name) => name.toLowerCase() === wanted)) || "";
  const label = player ? t("collection.prepare", { player }) : t("collection.explore");
  /** @type {(kind: Kind, rank: number) => unknown} */
  const link = ({ rule, size, games: count }, rank) => {
    const query = new URLSearchParams(parametersOf({ explore: id, rule, size: `${size}`, player }));
    const kind = `${t(`rule.${rule}`)} ${size}×${size} (${countText(count)})`;
    return html`<a class="button ${rank ? "" : "primary"}" href="/analysis?${query}">${rank ? kind : `${label} · ${kind}`}</a>`;
  };
  return html`<div class="row">${kinds.map(link)}</div>`;
}

const searchView = () => html`
  ${filterFields(search, change, id)}
  <div class="filter">
    <label class="field"><span>${t("collection.event")}</span>
      <input .value=${search.event} @change=${(/** @type {Event} */ event) => change({ event: fieldOf(event).value })} /></label>
    ${select({ label: t("collection.result"), options: RESULTS, value: search.result, text: (each) => (each ? resultText(each) : t("explorer.any")), onChange: (result) => change({ result }) })}
  </div>
  ${
    games.fault?.code === "bad-request"
      ? html`<p class="warning" role="alert">${t("explorer.bad-date")}</p>`
      : games.view((listed) => [
          listed.games.length
            ? gameLinks(listed.games, id)
            : html`<p class="empty">${t("collection.no-match")}</p>`,
          pager(listed, (page) => change({ page: `${page}` })),
        ])
  }`;

/** @param {Collection} shown */
const download = ({ name }) =>
  html`<a class="button" href="/api/v1${route}/record" download="${name}.sgf">${t("collection.download")}</a>`;

/** @param {Collection} shown */
function ownerTools(shown) {
  const { name, shared } = shown;
  /** @param {Partial<Collection>} body */
  const save = async (body) => {
    collection.value = await requestInSession("PATCH", route, { body });
    redraw();
  };
  const remove = () =>
    requestInSession("DELETE", route).then(() => location.replace("/collections"));
  return html`${checkbox(t("collection.share"), shared, (on) => void save({ shared: on }).catch(complain))}
    ${shared ? copyButton(t("invite.copy"), `${location.origin}/collections?id=${id}`) : nothing}
    ${download(shown)}
    <details><summary>${t("collection.change")}</summary><div class="stack">
      ${form({
        id: "rename",
        fields: html`<label class="field"><span>${t("collection.name")}</span><input name="name" required maxlength="80" .value=${name} /></label>`,
        label: t("save"),
        send: (values) => save({ name: values.name }),
      })}
      ${askFirst({ id: "delete", label: t("collection.delete"), text: t("collection.delete.sure", { name }), act: remove })}
    </div></details>`;
}
