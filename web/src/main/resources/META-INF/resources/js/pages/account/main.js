// The page at /account.

import { showPage } from "../../shared/frame/frame.js";
import { endSession, me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { profilePath } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { card, initial } from "../../shared/widgets/cards.js";
import { form } from "../../shared/widgets/forms.js";
import { complain, toast } from "../../shared/widgets/notices.js";
import { button, waiting } from "../../shared/widgets/widgets.js";
import { achievementsCard } from "./achievements.js";
import { dataCard } from "./data.js";
import { knownUsername, newPasswordField, passwordField } from "./fields.js";
import { blocks, blocksCard, devices, devicesCard } from "./lists.js";
import { codeCard, hasCodeToSave, showCode } from "./recovery-code.js";
import { entrance, goBack } from "./sign-in.js";

let ready = false;

function content() {
  const { id, username, ban } = me();
  if (!ready) return waiting(t("loading"));
  if (hasCodeToSave()) return codeCard(goBack);
  if (ban?.code === "banned") return html`${whoCard()}${dataCard()}`;
  if (username)
    return html`${whoCard()}${achievementsCard()}${passwordCard()}${devicesCard()}${blocksCard()}${dataCard()}`;
  return html`${entrance()}${achievementsCard()}${id ? [devicesCard(), blocksCard(), dataCard()] : nothing}`;
}

function whoCard() {
  const { name, username } = me();
  const signOut = () =>
    endSession("/sessions/current").then(() => toast(t("signed-out")), complain);
  const body = html`<div class="row">
    ${username ? html`<a class="button" href=${profilePath(username)}>${t("my-profile")}</a>` : nothing}
    ${button(t("sign-out"), signOut)}
  </div>`;
  return card("who", name ? t("signed-in", { name }) : t("account.mine"), body);
}

const passwordCard = () =>
  card(
    "password",
    t("password.title"),
    form({
      id: "password-form",
      fields: html`<p class="hint">${t("password.about")}</p>${knownUsername()}
        ${passwordField(t("field.current-password"))}${newPasswordField(t("field.new-password"))}`,
      label: t("password.send"),
      fieldOfCode: { "wrong-password": "password", "bad-password": "newPassword" },
      send: async (body) => {
        showCode((await requestInSession("POST", "/accounts/password", { body })).recoveryCode);
        devices.replace();
      },
    }),
  );

function loadLists() {
  if (!me().id || me().ban?.code === "banned") return;
  devices.replace();
  blocks.replace();
}

recognised.then(() => {
  ready = true;
  loadLists();
  addEventListener("session", loadLists);
  redraw();
});
addEventListener("hashchange", redraw);
showPage({
  title: () => t("account"),
  main: () =>
    html`<main class="page narrow">
      <div class="page-head">${me().username ? initial(me().name) : nothing}<h1 tabindex="-1">${t("account")}</h1></div>
      ${content()}
    </main>`,
});
