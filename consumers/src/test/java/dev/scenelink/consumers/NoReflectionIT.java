package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Reads bytecode for any way of reaching a class or member by name. */
class NoReflectionIT {
  private static final String REFLECTIVE_TYPES =
      "java/lang/reflect/.*|java/lang/ClassLoader|java/lang/invoke/VarHandle|java/beans/.*"
          + "|sun/.*|jdk/.*|.*FieldUpdater|java/io/Object(In|Out)putStream";

  /** What a class tells of itself, which needs no member's name and survives obfuscation. */
  private static final Set<String> PLAIN_METHODS =
      Set.of("cast", "getName", "getSimpleName", "getSuperclass", "isAssignableFrom", "isInstance");

  private static final Set<String> REFLECTIVE_OWNERS =
      Set.of(
          "java/lang/Class",
          "java/lang/invoke/MethodHandle",
          "java/lang/invoke/MethodHandles",
          "java/lang/invoke/MethodHandles$Lookup");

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
        .containsAtLeast(
            "Links.class: java/lang/Class.getDeclaredField",
            "Links.class: java/lang/reflect/Field");
  }

  private static List<String> reflectionIn(Path folder) throws IOException {
    List<Path> files = Folders.files(folder, ".class");
    assertThat(files).isNotEmpty();
    List<String> found = new ArrayList<>();
    for (Path file : files) {
      // A remapper is shown every type and member that a class names.
      Remapper watcher =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
              if (type.matches(REFLECTIVE_TYPES)) {
                found.add(file.getFileName() + ": " + type);
              }
              return type;
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
              if (REFLECTIVE_OWNERS.contains(owner) && !PLAIN_METHODS.contains(name)) {
                found.add(file.getFileName() + ": " + owner + "." + name);
              }
              return name;
            }
          };
      new ClassReader(Files.readAllBytes(file))
          .accept(new ClassRemapper(new ClassWriter(0), watcher), 0);
    }
    return found;
  }
}
