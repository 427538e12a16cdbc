package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** 5,000 annotated classes, and one with 1,000 links. */
@Tag("slow")
class ScaleIT {
  /** HotSpot's HugeMethodLimit. */
  private static final int MOST_JIT_BYTES = 8000;

  private static Game game;

  @BeforeAll
  static void compile(@TempDir Path folder) throws Exception {
    game = new Game(folder);
    game.compile(writeModel(game));
  }

  private static List<Path> writeModel(Game game) throws IOException {
    List<Path> files = new ArrayList<>();
    StringBuilder hall = new StringBuilder();
    for (int i = 0; i < 5000; i++) {
      files.add(game.write("Lever" + i, "@CrossSceneReference Door door;"));
    }
    for (int i = 0; i < 1000; i++) {
      hall.append("@CrossSceneReference(formerly = \"gate%d\") Door door%<d;\n".formatted(i));
    }
    files.add(game.write("Hall", hall.toString()));
    files.add(game.write("Door", ""));
    return files;
  }

  @Test
  void everyLinkResolves() throws Exception {
    assertThat(Links.resolvedIn(game.classes())).hasSize(6000);
  }

  @Test
  void noMethodIsTooLargeForTheJit() throws IOException {
    List<Path> files = Folders.files(game.classes(), ".class");
    assertThat(files.size()).isGreaterThan(10_000);
    for (Path file : files) {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, 0);
      for (MethodNode method : type.methods) {
        CodeSizeEvaluator size = new CodeSizeEvaluator(null);
        method.accept(size);
        assertWithMessage("%s.%s", type.name, method.name)
            .that(size.getMaxSize())
            .isAtMost(MOST_JIT_BYTES);
      }
    }
  }

  @Test
  void anotherBuildInAnotherOrderGeneratesTheSameSources(@TempDir Path folder) throws Exception {
    Game again = new Game(folder);
    List<Path> files = writeModel(again);
    Collections.reverse(files);

    again.compile(files);

    assertThat(Folders.files(again.generated(), ".java")).hasSize(5002);
    assertThat(Folders.digests(again.generated(), ""))
        .isEqualTo(Folders.digests(game.generated(), ""));
  }
}
