package dev.scenelink.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Damages the samples as a bad merge or a slip would, and holds them to the fuzzer's rule. */
final class MutationTest {
  private static final List<String> SLIPS =
      List.of(
          "",
          " ",
          "  ",
          "\t",
          "\n",
          "- ",
          ": ",
          ":",
          ", ",
          "#",
          " #",
          "'",
          "\"",
          "\\",
          "{",
          "}",
          "[",
          "]",
          "? ",
          "|",
          ">",
          "~",
          "-",
          ".",
          "0",
          "é",
          "😀",
          "\u0085",
          "\u2028",
          "null",
          "fileID",
          "{fileID: 0}",
          "{fileID: 4}",
          "m_Father: ",
          "m_Children: ",
          "m_Name: ",
          "...",
          "%");

  @Test
  void aDamagedFileIsRefusedOrSavesStably() throws IOException {
    Random random = new Random(Long.getLong("seed", 4));
    List<String> samples = List.of(Sample.frozen(), Sample.text("hand-written"));
    for (int round = 0; round < Integer.getInteger("mutations", 300); round++) {
      List<String> lines = new ArrayList<>(samples.get(round % 2).lines().toList());
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        damage(lines, random);
      }
      String text = String.join("\n", lines) + "\n";

      assertDoesNotThrow(() -> ReaderFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8)), text);
    }
  }

  private static void damage(List<String> lines, Random random) {
    int index = random.nextInt(lines.size());
    String line = lines.get(index);
    String other = lines.get(random.nextInt(lines.size()));
    int at = random.nextInt(line.length() + 1);
    String slip = SLIPS.get(random.nextInt(SLIPS.size()));
    switch (random.nextInt(6)) {
      case 0 -> lines.remove(index);
      case 1 -> lines.add(index, other);
      case 2 -> lines.set(index, line.substring(0, at) + slip);
      case 3 ->
          lines.set(
              index,
              line.substring(0, line.indexOf(':') + 1) + other.substring(other.indexOf(':') + 1));
      default -> lines.set(index, line.substring(0, at) + slip + line.substring(at));
    }
  }
}
