package dev.omok.core.engine;

import dev.omok.core.engine.Weights.Use;
import java.util.Locale;

/** Writes weights as the source of {@link TunedWeights}, since the core reads no files. */
final class WeightsSource {
  private static final String CLASS =
      """
      package dev.omok.core.engine;

      /** Written by the tuner; see docs/engine.md. {@link Weights} explains the layout. */
      final class TunedWeights {
        static final String TEXT =
            \"""
      %s      \""";

        private TunedWeights() {}
      }
      """;
  private static final int INDENT = 6;

  private WeightsSource() {}

  static String of(Weights weights) {
    return CLASS.formatted(text(weights).indent(INDENT));
  }

  /** What {@link Weights#parse} reads. */
  static String text(Weights weights) {
    StringBuilder text = new StringBuilder();
    for (Use use : Use.values()) {
      String name = use.name().toLowerCase(Locale.ROOT);
      text.append(triangle(name, weights, Weights.table(use, false), Shape.COUNT, 2));
      text.append(
          triangle(name + ", with fouls", weights, Weights.table(use, true), Shape.COUNT, 2));
    }
    int first = Weights.FIRST_DISTANCE;
    int rows = Weights.FAR + 1;
    text.append(triangle("distance from the last stone", weights, first, rows, 1));
    text.append(triangle("from the one before", weights, first + Weights.DISTANCES, rows, 1));
    return text.toString();
  }

  private static String triangle(String name, Weights weights, int index, int rows, int topWidth) {
    StringBuilder text = new StringBuilder("# " + name + "\n");
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < topWidth + row; col++) {
        text.append(String.format(Locale.ROOT, col == 0 ? "%-5d" : " %5d", weights.get(index++)));
      }
      text.append('\n');
    }
    return text.toString().replaceAll(" +\n", "\n");
  }
}
