package dev.scenelink.samples.artemis;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.files.FileHandle;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SiegeTest {
  @Test
  void printsWhatItsCommentsSay(@TempDir File folder) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    Siege.run(new FileHandle(folder), new PrintStream(out, true, UTF_8));

    assertThat(out.toString(UTF_8).lines().toList())
        .containsExactly(
            "Entity 0 is down to 90",
            "The catapult waits",
            "The catapult waits",
            "Entity 2 is down to 90")
        .inOrder();
  }
}
