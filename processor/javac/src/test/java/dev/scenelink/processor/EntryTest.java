package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.scenelink.processor.testing.Javac.assertReported;
import static dev.scenelink.processor.testing.Javac.compile;

import com.google.testing.compile.Compilation;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import dev.scenelink.processor.testing.Project;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntryTest {
  private static final String LEVER = "class Lever { @CrossSceneReference Object door; }";
  private static final String UNPACKAGED =
      """
      import dev.scenelink.annotations.*;
      class Plate { // here
        @CrossSceneReference Object trap;
      }
      """;
  private static final List<String> NAMED = List.of("-Ascenelink.entry=game.Links");

  @Test
  void codeInTheSameCompilationCanImportTheNamedEntry() {
    String main = "package app; import game.Links; class Main { Object links = new Links(); }";

    assertThat(compile(NAMED, LEVER, main)).succeededWithoutWarnings();
  }

  @Test
  void theDefaultEntryReachesTheUnnamedPackage(@TempDir Path folder) throws IOException {
    Project project = new Project(folder);

    project.compile(LEVER, UNPACKAGED);

    assertThat(project.links()).containsExactly("Plate#trap", "game.Lever#door");
  }

  @Test
  void anEntryInAPackageCannotReachTheUnnamedOne() {
    assertReported(compile(NAMED, UNPACKAGED), Problem.UNNAMED_PACKAGE, "Move it into a package");
  }

  @Test
  void theEntrysNameMustBeAFreeClassName() {
    assertThat(compile(List.of("-Ascenelink.entry=my-game.Links"), LEVER))
        .hadErrorContaining(Problem.ENTRY_NAME.tag() + "] -Ascenelink.entry=my-game.Links is not");
    assertThat(compile(List.of("-Ascenelink.entry=game.Lever"), LEVER))
        .hadErrorContaining("game.Lever names a class of yours");
  }

  @Test
  void aMissingRuntimeIsNamedRatherThanEachOfItsSymbols() throws URISyntaxException {
    File annotations =
        new File(
            CrossSceneReference.class.getProtectionDomain().getCodeSource().getLocation().toURI());

    Compilation compilation =
        Javac.compiler(List.of())
            .withClasspath(List.of(annotations))
            .compile(Javac.source(UNPACKAGED));

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining(Problem.MISSING_RUNTIME.tag());
  }

  @Test
  void aModuleThatDoesNotProvideItsEntryIsToldTheLineToAdd(@TempDir Path folder)
      throws IOException {
    Project project = new Project(folder, NAMED.get(0), "--add-reads", "game=ALL-UNNAMED");

    String printed = project.refuseModule("\nmodule game {}", LEVER);

    assertThat(printed).contains("module-info.java:2: error: [" + Problem.MISSING_PROVIDES.tag());
    assertThat(printed)
        .contains("'provides dev.scenelink.runtime.generated.LinkEntry with game.Links;'");
  }
}
