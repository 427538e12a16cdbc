package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.generated.ComponentCodec;
import dev.scenelink.scenes.generated.FieldReader;
import dev.scenelink.scenes.generated.FieldWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.objectweb.asm.Type;

/**
 * A jar compiled under any version of the contract works with today's libraries. Each jar is the
 * game "whole", with its sources and the generated ones: the first as release 1.0.0 compiled it,
 * and the second with an optional link and former names. None is ever rebuilt.
 */
class ContractIT {
  static final List<Path> FROZEN =
      Stream.of("contract-1.jar", "contract-2.jar")
          .map(Path.of("src/test/frozen").toAbsolutePath()::resolve)
          .toList();

  @ParameterizedTest
  @FieldSource("FROZEN")
  void itSavesAndLoadsEveryKindOfLink(Path frozen, @TempDir Path folder) throws Exception {
    Game game = new Game(folder);

    game.play(Command.THIS_JDK, frozen).with("save").succeeds();

    assertThat(game.play(Command.THIS_JDK, frozen).with("load").succeeds())
        .contains("6 links to a door AJAR at 30.0");
  }

  /** The JVM links lazily, so a run does not show this for the code behind errors. */
  @ParameterizedTest
  @FieldSource("FROZEN")
  void allThatItsGeneratedCodeCallsStillExists(Path frozen) throws Exception {
    List<Reference> called;
    try (FileSystem jar = FileSystems.newFileSystem(frozen)) {
      called =
          Reference.allIn(jar.getPath("/")).stream()
              .filter(member -> member.owner().matches("dev/scenelink/\\w+/generated/.*"))
              .toList();
    }

    assertThat(called.stream().map(Reference::name)).containsAtLeast("wrongType", "handle", "fill");
    for (Reference member : called) {
      Class<?> owner = Class.forName(member.owner().replace('/', '.'));
      assertThat(membersOf(owner)).contains(member.name() + member.descriptor());
    }
  }

  @Test
  void aCodecOfALaterContractIsRefusedByName() {
    assertThat(assertThrows(LinkException.class, LaterCodec::new))
        .hasMessageThat()
        .contains("The codec of java.lang.Object was generated for contract 3");
  }

  private static final class LaterCodec extends ComponentCodec<Object> {
    LaterCodec() {
      super(3, "later", Object.class);
    }

    @Override
    public Object create(FieldReader fields) {
      return new Object();
    }

    @Override
    public void read(Object value, FieldReader fields) {}

    @Override
    public void write(Object value, FieldWriter fields) {}
  }

  private static List<String> membersOf(Class<?> type) {
    return Stream.of(
            Stream.of(type.getFields()).map(f -> f.getName() + Type.getDescriptor(f.getType())),
            Stream.of(type.getMethods()).map(m -> m.getName() + Type.getMethodDescriptor(m)),
            Stream.of(type.getDeclaredConstructors())
                .map(c -> "<init>" + Type.getConstructorDescriptor(c)))
        .flatMap(members -> members)
        .toList();
  }
}
