// What the operator can do about a player.
/** @import { Dossier } from "./player.js" */
/** @import { Cause, Subject } from "./words.js" */

import { nameOf } from "../../shared/game/words.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { toast } from "../../shared/widgets/notices.js";
import { checkbox, select } from "../../shared/widgets/widgets.js";
import { requestAsOperator } from "./operator.js";
import { hoursText } from "./words.js";

/** @typedef {"silence" | "ban" | "bar-address"} Sanction */
/** @typedef {Sanction | "rename" | "clear-listings" | "erase"} Act */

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
/** @type {Cause[]} */
const CAUSES = ["abuse", "cheating", "spam", "other"];
const FIRST_CHOICE = {
  type: /** @type {Act} */ ("silence"),
  hours: 24,
  cause: /** @type {Cause} */ ("other"),
  bar: false,
};

let choice = FIRST_CHOICE;

/**
 * Starts afresh for another player.
 * @param {Cause} [cause] that of the report which led to them
 */
export function startActs(cause = FIRST_CHOICE.cause) {
  choice = { ...FIRST_CHOICE, cause };
  clearTyped();
}

/** What was typed for one act must not go with the next. */
function clearTyped() {
  for (const field of document.querySelectorAll("#act input[name]"))
    Object.assign(field, { value: "" });
}

/** @type {(player: Subject, onAct: (after: Dossier) => void) => unknown} */
export function actForm(player, onAct) {
  const { type, hours, cause, bar } = choice;
  const timed = LENGTHS[type].length > 0;
  const lifts = timed && hours === LIFT;
  const bans = type === "ban" && !lifts;
  const name = nameOf(player);
  const fields = html`
    <div class="row">${actChoice(player)}${timed ? lengthChoice() : nothing}</div>
    <p class="hint">${t(`act.${type}.about`)}</p>
    ${bans ? causeChoice() : nothing}
    ${type === "ban" ? checkbox(t(lifts ? "admin.bar.lift" : "admin.bar"), bar, (bar) => choose({ bar })) : nothing}
    ${type === "rename" ? html`<label class="field"><span>${t("admin.name")}</span><input name="name" required autocomplete="off" /></label>` : nothing}
    <label class="field"><span>${t("admin.note")}</span><input name="note" maxlength=${LONGEST_NOTE} autocomplete="off" /></label>
    ${type === "erase" ? html`<label class="checkbox"><input type="checkbox" required />${t("admin.erase.sure", { name })}</label>` : nothing}`;
  return form({
    id: "act",
    fields,
    label: t("admin.apply", { name }),
    kind: "danger",
    send: async (typed) => {
      const body = {
        type,
        hours: timed && hours !== FOR_GOOD ? hours : undefined,
        cause: bans ? cause : undefined,
        bar: type === "ban" ? bar : undefined,
        name: typed.name?.trim(),
        note: typed.note.trim() || undefined,
      };
      /** @type {Dossier} */
      const after = await requestAsOperator("POST", `/players/${player.id}/actions`, { body });
      const act = t(lifts ? `act.lift-${/** @type {Sanction} */ (type)}` : `act.${type}`);
      toast(t(bans && bar && !after.barredUntil ? "admin.bar.none" : "admin.done", { act, name }));
      clearTyped();
      if (type === "erase") startActs();
      onAct(after);
    },
  });
}

/** @param {Partial<typeof choice>} chosen */
function choose(chosen) {
  choice = { ...choice, ...chosen };
  redraw();
}

/**
 * Only a sanction can still apply to a player who is erased.
 * @param {Subject} player
 */
const actChoice = ({ erased }) =>
  select({
    label: t("admin.act"),
    options: /** @type {Act[]} */ (Object.keys(LENGTHS)).filter(
      (type) => !erased || LENGTHS[type].length,
    ),
    value: choice.type,
    text: (type) => t(`act.${type}`),
    onChange: (type) => choose({ type, hours: FIRST_CHOICE.hours }),
  });

const lengthChoice = () =>
  select({
    label: t("admin.length"),
    options: LENGTHS[choice.type],
    value: choice.hours,
    text: lengthText,
    onChange: (hours) => choose({ hours }),
  });

const causeChoice = () => [
  select({
    label: t("admin.cause"),
    options: CAUSES,
    value: choice.cause,
    text: (cause) => t(`report.${cause}`),
    onChange: (cause) => choose({ cause }),
  }),
  choice.cause === "cheating" ? html`<p class="hint">${t("admin.cause.cheating")}</p>` : nothing,
];

/** @param {number} hours */
function lengthText(hours) {
  if (hours === LIFT) return t("admin.lift");
  return hours === FOR_GOOD ? t("admin.for-good") : hoursText(hours);
}
