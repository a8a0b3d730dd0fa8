package dev.omok.cli.testset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Every judge that differs from a right one by one slip. A judge is a method's body that reads the
 * board {@code b} of side {@code n}, and returns the winner, the row and the column if there are
 * any.
 */
final class Mutants {
  /** A judge, and the line in which it differs from the right one. */
  record Mutant(String change, Function<int[][], int[]> judge) {}

  private record Slip(Pattern place, Function<String, List<String>> others) {
    static Slip of(String place, String... others) {
      return new Slip(Pattern.compile(place), found -> List.of(others));
    }
  }

  private static final List<Slip> SLIPS =
      List.of(
          Slip.of(" (<|<=|>|>=|==|!=) ", " < ", " <= ", " > ", " >= ", " == ", " != "),
          Slip.of("&&|\\|\\|", "&&", "||"),
          Slip.of(
              "(?<=\\(|&& |\\|\\| )[^()&|]+(?= &&| \\|\\|)|(?<=&& |\\|\\| )[^()&|]+(?=\\))",
              "n > 0",
              "n < 0"),
          Slip.of(" [-+] ", " - ", " + "),
          Slip.of(" [-+]= ", " -= ", " += ", " = "),
          Slip.of("continue;|break;", "continue;", "break;", ";", "return new int[0];"),
          Slip.of("(?<=^ {2,20}|else )[\\w\\[\\]]+( \\+?= [^;]+|\\+\\+);", ";"),
          Slip.of("(?<!int )\\b[rc]\\b(?!\\+\\+|--)", "r", "c"),
          Slip.of("(?<!int )\\b[xy]\\b(?! = )", "x", "y"),
          Slip.of("\\bd[rc](?=\\[)", "dr", "dc"),
          Slip.of("\\[d]", "[0]"),
          Slip.of("(?<!int )\\bn\\b", "(n - 1)", "(n + 1)", "(n - 4)", "(n - 5)"),
          Slip.of("\\b(right|down|fall|rise)(?=\\[)", "right", "down", "fall", "rise"),
          new Slip(
              Pattern.compile("\\b\\d\\b"),
              digit -> List.of("(" + digit + " - 1)", "(" + digit + " + 1)")));

  /** Far more turns of its loops than a right judge takes. */
  private static final int MAX_STEPS = 200_000;

  private Mutants() {}

  /** The right judge, and then its mutants, compiled in this folder. */
  static List<Mutant> of(List<String> judge, Path folder)
      throws IOException, ReflectiveOperationException {
    Map<String, List<String>> bodies = new LinkedHashMap<>(Map.of("none", judge));
    for (int i = 0; i < judge.size(); i++) {
      for (String slipped : slips(judge.get(i))) {
        List<String> body = new ArrayList<>(judge);
        body.set(i, slipped);
        if (isDeclared(slipped, body.subList(0, i + 1))) {
          bodies.put("line " + (i + 1) + ": " + slipped.strip(), body);
        }
      }
    }
    Class<?> judges = compile(List.copyOf(bodies.values()), folder);
    List<Mutant> mutants = new ArrayList<>();
    for (String change : bodies.keySet()) {
      @SuppressWarnings("unchecked")
      Function<int[][], int[]> mutant =
          (Function<int[][], int[]>) judges.getConstructor(int.class).newInstance(mutants.size());
      mutants.add(new Mutant(change, mutant));
    }
    return mutants;
  }

  private static List<String> slips(String line) {
    List<String> slips = new ArrayList<>();
    for (Slip slip : SLIPS) {
      for (MatchResult found : slip.place().matcher(line).results().toList()) {
        slip.others().apply(found.group()).stream()
            .filter(other -> !other.equals(found.group()))
            .forEach(
                other ->
                    slips.add(
                        line.substring(0, found.start()) + other + line.substring(found.end())));
      }
    }
    return slips;
  }

  /** Whether a row was not swapped for a column above the loop that has one. */
  private static boolean isDeclared(String line, List<String> soFar) {
    String last =
        soFar.stream()
            .filter(each -> each.contains("for (int"))
            .reduce("", (earlier, later) -> later);
    boolean outerLoop = last.equals(line) && line.matches(".*for \\(int [rc] .*");
    return !outerLoop || !(line.matches(".*\\br\\b.*") && line.matches(".*\\bc\\b.*"));
  }

  private static Class<?> compile(List<List<String>> bodies, Path folder)
      throws IOException, ClassNotFoundException {
    StringBuilder cases = new StringBuilder();
    StringBuilder methods = new StringBuilder();
    for (int i = 0; i < bodies.size(); i++) {
      cases.append("case " + i + ": return judge" + i + "(b, b.length);\n");
      String body = String.join("\n", bodies.get(i)).replace(") {\n", ") { step();\n");
      methods.append(
          "int[] judge" + i + "(int[][] b, int n) {\n" + body + "\nreturn new int[0]; }\n");
    }
    Path source =
        Files.writeString(
            folder.resolve("Judges.java"),
            String.join(
                "\n",
                "public class Judges implements java.util.function.Function<int[][], int[]> {",
                "final int which; int steps;",
                "public Judges(int which) { this.which = which; }",
                "void step() { if (++steps > "
                    + MAX_STEPS
                    + ") throw new IllegalStateException(); }",
                "public int[] apply(int[][] b) { steps = 0; switch (which) {"
                    + cases
                    + "} return null; }",
                methods + "}"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      return loader.loadClass("Judges");
    }
  }
}
