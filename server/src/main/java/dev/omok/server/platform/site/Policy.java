package dev.omok.server.platform.site;

import java.util.Optional;

/** The Content-Security-Policy of the site's files. */
final class Policy {
  private static final String PAGE =
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  /** Any site may frame an embed, which has no session and nothing to submit. */
  private static final String EMBED =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

  /** TeaVM's loader makes functions from text. Its Web Worker has no page and no user's text. */
  private static final String ENGINE = "default-src 'self'; script-src 'self' 'unsafe-eval'";

  private Policy() {}

  /** Browsers ignore one on modules and styles, where it would add a tenth to a page's weight. */
  static Optional<String> of(StaticFile file) {
    return switch (file.name()) {
      case "embed.html" -> Optional.of(EMBED);
      case "/engine/worker.js" -> Optional.of(ENGINE);
      case "/worker.js" -> Optional.of(PAGE);
      default -> Optional.of(PAGE).filter(page -> file.name().matches(".*\\.(html|svg)"));
    };
  }
}
