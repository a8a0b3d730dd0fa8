package dev.omok.cli.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The parts that students build their judges from, on a plain array and with none of Omok's code.
 */
final class Grid {
  static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

  final int[][] cells;
  final int size;

  Grid(String input) {
    cells =
        input
            .lines()
            .map(row -> Stream.of(row.split(" ")).mapToInt(Integer::parseInt).toArray())
            .toArray(int[][]::new);
    size = cells.length;
  }

  /** A stone, counted from 0, and a direction in which to look from it. */
  final class Ray {
    final int row;
    final int col;
    final int down;
    final int right;
    final int color;

    Ray(int row, int col, int[] direction) {
      this.row = row;
      this.col = col;
      down = direction[0];
      right = direction[1];
      color = cells[row][col];
    }

    int size() {
      return size;
    }

    /** The cell that many steps on, or -1 off the board. */
    int at(int steps) {
      int r = row + steps * down;
      int c = col + steps * right;
      return r < 0 || c < 0 || r >= size || c >= size ? -1 : cells[r][c];
    }

    /** The same, where the board is a torus. */
    int wrapped(int steps) {
      return cells[Math.floorMod(row + steps * down, size)][
          Math.floorMod(col + steps * right, size)];
    }

    /** The same, where the board is one long array. */
    int flat(int steps) {
      int index = (row + steps * down) * size + col + steps * right;
      return index < 0 || index >= size * size ? -1 : cells[index / size][index % size];
    }

    /** The same, with no check of bounds. */
    int unchecked(int steps) {
      return cells[row + steps * down][col + steps * right];
    }

    int length() {
      int length = 1;
      while (at(length) == color) {
        length++;
      }
      return length;
    }

    boolean starts() {
      return at(-1) != color;
    }

    boolean wins() {
      return starts() && length() == 5;
    }

    boolean isOverline() {
      return starts() && length() > 5;
    }

    String answer() {
      return color + "\n" + (row + 1) + " " + (col + 1) + "\n";
    }
  }

  /** Every stone in every direction, row by row. */
  List<Ray> rays() {
    List<Ray> rays = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      for (int col = 0; col < size; col++) {
        for (int[] direction : DIRECTIONS) {
          if (cells[row][col] != 0) {
            rays.add(new Ray(row, col, direction));
          }
        }
      }
    }
    return rays;
  }

  String first(Predicate<Ray> wins) {
    return rays().stream().filter(wins).findFirst().map(Ray::answer).orElse("0\n");
  }
}
