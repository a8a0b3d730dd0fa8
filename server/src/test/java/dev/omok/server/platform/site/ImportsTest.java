package dev.omok.server.platform.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ImportsTest {
  @Test
  void everyKindOfStaticImportIsFound() {
    String code =
        """
        import { a } from "./a.js";
        import {
          b,
        } from "../../shared/b.js";
        import "./effect.js";
        export { c } from "/_static/c.js";
        import{d as e}from"./d.js";import*as f from"./f.js";
        """;

    assertThat(Imports.in("/js/pages/x/main.js", code))
        .containsExactly(
            "/js/pages/x/a.js",
            "/js/shared/b.js",
            "/js/pages/x/effect.js",
            "/_static/c.js",
            "/js/pages/x/d.js",
            "/js/pages/x/f.js");
  }

  @Test
  void typesAndImportsOnDemandAreLeftOut() {
    String code =
        """
        /** @import { A } from "./types.js" */
        export const from = "./text.js";
        export const later = () =>
        import("./later.js");
        """;

    assertThat(Imports.in("/js/main.js", code)).isEmpty();
  }

  @Test
  void importsAreFollowedIntoLibraries() {
    assertThat(Imports.of("/js/shared/view/keyed.js"))
        .map(path -> path.replaceFirst("/_static/lit-html/[^/]+/", ""))
        .containsExactly(
            "directive-helpers.js", "directive.js", "directives/keyed.js", "lit-html.js");
  }

  @Test
  void aMissingModuleIsNamed() {
    assertThatThrownBy(() -> Imports.of("/js/nothing.js")).hasMessageContaining("/js/nothing.js");
  }
}
