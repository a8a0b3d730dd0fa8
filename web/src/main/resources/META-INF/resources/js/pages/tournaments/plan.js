// The form for a new tournament. A club's evenings are much alike, so the browser remembers its choices.

import { requestInSession } from "../../shared/identity/identity.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import {
  FIELD_OF_CODE,
  planBody,
  planFields,
  USUAL_CHOICES,
} from "../../shared/tournament/plan-fields.js";
import { redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { dialog } from "../../shared/widgets/widgets.js";

const plan = new Stored("plan", USUAL_CHOICES, redraw);

export const planDialog = () =>
  dialog(
    "plan",
    t("cup.new"),
    form({
      id: "plan-form",
      fields: planFields(plan),
      label: t("cup.create"),
      send: create,
      fieldOfCode: FIELD_OF_CODE,
    }),
  );

/** @param {Record<string, string>} typed */
async function create(typed) {
  const body = planBody(plan.value, typed);
  location.assign(`/t/${(await requestInSession("POST", "/tournaments", { body })).id}`);
}
