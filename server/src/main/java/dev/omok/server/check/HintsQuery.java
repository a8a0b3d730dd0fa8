package dev.omok.server.check;

import dev.omok.core.board.Board;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import jakarta.ws.rs.QueryParam;
import java.nio.charset.Charset;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** The parameters that say how to read a body. */
public record HintsQuery(
    @QueryParam("rule") @Nullable Rule rule,
    @QueryParam("size") @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE)
        @Nullable Integer size,
    @QueryParam("forceRule") @Nullable Boolean forceRule,
    @QueryParam("charset") @Nullable Charset charset,
    @QueryParam("black") Hints.@Nullable Letter black,
    @QueryParam("columns") Hints.@Nullable Columns columns) {

  /** Only main lines are kept, which takes constant memory. */
  public Hints hints() {
    return new Hints(rule, size, Boolean.TRUE.equals(forceRule), charset, black, columns, 0);
  }
}
