// Looking a player up, and how they stand.
/** @import { Cause, Subject } from "./words.js" */
import { faultOf, Problem } from "../../shared/net/api.js";
import { t, timeText } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { button } from "../../shared/widgets/widgets.js";
import { actForm, startActs } from "./acts.js";
import { requestAsOperator } from "./operator.js";
import { subjectName } from "./words.js";

/**
 * @typedef {object} Dossier
 * @property {Subject} player
 * @property {string | null} silencedUntil
 * @property {string | null} bannedUntil
 * @property {Cause | null} banCause
 * @property {string | null} barredUntil
 */

const NO_MATCHES = { players: /** @type {Subject[]} */ ([]), more: false };

/** @type {Dossier | null} */
let dossier = null;
let matches = NO_MATCHES;

/** @type {(idOrUsername: string, cause?: Cause) => Promise<void>} */
async function open(idOrUsername, cause) {
  dossier = null;
  startActs(cause);
  redraw();
  dossier = await requestAsOperator("GET", `/players/${encodeURIComponent(idOrUsername)}`);
  afterDraw(() => focusOn("#dossier"));
}

/** @type {(id: string, cause?: Cause) => Promise<void>} */
export function lookUp(id, cause) {
  matches = NO_MATCHES;
  return open(id, cause).catch(complain);
}

/**
 * Many guests can share a name, and an account may have it too.
 * @param {string} who
 */
async function find(who) {
  /** @type {(code: string) => (error: unknown) => typeof NO_MATCHES} */
  const unless = (code) => (error) => {
    if (faultOf(error).code !== code) throw error;
    return NO_MATCHES;
  };
  const path = `/players?name=${encodeURIComponent(who)}`;
  matches = await requestAsOperator("GET", path).catch(unless("bad-name"));
  await open(who).catch(unless("not-found"));
  if (!dossier && matches.players.length === 1) await open(matches.players[0].id);
  if (!dossier && !matches.players.length) throw new Problem({ code: "no-player" });
  if (!dossier) afterDraw(() => focusOn("#matches"));
}

/** @param {() => void} onAct */
export function playerCard(onAct) {
  const search = form({
    id: "look-up",
    fields: html`<label class="field"><span>${t("admin.who")}</span>
      <input name="who" required pattern=".*\\S.*" autocomplete="off" autocapitalize="none"
        spellcheck="false" />
    </label>`,
    label: t("admin.find"),
    fieldOfCode: { "no-player": "who" },
    send: ({ who }) => find(who.trim()),
  });
  /** @param {Dossier} after */
  const acted = (after) => {
    if (dossier?.player.id === after.player.id) dossier = after;
    onAct();
  };
  const acts = dossier?.player.name ? actForm(dossier.player, acted) : nothing;
  return card("player", t("admin.player"), [
    search,
    dossier ? facts(dossier) : nothing,
    acts,
    others(),
  ]);
}

function others() {
  const players = matches.players.filter(({ id }) => id !== dossier?.player.id);
  if (!players.length) return nothing;
  /** @param {Subject} player */
  const row = (player) => html`<li>
    <div>${subjectName(player)}</div>
    ${button(player.id, () => open(player.id).catch(complain))}
  </li>`;
  return html`<div id="matches" tabindex="-1">
    <h3>${t("admin.matches")}</h3>
    <ul class="rows">${players.map(row)}</ul>
    ${matches.more ? html`<p class="hint">${t("admin.matches.more")}</p>` : nothing}
  </div>`;
}

/** @param {Dossier} dossier */
function facts({ player, silencedUntil, bannedUntil, banCause, barredUntil }) {
  const cause = banCause ? ` ${t("admin.cause")}: ${t(`report.${banCause}`)}` : "";
  const sanctions = [
    silencedUntil && term("silenced", silencedUntil),
    bannedUntil && term("banned", bannedUntil) + cause,
    barredUntil && t("admin.barred.until", { time: timeText(barredUntil) }),
  ].filter(Boolean);
  return html`<div id="dossier" tabindex="-1">
    <h3>${subjectName(player)}</h3>
    <p class="hint">${player.id}</p>
    ${player.erased ? html`<p>${t("admin.erased.about")}</p>` : nothing}
    ${sanctions.map((text) => html`<p class="warning">${text}</p>`)}
    ${sanctions.length ? nothing : html`<p>${t("admin.clean")}</p>`}
  </div>`;
}

/** @type {(kind: "silenced" | "banned", until: string) => string} */
function term(kind, until) {
  const time = timeText(until);
  return time ? t(`admin.${kind}.until`, { time }) : t(`admin.${kind}`);
}
