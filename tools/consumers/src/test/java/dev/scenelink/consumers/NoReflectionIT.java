package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads bytecode for any way of reaching a class or member by name. */
class NoReflectionIT {
  private static final String REFLECTIVE =
      "java/lang/(reflect/|Class\\.|ClassLoader\\.|invoke/(VarHandle|MethodHandle)).*"
          + "|(java/beans|sun|jdk)/.*|.*FieldUpdater\\..*|java/io/Object(In|Out)putStream\\..*";

  /** What a class tells of itself, which needs no member's name and survives obfuscation. */
  private static final String PLAIN =
      "java/lang/Class\\.(cast|getName|getSimpleName|getSuperclass|isAssignableFrom|isInstance)";

  @Test
  void theRuntimeHasNone() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Jars.of("scenelink-runtime"))) {
      assertThat(reflectionIn(jar.getPath("/"))).isEmpty();
    }
  }

  @Test
  void generatedAccessorsProxiesAndCodecsHaveNone(@TempDir Path folder) throws Exception {
    Game game = Game.copyOf("games/whole", folder).compile();

    assertThat(Folders.files(game.generated(), ".java").toString())
        .containsMatch("_SceneProxy.*_SceneCodec.*_SceneLinks");
    assertThat(reflectionIn(game.classes())).isEmpty();
  }

  @Test
  void thisCheckFindsItWhereItIs() throws IOException {
    assertThat(reflectionIn(Path.of("target/test-classes")))
        .containsAtLeast("java/lang/Class.getDeclaredField", "java/lang/reflect/Field.get");
  }

  private static List<String> reflectionIn(Path classes) throws IOException {
    return Reference.allIn(classes).stream()
        .map(reference -> reference.owner() + "." + reference.name())
        .filter(member -> member.matches(REFLECTIVE) && !member.matches(PLAIN))
        .toList();
  }
}
