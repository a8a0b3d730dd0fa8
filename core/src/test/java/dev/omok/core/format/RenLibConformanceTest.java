package dev.omok.core.format;

import static dev.omok.core.format.Reading.tree;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.Corpus;
import dev.omok.core.format.GameTree.Node;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real libraries, held to the counts of two independent readers. */
class RenLibConformanceTest {
  @Test
  void everyLibraryHasItsNodesAndKeepsThemThroughSgfAndBack() throws IOException {
    List<Map<String, String>> rows = Corpus.table("renlib/expected.tsv");
    assertThat(rows).hasSize(12);
    for (Map<String, String> row : rows) {
      Hints hints =
          Hints.NONE.withCharset(row.get("encoding").equals("gbk") ? Charset.forName("GBK") : null);
      List<Entry> entries =
          Reading.entries(Files.readAllBytes(Corpus.path("renlib/" + row.get("file"))), hints);
      assertThat(entries).as(row.get("file")).noneMatch(Undecoded::isIn);
      GameTree read = Entries.only(entries.iterator()).asTree();
      List<Node> nodes = new ArrayList<>();
      int depth = gather(read.root(), nodes);
      String firstTen =
          Stream.of(Format.MOVES.write(read.mainLine()).strip().split(" "))
              .limit(10)
              .collect(Collectors.joining(" "));
      assertThat(
              Stream.of(
                      nodes.size() - 1,
                      nodes.stream().filter(node -> node.children().isEmpty()).count(),
                      depth,
                      nodes.stream().filter(node -> !node.comment().isEmpty()).count(),
                      firstTen)
                  .map(String::valueOf))
          .as(row.get("file"))
          .containsExactlyElementsOf(
              Stream.of("nodes", "leaves", "max_depth", "comments", "first_ten")
                  .map(row::get)
                  .toList());

      GameTree sgf = tree(Reading.written(read, Format.SGF, UTF_8), Hints.NONE);
      List<Node> again = new ArrayList<>();
      gather(tree(Reading.written(sgf, Format.LIB, UTF_8), Hints.NONE).root(), again);
      assertThat(contents(again)).as(row.get("file")).isEqualTo(contents(nodes));
    }
  }

  @Test
  void withoutItsCharsetALibraryHasTheSameMovesAndAWarning() throws IOException {
    byte[] file = Files.readAllBytes(Corpus.path("renlib/Allrenjuopenings.lib"));
    Entry read = Reading.entries(file, Hints.NONE).get(0);
    assertThat(read).matches(Undecoded::isIn);
    assertThat(read.asGame())
        .isEqualTo(tree(file, Hints.NONE.withCharset(Charset.forName("GBK"))).mainLine());
  }

  /** Lists a node and all below it, and gives the length of the longest line from it. */
  private static int gather(Node node, List<Node> all) {
    all.add(node);
    return node.children().stream().mapToInt(child -> 1 + gather(child, all)).max().orElse(0);
  }

  private static List<List<Object>> contents(List<Node> nodes) {
    return nodes.stream()
        .map(
            node ->
                Arrays.asList(
                    node.move(),
                    node.children().size(),
                    node.comment(),
                    node.values("N"),
                    node.values("HO"),
                    node.labels(),
                    node.marks()))
        .toList();
  }
}
