package dev.omok.server;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.omok.server");

  private static final String PLATFORM = "..server.platform..";
  private static final Pattern TABLE = Pattern.compile("\\b(?:from|join|into|update) (\\w+)");
  private static final Map<String, String> OWNERS =
      Map.ofEntries(
          entry("service_clock", "db"),
          entry("online", "feed"),
          entry("players", "player"),
          entry("tokens", "player"),
          entry("transfers", "player"),
          entry("games", "store"),
          entry("events", "store"),
          entry("chat", "chat"),
          entry("nodes", "store"),
          entry("presence", "store"),
          entry("blocks", "player"),
          entry("barred_addresses", "player"),
          entry("past_addresses", "player"),
          entry("held_names", "player"),
          entry("endings", "store"),
          entry("conditional_moves", "store"),
          entry("days_off", "store"),
          entry("push_key", "push"),
          entry("push_subscriptions", "outbox"),
          entry("notices", "outbox"),
          entry("accounts", "account"),
          entry("ratings", "rating"),
          entry("rating_changes", "rating"),
          entry("reports", "moderation"),
          entry("reported_chat", "moderation"),
          entry("operator_log", "moderation"),
          entry("tournaments", "tournament"),
          entry("entrants", "tournament"),
          entry("pairings", "tournament"),
          entry("pairing_edits", "tournament"),
          entry("reviews", "solve"),
          entry("collections", "explorer"),
          entry("collected_games", "explorer"),
          entry("explorer_backfill", "explorer"),
          entry("daily_usage", "usage"),
          entry("studies", "study"),
          entry("exercises", "study"),
          entry("finishers", "study"),
          entry("puzzle_ratings", "puzzle"),
          entry("puzzle_results", "puzzle"),
          entry("learned_puzzle_ratings", "puzzle"),
          entry("own_puzzles", "puzzle"),
          entry("searched_games", "puzzle"),
          entry("progress", "learn"),
          entry("searches", "lobby"));

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.omok.server.(**)").should().beFreeOfCycles().check(SERVER);
  }

  @Test
  void thePlatformKnowsNoFeature() {
    noClasses()
        .that()
        .resideInAnyPackage(PLATFORM)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.omok.server..").and(resideOutsideOfPackages(PLATFORM)))
        .check(SERVER);
  }

  @Test
  void noResourceTouchesTheRawRequest() {
    noClasses()
        .that()
        .haveNameMatching(".*Resource")
        .should()
        .dependOnClassesThat(simpleName("RoutingContext"))
        .check(SERVER);
  }

  @Test
  void noStoreKnowsHttp() {
    noClasses()
        .that()
        .haveNameMatching(".*Store(\\$.*)?")
        .or()
        .resideInAnyPackage("..store..", "..platform.db..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..platform.http..", "jakarta.ws.rs..", "io.vertx..", "org.jboss.resteasy..")
        .check(SERVER);
  }

  @Test
  void routesAndSocketsSpeakNoSql() {
    noClasses()
        .that()
        .haveNameMatching(".*(Resource|Socket)")
        .or()
        .resideInAnyPackage("..platform.http..", "..socket..", "..site..", "..work..")
        .should()
        .dependOnClassesThat(resideInAPackage("java.sql..").or(simpleName("Sql")))
        .check(SERVER);
  }

  @Test
  void eachTableIsKnownToItsOwnPackageAlone() throws IOException {
    Map<String, Set<String>> users = new TreeMap<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/omok/server"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String code = Files.readString(file).replaceAll("(?s)/\\*.*?\\*/|// [^\n]*", "");
        String owner = file.getParent().getFileName().toString();
        TABLE
            .matcher(code)
            .results()
            .filter(table -> OWNERS.containsKey(table.group(1)) && !owner.equals("server"))
            .forEach(
                table -> users.computeIfAbsent(table.group(1), key -> new TreeSet<>()).add(owner));
      }
    }
    OWNERS.forEach((table, owner) -> assertThat(users.get(table)).as(table).containsExactly(owner));
  }

  @Test
  void everyTableHasAnOwner() throws IOException {
    List<String> tables = new ArrayList<>();
    List<String> dropped = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources/db"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Pattern.compile("(create|drop) (?:unlogged )?table (\\w+)")
            .matcher(Files.readString(file))
            .results()
            .forEach(
                table -> (table.group(1).equals("drop") ? dropped : tables).add(table.group(2)));
      }
    }
    tables.removeAll(dropped);

    assertThat(tables).hasSameElementsAs(OWNERS.keySet());
  }

  @Test
  void timeComesOnlyFromTheClockThatTestsControl() {
    noClasses()
        .should()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Instant.class, "now")
        .check(SERVER);
  }
}
