package dev.omok.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.omok.server");

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.omok.server.(*)..").should().beFreeOfCycles().check(SERVER);
  }

  @Test
  void onlyTheStoreSpeaksSql() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.omok.server.store", "dev.omok.server")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.sql..")
        .check(SERVER);
  }

  @Test
  void theStoreKnowsNoOtherFeature() {
    noClasses()
        .that()
        .resideInAPackage("..store..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..server.http..", "..play..", "..player..", "..lobby..")
        .check(SERVER);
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
