/** @import { Exploration } from "../../../shared/explorer/types.js" */
/** @import { AnalysisPage } from "../analysis-page.js" */

import { pointName } from "../../../shared/board/notation.js";
import { filterFields, NO_FILTER } from "../../../shared/explorer/filter.js";
import { countText, gameLinks, scoreBar } from "../../../shared/explorer/views.js";
import { me } from "../../../shared/identity/identity.js";
import { isTemporary } from "../../../shared/net/api.js";
import { explain, t } from "../../../shared/texts/texts.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { checkbox, select, waiting } from "../../../shared/widgets/widgets.js";
import { choice, collectionId, collections, current, exploration } from "./explorer.js";

/** @param {AnalysisPage} page */
export function explorerPanel(page) {
  const { on, source, player, color, from, to } = choice.value;
  const answer = current();
  const narrowed = [player, color && t(`color.${color}`), (from || to) && `${from} – ${to}`];
  return html`<section class="explorer card" aria-label=${t("explorer")}>
    <div class="engine-head">
      ${checkbox(t("explorer"), on, (wanted) => choice.update({ on: wanted }))}
      <span class="hint">${answer?.opening ? t(`renju.name.${answer.opening}`) : ""}</span>
    </div>
    ${
      on
        ? html`<div class="stack">
          <div class="played" data-live>${answer ? moves(page, answer) : pending()}</div>
          ${sources()}
          <details>
            <summary><bdi>${narrowed.filter(Boolean).join(" · ") || t("explorer.narrow")}</bdi></summary>
            ${filterFields(choice.value, (changes) => choice.update(changes), collectionId(), source === "mine")}
          </details>
          ${answer?.samples.length ? html`<div data-live>${gameLinks(answer.samples, source)}</div>` : nothing}
        </div>`
        : nothing
    }
  </section>`;
}

function sources() {
  const { source } = choice.value;
  const known = collections.value ?? [];
  /** @param {string} id */
  const text = (id) =>
    id === "site" || id === "mine"
      ? t(`explorer.${id}`)
      : (known.find((each) => each.id === id)?.name ?? t("collection"));
  const options = new Set([
    "site",
    ...(me().id ? ["mine"] : []),
    ...known.map(({ id }) => id),
    source,
  ]);
  return html`<div class="row sources">
    ${select({ label: t("explorer.source"), options: [...options], value: source, text, onChange: (id) => choice.update({ ...NO_FILTER, source: id }) })}
    <a class="button" href="/collections">${t("explorer.import")}</a>
  </div>`;
}

function pending() {
  const { fault } = exploration;
  if (!fault) return waiting(t("loading"));
  if (isTemporary(fault)) return exploration.view(() => nothing);
  const missing = collectionId() ? t("collection.missing") : t("explorer.no-account");
  const texts = { "not-found": missing, "bad-request": t("explorer.bad-date") };
  return html`<p class="hint" role="status">${texts[/** @type {keyof typeof texts} */ (fault.code)] ?? explain(fault)}</p>`;
}

/** @type {(page: AnalysisPage, answer: Exploration) => unknown} */
function moves(page, answer) {
  const { rule, size } = page;
  if (!answer.games)
    return html`<p class="empty">${t("explorer.none", { rule: t(`rule.${rule}`), size })}</p>`;
  /** @param {Exploration["moves"][number]} move */
  const row = (move) => {
    const name = pointName(move, size);
    return html`<li><button type="button" class="quiet" data-id=${name}
      @click=${() => page.play({ row: move.row, col: move.col })}>
      <b>${name}</b><span>${countText(move.games)}</span>${scoreBar(move)}
    </button></li>`;
  };
  return html`<ol>${answer.moves.map(row)}</ol>
    <p class="total"><b>${t("explorer.all")}</b><span>${countText(answer.games)}</span>${scoreBar(answer)}</p>`;
}
