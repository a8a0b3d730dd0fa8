import { deadEnd, showPage } from "../../shared/frame/frame.js";
import { t } from "../../shared/texts/texts.js";

showPage({
  title: () => t("missing.page"),
  main: () => deadEnd(t("missing.page"), t("missing.page.text")),
});
