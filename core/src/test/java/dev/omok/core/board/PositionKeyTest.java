package dev.omok.core.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PositionKeyTest {
  @Test
  void aPositionIsTheSameInAnyOrderAndOrientation() {
    Random random = new Random(1);
    for (int size : new int[] {5, 15, 20, 26}) {
      List<Point> points = new ArrayList<>();
      IntStream.range(0, size * size)
          .forEach(cell -> points.add(new Point(cell / size + 1, cell % size + 1)));
      Collections.shuffle(points, random);
      List<Point> moves = points.subList(0, 7);
      long canonical = after(size, moves).canonical();
      Collections.swap(moves, 0, 4);
      Set<Long> hashes = new HashSet<>();
      for (Orientation way : Orientation.values()) {
        List<Point> turned = moves.stream().map(point -> way.apply(point, size)).toList();
        assertThat(after(size, turned).canonical()).isEqualTo(canonical);
        assertThat(way.inverse().apply(turned.get(0), size)).isEqualTo(moves.get(0));
        hashes.add(after(size, turned).hash(Orientation.UPRIGHT));
      }
      assertThat(hashes).hasSize(8);
      Collections.swap(moves, 0, 1);
      assertThat(after(size, moves).canonical()).isNotEqualTo(canonical);
    }
  }

  @Test
  void theSizeTheKindAndTheSideToMoveKeepPositionsApart() {
    PositionKey empty = PositionKey.empty(15, 0);
    assertThat(
            Stream.of(
                    empty,
                    PositionKey.empty(16, 0),
                    PositionKey.empty(15, 1),
                    empty.after(Color.BLACK, null))
                .map(PositionKey::canonical))
        .doesNotHaveDuplicates();
  }

  private static PositionKey after(int size, List<Point> moves) {
    PositionKey key = PositionKey.empty(size, 0);
    for (int i = 0; i < moves.size(); i++) {
      key = key.after(Color.values()[i % 2], moves.get(i));
    }
    return key;
  }
}
