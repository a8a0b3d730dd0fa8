package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import java.util.EnumSet;
import java.util.Set;

/** The Korean rule: exactly five wins, and a double-three is forbidden to both colours. */
final class Omok implements Variant {
  private static final Set<Forbidden.Kind> BANS = EnumSet.of(Forbidden.Kind.DOUBLE_THREE);

  @Override
  public boolean wins(Board board, Line run) {
    return run.length() == FIVE;
  }

  @Override
  public Set<Forbidden.Kind> bans(Color color) {
    return BANS;
  }
}
