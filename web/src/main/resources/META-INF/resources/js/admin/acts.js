// Looking a player up, and what the operator can do about them.
/** @import { Player } from "../site/types.js" */
import { faultOf, Problem } from "../site/api.js";
import { card } from "../site/cards.js";
import { form } from "../site/forms.js";
import { html, nothing } from "../site/lit.js";
import { complain, toast } from "../site/notices.js";
import { playerName } from "../site/players.js";
import { afterDraw, focusOn, redraw } from "../site/screen.js";
import { language, t, timeText } from "../site/texts.js";
import { select } from "../site/widgets.js";
import { nameOf } from "../site/words.js";
import { requestAsOperator } from "./operator.js";

/** @typedef {"silence" | "ban" | "bar-address" | "rename" | "clear-listings" | "erase"} Act */
/** @typedef {{player: Player, silencedUntil: string | null, bannedUntil: string | null}} Dossier */

const LONGEST_NOTE = 500;
const FOR_GOOD = -1;
const LIFT = 0;
const HOURS = [1, 24, 7 * 24, 30 * 24];
/** @type {Record<Act, number[]>} the lengths that each act can have, in hours */
const LENGTHS = {
  silence: [...HOURS, FOR_GOOD, LIFT],
  ban: [...HOURS, FOR_GOOD, LIFT],
  "bar-address": [...HOURS, LIFT],
  rename: [],
  "clear-listings": [],
  erase: [],
};
const FIRST_CHOICE = { type: /** @type {Act} */ ("silence"), hours: 24 };

/** @type {Dossier | null} */
let dossier = null;
let choice = FIRST_CHOICE;

/** @param {string} idOrUsername */
async function find(idOrUsername) {
  dossier = null;
  choice = FIRST_CHOICE;
  redraw();
  try {
    dossier = await requestAsOperator("GET", `/players/${encodeURIComponent(idOrUsername)}`);
  } catch (error) {
    throw faultOf(error).code === "not-found" ? new Problem({ code: "no-player" }) : error;
  }
  afterDraw(() => focusOn("#dossier"));
}

/** @param {string} id */
export const lookUp = (id) => find(id).catch(complain);

/** @param {() => void} onAct */
export function playerCard(onAct) {
  const search = form({
    id: "look-up",
    fields: html`<label class="field"><span>${t("admin.who")}</span>
      <input name="who" required pattern=".*\\S.*" autocomplete="off" autocapitalize="none"
        spellcheck="false" />
    </label>`,
    label: t("admin.find"),
    blame: { "no-player": "who" },
    send: ({ who }) => find(who.trim()),
  });
  const found = dossier ? [facts(dossier), actForm(dossier.player, onAct)] : nothing;
  return card("player", t("admin.player"), [search, found]);
}

/** @param {Dossier} dossier */
const facts = ({ player, silencedUntil, bannedUntil }) =>
  html`<div id="dossier" tabindex="-1">
    <h3>${playerName(player)}</h3>
    <p class="hint">${player.id}</p>
    ${sanction("silenced", silencedUntil)}${sanction("banned", bannedUntil)}
    ${silencedUntil || bannedUntil ? nothing : html`<p>${t("admin.clean")}</p>`}
  </div>`;

/** @type {(kind: "silenced" | "banned", until: string | null) => unknown} */
function sanction(kind, until) {
  if (!until) return nothing;
  const time = timeText(until);
  return html`<p class="warning">${time ? t(`admin.${kind}.until`, { time }) : t(`admin.${kind}`)}</p>`;
}

/** @type {(player: Player, onAct: () => void) => unknown} */
function actForm(player, onAct) {
  const { type, hours } = choice;
  const timed = LENGTHS[type].length > 0;
  const name = nameOf(player);
  const fields = html`
    <div class="row">${actChoice()}${timed ? lengthChoice() : nothing}</div>
    <p class="hint">${t(`act.${type}.about`)}</p>
    ${type === "rename" ? html`<label class="field"><span>${t("admin.name")}</span><input name="name" required autocomplete="off" /></label>` : nothing}
    <label class="field"><span>${t("admin.note")}</span><input name="note" maxlength=${LONGEST_NOTE} autocomplete="off" /></label>
    ${type === "erase" ? html`<label class="checkbox"><input type="checkbox" required />${t("admin.erase.sure", { name })}</label>` : nothing}`;
  return form({
    id: "act",
    fields,
    label: t("admin.apply", { name }),
    kind: "danger",
    send: async (typed) => {
      const after = await requestAsOperator("POST", `/players/${player.id}/actions`, {
        type,
        hours: timed && hours !== FOR_GOOD ? hours : undefined,
        name: typed.name?.trim(),
        note: typed.note.trim() || undefined,
      });
      if (dossier?.player.id === player.id) dossier = after;
      toast(t("admin.done", { act: t(`act.${type}`), name }));
      onAct();
    },
  });
}

/** @param {typeof choice} chosen */
function choose(chosen) {
  choice = chosen;
  redraw();
}

const actChoice = () =>
  select({
    label: t("admin.act"),
    options: /** @type {Act[]} */ (Object.keys(LENGTHS)),
    value: choice.type,
    text: (type) => t(`act.${type}`),
    onChange: (type) => choose({ ...FIRST_CHOICE, type }),
  });

const lengthChoice = () =>
  select({
    label: t("admin.length"),
    options: LENGTHS[choice.type],
    value: choice.hours,
    text: lengthText,
    onChange: (hours) => choose({ ...choice, hours }),
  });

/** @param {number} hours */
function lengthText(hours) {
  if (hours === LIFT) return t("admin.lift");
  if (hours === FOR_GOOD) return t("admin.for-good");
  const [unit, count] = hours < 24 ? ["hour", hours] : ["day", hours / 24];
  return count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}
