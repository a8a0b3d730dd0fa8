package dev.omok.server.platform.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StaticFileTest {
  @Test
  void aScriptLosesItsJsDocAndKeepsItsLineNumbers() {
    String code =
        """
        /**
         * @param {string} $1
         */
        const glob = "js/**/*.js";
          /** @type {number} */ let a = /** @type {any} */ (b);
        """;

    assertThat(StaticFile.withoutJsDoc(code).lines())
        .containsExactly(
            "", "", "", "const glob = \"js/**/*.js\";", " let a = /** @type {any} */ (b);");
  }

  @Test
  void aLibraryKeepsItsLicence() {
    assertThat(StaticFile.read("/_static/lit-html/3.3.1/lit-html.js").plain().toString())
        .contains("@license");
  }
}
