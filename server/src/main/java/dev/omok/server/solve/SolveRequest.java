package dev.omok.server.solve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.format.GameRecord;
import dev.omok.core.rules.Rule;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;

/** A position, and the time that the caller gives the engine. */
record SolveRequest(
    Optional<@Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
    Optional<Rule> rule,
    Optional<String> moves,
    @Schema(oneOf = int[][].class) Optional<JsonNode> board,
    Optional<Color> turn,
    Optional<@Range(min = 1, max = Questions.MAX_TIME_MS) Integer> timeMs)
    implements Questions.OfPosition {}
