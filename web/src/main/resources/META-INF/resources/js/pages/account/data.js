// A player's own data: taking it along, and deleting it.

import { endSession, me, requestInSession } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { form } from "../../shared/widgets/forms.js";
import { complain, toast } from "../../shared/widgets/notices.js";
import { saveFile } from "../../shared/widgets/sharing.js";
import { button, dialog, openDialog } from "../../shared/widgets/widgets.js";
import { knownUsername, passwordField } from "./fields.js";

const EXPORTS = {
  sgf: { query: "?format=sgf", file: "omok-games.sgf" },
  json: { query: "", file: "omok-data.json" },
};

/** @param {keyof typeof EXPORTS} format */
export function exportButton(format) {
  const { query, file } = EXPORTS[format];
  const download = () =>
    requestInSession("GET", `/players/me/export${query}`, { accept: "*/*", large: true }).then(
      (blob) => saveFile(blob, file),
      complain,
    );
  return button(t(`data.${format}`), download);
}

export function dataCard() {
  const title = t(me().username ? "delete.account" : "delete.guest");
  const body = html`
    <p class="hint">${t("data.about")} <a href="/privacy">${t("privacy")}</a></p>
    <div class="row">${exportButton("sgf")}${exportButton("json")}</div>
    ${button(title, () => openDialog("delete"))}
    ${dialog("delete", title, deletion())}`;
  return card("data", t("data"), body);
}

function deletion() {
  const { id, username } = me();
  // The server does not tell a banned player's browser who they are, so it may not know.
  const password = [knownUsername(), passwordField(t("field.password"), !!username)];
  return form({
    id: "delete-form",
    fields: html`<p>${t("delete.about")}</p>${username || !id ? password : nothing}`,
    label: t("delete.send"),
    kind: "danger",
    fieldOfCode: { "wrong-password": "password" },
    send: async ({ password }) => {
      await endSession("/players/me", { password: password || undefined });
      toast(t("delete.done"));
    },
  });
}
