/** @import { Subject } from "./addresses.js" */
import { addTexts, t } from "../texts/texts.js";
import { toast } from "../widgets/notices.js";
import { button } from "../widgets/widgets.js";

/**
 * Opens the Share dialog, which is fetched only then.
 * @param {() => Subject} subject asked for at the press
 */
export const shareBoardButton = (subject) =>
  button(t("share"), () =>
    Promise.all([import("./dialog.js"), addTexts("share")]).then(
      ([dialog]) => dialog.open(subject()),
      () => toast(t("safety.unloaded")),
    ),
  );
