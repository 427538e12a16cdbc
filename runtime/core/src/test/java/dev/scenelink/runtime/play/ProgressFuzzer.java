package dev.scenelink.runtime.play;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.runtime.LinkException;
import java.util.zip.CRC32;

/** Any text is refused and changes nothing, or else can be played, saved and opened again. */
public final class ProgressFuzzer {
  private ProgressFuzzer() {}

  /** The entry point for Jazzer. */
  public static void fuzzerTestOneInput(byte[] input) {
    boolean unused = opens(new String(input, UTF_8));
  }

  /** The last line is replaced with a right checksum, or hardly any input would get past that. */
  static boolean opens(String text) {
    String lines = text.substring(0, text.stripTrailing().lastIndexOf('\n') + 1);
    CRC32 checksum = new CRC32();
    checksum.update(lines.getBytes(UTF_8));
    Village game = new Village();
    String empty = game.manager.saveProgress();
    try {
      game.manager.loadProgress(lines + "end %08x\n".formatted(checksum.getValue()));
    } catch (LinkException refused) {
      assertThat(game.manager.saveProgress()).isEqualTo(empty);
      return false;
    }
    String unplayed = game.manager.saveProgress();
    try {
      game.manager.visit(Village.addressOf("inn", 1), Village.Folk.class, folk -> folk.gold++);
      game.load("mill", null);
      game.load("inn", null);
    } catch (LinkException refused) {
      // Such as two objects with one ID, or a list that is too long.
    }
    Village next = new Village();
    next.manager.loadProgress(game.manager.saveProgress());
    next.manager.loadProgress(unplayed);
    assertThat(next.manager.saveProgress()).isEqualTo(unplayed);
    return true;
  }
}
