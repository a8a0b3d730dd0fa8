// The form for a new tournament. A club's evenings are much alike, so the browser remembers its choices.
import { form } from "../site/forms.js";
import { requestInSession } from "../site/identity.js";
import { redraw } from "../site/screen.js";
import { Stored } from "../site/stored.js";
import { t } from "../site/texts.js";
import { dialog } from "../site/widgets.js";
import { BLAME, planBody, planFields, USUAL_CHOICES } from "../tournament/plan-fields.js";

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
      blame: BLAME,
    }),
  );

/** @param {Record<string, string>} typed */
async function create(typed) {
  const body = planBody(plan.value, typed);
  location.assign(`/t/${(await requestInSession("POST", "/tournaments", { body })).id}`);
}
