package dev.omok.core;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.omok.core");

  @Test
  void arrowsRunFromGameFormatAndEngineThroughRulesToBoard() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("board")
        .definedBy("..core.board..")
        .layer("rules")
        .definedBy("..core.rules..")
        .layer("game")
        .definedBy("..core.game..")
        .layer("format")
        .definedBy("..core.format..")
        .layer("engine")
        .definedBy("..core.engine..")
        .whereLayer("board")
        .mayNotAccessAnyLayer()
        .whereLayer("rules")
        .mayOnlyAccessLayers("board")
        .whereLayer("game")
        .mayOnlyAccessLayers("rules", "board")
        .whereLayer("format")
        .mayOnlyAccessLayers("rules", "board")
        .whereLayer("engine")
        .mayOnlyAccessLayers("rules", "board")
        .ensureAllClassesAreContainedInArchitecture()
        .check(CORE);
  }

  @Test
  void coreNeedsOnlyTheJdk() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.omok.core..", "java..", "javax.xml.stream..", "org.jspecify..", "")
        .check(CORE);
  }

  @Test
  void coreOpensNoFileOrSocket() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(nio\\.(file|channels)\\..*|net\\..*|io\\.(File.*|RandomAccessFile|PrintStream|Console))")
        .check(CORE);
  }

  @Test
  void coreReadsNoClock() {
    noClasses()
        .should()
        .callMethodWhere(
            describe(
                "it tells the time",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "java\\.(lang\\.System\\.(nanoTime|currentTimeMillis)|time\\.\\w+\\.(now|system\\w*))\\(.*")))
        .check(CORE);
  }
}
