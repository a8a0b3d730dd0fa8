package dev.omok.server.platform.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Follows a module's imports, so that a page can ask for all of its modules at once. */
final class Imports {
  /**
   * A statement starts a line, or follows a semicolon in a minified library. That leaves out types,
   * which are imported in comments, and {@code import()}, which loads on demand.
   */
  private static final Pattern STATEMENT =
      Pattern.compile("(?m)(?:^|(?<=;))(?:import|export)\\b(?:[^;\"]*\\bfrom)?\\s*\"([^\"]+)\"");

  private Imports() {}

  /** The paths of all modules that must load before this one runs, sorted. */
  static List<String> of(String entry) {
    List<String> found = new ArrayList<>(List.of(entry));
    for (int i = 0; i < found.size(); i++) {
      String module = found.get(i);
      byte[] code =
          StaticFile.bytesAt(module)
              .orElseThrow(() -> new IllegalStateException("The site has no module " + module));
      in(module, new String(code, UTF_8)).stream()
          .filter(path -> !found.contains(path))
          .forEachOrdered(found::add);
    }
    return found.stream().skip(1).sorted().toList();
  }

  /** The paths that one module's code imports directly. */
  static List<String> in(String module, String code) {
    return STATEMENT
        .matcher(code)
        .results()
        .map(statement -> URI.create(module).resolve(statement.group(1)).getPath())
        .toList();
  }
}
