/** @import { Fault } from "../site/types.js" */
import { faultOf, isTemporary } from "../site/api.js";
import { requestAsMe } from "../site/identity.js";
import { html } from "../site/lit.js";
import { toast } from "../site/notices.js";
import { redraw } from "../site/screen.js";
import { explain, t } from "../site/texts.js";
import { button, dialog, dialogById, openDialog, waiting } from "../site/widgets.js";
import { termsText } from "../site/words.js";
import { terms } from "./setup.js";

const ASK_EVERY_MS = 1000;

let wanted = false;
let asking = false;
/** @type {Fault | null} */
let trouble = null;

export function startSearch() {
  wanted = true;
  trouble = null;
  openDialog("search");
  if (!asking) keepAsking();
}

export function searchDialog() {
  const body = html`
    <div role="status">${waiting(trouble ? explain(trouble) : t("search.waiting"))}</div>
    <p class="hint">${termsText(terms())}<br />${t("search.hint")}</p>
    ${button(t("cancel"), () => dialogById("search").close())}`;
  return dialog("search", t("start.quick"), body, () => {
    wanted = false;
  });
}

/**
 * One request at a time, so that a cancellation cannot overtake the search that it cancels. A match
 * that was made before the cancellation stands, since the opponent is already on the way.
 */
async function keepAsking() {
  asking = true;
  let method = "POST";
  for (;;) {
    if (!wanted) method = "DELETE";
    const answer = await ask(method);
    if (answer?.status === "matched") {
      dialogById("search").close();
      location.assign(`/g/${answer.gameId}`);
      break;
    }
    if (method === "DELETE" && !wanted) break;
    if (trouble && !isTemporary(trouble)) {
      dialogById("search").close();
      toast(explain(trouble));
      break;
    }
    if (answer || method === "DELETE") method = answer?.status === "waiting" ? "GET" : "POST";
    await pause();
  }
  asking = false;
}

/**
 * @param {string} method
 * @returns {Promise<{status: string, gameId?: string} | null>}
 */
async function ask(method) {
  try {
    const answer = await requestAsMe(
      method,
      "/quick-match",
      method === "POST" ? { body: terms() } : {},
    );
    trouble = null;
    return answer;
  } catch (error) {
    trouble = faultOf(error);
    return null;
  } finally {
    redraw();
  }
}

/** Waits for the next turn to ask, or until the search is cancelled. */
const pause = () =>
  new Promise((wake) => {
    setTimeout(wake, wanted ? ASK_EVERY_MS : 0);
    dialogById("search").onclose = wake;
  });

addEventListener("pagehide", () => {
  if (!wanted) return;
  dialogById("search").close();
  requestAsMe("DELETE", "/quick-match", { keepalive: true }).catch(faultOf);
});
