package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.processor.testing.Javac.compile;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedSourceTest {
  private static final String LEVER =
      "class Lever { @CrossSceneReference(formerly = \"gate\") Door door; }";
  private static final String DOOR = "class Door { @CrossSceneReference Lever lever; }";

  @Test
  void anAccessorReadsAsIfAPersonWroteIt() throws IOException {
    assertThat(generated(compile(LEVER, DOOR)).get("/SOURCE_OUTPUT/game/Lever_SceneLinks.java"))
        .endsWith(
            """
            public final class Lever_SceneLinks {
              public static final int CLASS_HASH = 0xbf835195;

              private static final String NAME = "game.Lever";

              private Lever_SceneLinks() {
              }

              public static void describe(Catalog catalog) {
                LinkField[] fields = new LinkField[1];
                fields[0] = LinkField.single("door", 0x21f5b729, Door.class, /* weak= */ false, "gate");
                catalog.holder(Lever.class, NAME, CLASS_HASH, fields);
              }

              public static void set(int fieldHash, Object target, Object value) {
                if (!(target instanceof Lever)) {
                  throw Errors.wrongHolder(NAME, target);
                }
                Lever holder = (Lever) target;
                switch (fieldHash) {
                  case 0x21f5b729: // door
                    if (value != null && !(value instanceof Door)) {
                      throw Errors.wrongType(NAME, "door", "game.Door", value);
                    }
                    holder.door = (Door) value;
                    return;
                  default:
                    throw Errors.unknownField(NAME, fieldHash);
                }
              }

              public static Object get(int fieldHash, Object target) {
                if (!(target instanceof Lever)) {
                  throw Errors.wrongHolder(NAME, target);
                }
                Lever holder = (Lever) target;
                switch (fieldHash) {
                  case 0x21f5b729: // door
                    return holder.door;
                  default:
                    throw Errors.unknownField(NAME, fieldHash);
                }
              }
            }
            """);
  }

  @Test
  void theOrderOfTheSourceFilesChangesNothing() throws IOException {
    Map<String, String> generated = generated(compile(LEVER, DOOR));

    assertThat(generated).hasSize(3);
    assertThat(generated(compile(DOOR, LEVER))).isEqualTo(generated);
  }

  private static Map<String, String> generated(Compilation compilation) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      texts.put(file.getName(), file.getCharContent(false).toString());
    }
    return texts;
  }

  @Test
  void aNameThatTheCompilersEncodingLacksIsNotGarbled(@TempDir Path folder) throws IOException {
    Path source = folder.resolve("Lever.java");
    Files.writeString(
        source,
        """
        class Lever {
          @dev.scenelink.annotations.CrossSceneReference(formerly = "t\\u00fcr") Object door;
        }
        """);

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-encoding",
                "US-ASCII",
                "-processor",
                SceneLinkProcessor.class.getName(),
                "-d",
                folder.toString(),
                source.toString());

    assertThat(status).isEqualTo(0);
    assertThat(Files.readString(folder.resolve("Lever_SceneLinks.java"))).contains("\"t\\u00fcr\"");
  }
}
