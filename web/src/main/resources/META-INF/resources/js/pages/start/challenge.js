// Challenging an account by name. A profile leads here with ?opponent=NAME.

import { termsText } from "../../shared/game/words.js";
import { requestAsMe } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { button, dialog, dialogById, openDialog } from "../../shared/widgets/widgets.js";
import { online } from "./lobby.js";
import { setup, terms } from "./setup.js";

const named = new URLSearchParams(location.search).get("opponent") ?? "";

if (named) {
  history.replaceState(null, "", location.pathname);
  afterDraw(() => openDialog("challenge"));
}

/** @param {Record<string, string>} values */
async function send({ opponent }) {
  const { color, passes } = setup.value;
  const body = { ...terms(), color, passes, opponent: opponent.trim() };
  const { id } = await requestAsMe("POST", "/games", { body }).catch((error) => {
    if (error.fault?.code === "not-found") error.fault.code = "no-account";
    throw error;
  });
  location.assign(`/g/${id}`);
}

/** @param {string} name */
function fillIn(name) {
  const field = dialogById("challenge").querySelector("input");
  if (field) field.value = name;
}

export function challengeDialog() {
  const bots = html`<div class="bots" role="group" aria-label=${t("challenge.bots")}>
    <span class="hint">${t("challenge.bots")}</span>
    ${online.bots.map(({ name }) => button(name, () => fillIn(name)))}
  </div>`;
  const fields = html`
    <label class="field"><span>${t("challenge.username")}</span>
      <input name="opponent" value=${named} required autocomplete="off" autocapitalize="none"
        spellcheck="false" maxlength="60" />
    </label>
    ${online.bots.length ? bots : nothing}
    <div class="inline agreed">
      <b>${termsText(terms())}</b>${button(t("setup.change"), () => openDialog("setup"))}
    </div>`;
  const fieldOfCode = { "no-account": "opponent", "self-challenge": "opponent" };
  return dialog(
    "challenge",
    t("challenge.title"),
    form({ id: "challenge-form", fields, label: t("challenge.send"), send, fieldOfCode }),
  );
}
