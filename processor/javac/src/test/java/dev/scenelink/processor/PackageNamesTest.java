package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.processor.testing.Javac;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Generated code compiles whatever the user's packages are called. */
class PackageNamesTest {
  private static final String IMPORTS = "import dev.scenelink.annotations.*; ";

  @Test
  void holdersOfOneNameMayBeInPackagesNamedLikeGeneratedVariablesAndClasses() {
    List<String> packages =
        List.of(
            "Aaa",
            "catalog",
            "classHash",
            "fieldHash",
            "target",
            "target_",
            "value",
            "context.deep",
            "holder",
            "fields",
            "NAME",
            "CLASS_HASH",
            "Errors",
            "Catalog",
            "LinkEntry",
            "LinkField");

    Compiled model =
        Compiled.from(
            packages.stream()
                .map(
                    name ->
                        "package %s; %s class Lever { @CrossSceneReference Lever next; }"
                            .formatted(name, IMPORTS))
                .toArray(String[]::new));

    for (String name : packages) {
      Object lever = model.create(name + ".Lever");
      model.set(name + ".Lever#next", lever, lever);
      assertWithMessage(name).that(model.get(name + ".Lever#next", lever)).isSameInstanceAs(lever);
    }
  }

  @Test
  void aCodecMayUsePackagesNamedLikeItsVariables() {
    assertThat(
            Javac.compile(
                Javac.WITH_SCENES,
                "package a; public class Base extends value.Base { int a; }",
                "package value; public class Base extends fields.Base { int b; }",
                "package fields; public class Base { int c; }",
                "package MOOD_TYPE; public enum Mood { CALM }",
                "package ValueType; public enum Size { BIG }",
                "@SceneComponent(\"door\") class Door extends a.Base { MOOD_TYPE.Mood mood; ValueType.Size size; Parts parts; }",
                "class Parts extends a.Base {}"))
        .succeededWithoutWarnings();
  }

  @Test
  void aPackageThatAClassHidesIsReachedThroughAnImport() {
    assertThat(
            Javac.compile(
                Javac.WITH_SCENES,
                "package Character; public enum Mood { CALM }",
                "package Game.items; public class Key {}",
                "package Game; class Game {}",
                "package Game; import Character.Mood; import Game.items.Key; "
                    + IMPORTS
                    + "@SceneComponent(\"door\") class Door { Mood mood; @CrossSceneReference Key key; }"))
        .succeededWithoutWarnings();
  }
}
