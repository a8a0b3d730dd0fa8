import { deadEnd, startPage } from "../../shared/frame/frame.js";
import { t } from "../../shared/texts/texts.js";

startPage({
  title: () => t("missing.page"),
  main: () => deadEnd(t("missing.page"), t("missing.page.text")),
});
