// The links to the site's parts: in the header, or in a bar at the bottom of a phone.
/** @import { IconName } from "../widgets/icons.js" */

import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { icon } from "../widgets/icons.js";

export const navigation = () => html`<nav aria-label=${t("brand")}>
  ${link("/", t("nav.play"), "stones")}
  ${link("/learn", t("learn"), "book")}
  ${link("/puzzles", t("puzzles"), "bulb")}
  ${link("/analysis", t("analysis"), "branch")}
  <details>
    <summary>${icon("more")}<span>${t("nav.more")}</span></summary>
    <div class="card">
      ${link("/tournaments", t("tournaments"), "trophy")}
      ${link("/players", t("players"), "podium")}
      ${link("/collections", t("collections"), "copy")}
      ${link("/rules", t("rules"), "file")}
      ${link("/check", t("check.title"), "search")}
      ${link("/privacy", t("privacy"), "eye")}
    </div>
  </details>
</nav>`;

/** @type {(path: string, label: string, picture: IconName) => unknown} */
function link(path, label, picture) {
  const part = location.pathname.split("/")[1];
  const here = path === `/${part === "play" ? "" : part}`;
  return html`<a href=${path} aria-current=${here ? "page" : nothing}>${icon(picture)}<span>${label}</span></a>`;
}

for (const type of ["pointerdown", "focusin", "keydown"]) {
  addEventListener(type, (event) => {
    const menu = document.querySelector("nav [open]");
    const escapes = /** @type {KeyboardEvent} */ (event).key === "Escape";
    if (escapes) menu?.querySelector("summary")?.focus();
    if (escapes || !menu?.contains(/** @type {Node} */ (event.target)))
      menu?.removeAttribute("open");
  });
}
