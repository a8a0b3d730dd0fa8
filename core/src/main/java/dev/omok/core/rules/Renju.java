package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import java.util.EnumSet;
import java.util.Set;

/** Black pays for moving first with three bans; White has none, and wins with an overline too. */
final class Renju implements Variant {
  private static final Set<Forbidden.Kind> BLACK_BANS = EnumSet.allOf(Forbidden.Kind.class);

  @Override
  public boolean wins(Board board, Line run) {
    return run.length() == FIVE || run.color() == Color.WHITE;
  }

  @Override
  public Set<Forbidden.Kind> bans(Color color) {
    return color == Color.BLACK ? BLACK_BANS : Set.of();
  }

  @Override
  public int defaultSize() {
    return 15;
  }
}
