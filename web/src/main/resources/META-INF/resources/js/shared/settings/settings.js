import { CODE_IN_LINK, me } from "../identity/identity.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { afterDraw, redraw } from "../view/screen.js";
import { checkbox, dialog, openDialog, segments } from "../widgets/widgets.js";
import { preferences } from "./preferences.js";

/** @type {typeof import("./guest-settings.js") | null} fetched when it is first needed */
let guest = null;

/** Offline it stays away, and none of it would work. */
async function loadGuestPart() {
  guest = await import("./guest-settings.js").catch(() => null);
}

/** @type {typeof import("./more-settings.js") | null | undefined} likewise */
let more;

async function loadMore() {
  more ??= null;
  more = await import("./more-settings.js").catch(() => null);
}

if (preferences.value.notify) import("./push.js").catch(() => {});

export async function openSettings() {
  await Promise.all([me().username || loadGuestPart(), loadMore()]);
  afterDraw(() => openDialog("settings"));
}

export async function takeScannedCode() {
  if (!location.hash.startsWith(CODE_IN_LINK) || me().username) return;
  await loadGuestPart();
  guest?.takeScannedCode();
}

export function notifySwitch() {
  if (more === undefined) loadMore().then(redraw);
  return more?.notifySwitch();
}

export function settings() {
  const { theme, sound, confirmTouch } = preferences.value;
  const forms = me().username ? null : guest;
  const body = html`
    ${forms?.nameForm()}
    ${more?.languageChoice()}
    ${segments({
      label: t("settings.theme"),
      options: /** @type {const} */ (["system", "light", "dark"]),
      value: theme,
      text: (option) => t(`theme.${option}`),
      onChange: (option) => preferences.update({ theme: option }),
    })}
    <div>
      ${checkbox(t("settings.sound"), sound, (on) => preferences.update({ sound: on }))}
      ${checkbox(t("settings.confirm"), confirmTouch, (on) => preferences.update({ confirmTouch: on }))}
      ${more?.notifySettings()}
    </div>
    ${more?.daysOffSettings()}
    ${forms?.transferForms()}
    <p class="row"><a href="/account">${t("account.mine")}</a><a href="/privacy">${t("privacy")}</a></p>`;
  return dialog("settings", t("settings"), body, () => guest?.reset());
}
