// The server shows a recovery code once, and this page keeps it in memory only.

import { me } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { copyButton, saveFile } from "../../shared/widgets/sharing.js";
import { button } from "../../shared/widgets/widgets.js";

let code = "";

export const hasCodeToSave = () => code !== "";

/** @param {string} recoveryCode */
export function showCode(recoveryCode) {
  code = recoveryCode;
  afterDraw(() => focusOn("#recovery"));
}

/** @param {() => void} onSaved */
export function codeCard(onSaved) {
  const saved = () => {
    code = "";
    afterDraw(() => focusOn("h1"));
    onSaved();
  };
  const body = html`
    <p>${t("code-card.about")}</p>
    <output class="recovery-code">${code}</output>
    <div class="row">${copyButton(t("copy"), code)}${button(t("download"), download)}</div>
    <p class="hint">${t("code-card.once")}</p>
    ${button(t("code-card.saved"), saved, { kind: "primary" })}`;
  return card("recovery", t("code-card.title"), body);
}

function download() {
  const text = t("code-card.file", { site: location.origin, name: me().name, code });
  saveFile(new Blob([text], { type: "text/plain;charset=utf-8" }), "omok-recovery-code.txt");
}

addEventListener("beforeunload", (event) => code && event.preventDefault());
