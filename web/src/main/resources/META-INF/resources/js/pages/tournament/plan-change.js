// The organiser's form for changing a tournament's plan.
/** @import { LiveTournament } from "./live.js" */
/** @import { Choices, Plan, Typed } from "../../shared/tournament/plan-fields.js" */
/** @import { Tournament } from "../../shared/tournament/types.js" */

import { t } from "../../shared/texts/texts.js";
import {
  FIELD_OF_CODE,
  planBody,
  planFields,
  USUAL_CHOICES,
} from "../../shared/tournament/plan-fields.js";
import { keyed } from "../../shared/view/keyed.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { dialog, dialogById, openDialog } from "../../shared/widgets/widgets.js";

/** @type {{choices: Choices, typed: Typed} | null} the plan as it was when the form opened */
let opened = null;

/** @type {Plan} */
const plan = {
  value: USUAL_CHOICES,
  update(changes) {
    plan.value = { ...plan.value, ...changes };
    redraw();
  },
};

/** @type {(live: LiveTournament, tournament: Tournament) => Promise<void>} */
export async function changePlan(live, tournament) {
  const { name, description, startsAt, game, system } = tournament;
  const code = (tournament.needsCode && (await live.entryCode())) || "";
  plan.value = {
    ...game,
    system,
    rounds: system === "swiss" ? tournament.rounds : USUAL_CHOICES.rounds,
    twice: tournament.cycles > 1,
    place: tournament.overTheBoard ? "boards" : "online",
    minutes: (game.clock?.initialSeconds ?? 0) / 60,
    increment: game.clock?.incrementSeconds ?? 0,
    days: game.clock?.daysPerMove ?? 0,
    automatic: tournament.automatic,
    pause: tournament.pauseSeconds,
    listed: tournament.listed,
  };
  const firstMove =
    tournament.overTheBoard || game.clock?.daysPerMove ? "" : String(tournament.firstMoveSeconds);
  const typed = { name, description, code, firstMove, start: startsAt ? localTime(startsAt) : "" };
  opened = { choices: plan.value, typed };
  afterDraw(() => openDialog("plan"));
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function planChangeDialog(live, tournament) {
  const before = opened;
  /** @param {Typed} typed */
  const send = async (typed) => {
    // Only what was changed is sent, so that a round which has been timed since is left alone.
    const was = before && planBody(before.choices, before.typed);
    const changes = Object.entries(planBody(plan.value, typed)).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(was?.[field]),
    );
    await live.send("PATCH", "", Object.fromEntries(changes));
    dialogById("plan").close();
  };
  const body =
    before &&
    form({
      id: "plan-form",
      fields: planFields(plan, before.typed, tournament.round),
      label: t("save"),
      send,
      fieldOfCode: FIELD_OF_CODE,
    });
  return dialog("plan", t("cup.edit"), keyed(before, body));
}

/**
 * An instant as a field for a date and time takes it.
 * @param {string} instant
 */
function localTime(instant) {
  const time = new Date(instant);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
