package dev.omok.server.study;

import dev.omok.core.board.Color;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * How a study is set for pupils.
 *
 * @param color the one that they play
 * @param ply how many moves of the main line stand when they begin
 */
@RegisterForReflection
record Exercise(Color color, int ply) {}
