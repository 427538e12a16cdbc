package dev.scenelink.runtime.play;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.play.Village.Folk;
import dev.scenelink.runtime.play.Village.House;
import dev.scenelink.runtime.play.Village.Mood;
import dev.scenelink.runtime.play.Village.Spot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Version 2 of the progress. Games have saves like the sample, so it may never be edited. */
final class VersionTwoTest {
  private static final Path SAMPLE = Path.of("src/test/resources/progress/version-2.txt");
  private static final String MOTTO = "a \"b\" \\ é€\ud83d\n end 00000000\r\nscene 'inn 0 %20+~\0";
  private static final SceneInstance RED = new SceneInstance("red team", List.of("inn"));

  private final Village game = new Village();

  @Test
  void playWritesTheSample() throws IOException {
    List<Folk> inn = List.copyOf(game.load("inn", null).folk);
    House mill = game.load("mill", null);
    Folk host = inn.get(0);
    host.awake = true;
    host.gold = Long.MIN_VALUE;
    host.motto = MOTTO;
    host.mood = Mood.ANGRY;
    host.path.add(new Spot());
    host.path.get(0).x = 0.1f;
    host.path.get(0).y = Double.NaN;
    host.friend.set(inn.get(1));
    game.manager.link(host, "debtors[1]", mill.folk.get(0));
    inn.get(1).house.drop(inn.get(1));
    mill.add(inn.get(1));
    inn.get(2).house.drop(inn.get(2));
    game.houses.links.memberOf(inn.get(3)).setEnabled(false);
    game.houses.links.memberOf(inn.get(3)).setNote("at 1 2");
    game.houses.links.play().addInstance(RED);
    game.load("inn", RED).folk.get(0).gold = 6;

    assertThat(game.manager.saveProgress()).isEqualTo(sample());
  }

  @Test
  void theSampleOpensWhole() throws IOException {
    game.manager.loadProgress(sample());

    List<Folk> inn = game.load("inn", null).folk;
    List<Folk> mill = game.load("mill", null).folk;

    Folk host = inn.get(0);
    assertThat(inn.stream().map(it -> it.name).toList()).containsExactly("0", "3");
    assertThat(
            List.of(
                host.awake,
                host.gold,
                host.motto,
                host.mood,
                host.path.get(0).x,
                host.path.get(0).y))
        .containsExactly(true, Long.MIN_VALUE, MOTTO, Mood.ANGRY, 0.1f, Double.NaN)
        .inOrder();
    assertThat(host.friend.get()).isSameInstanceAs(mill.get(4));
    assertThat(host.debtors).containsExactly(null, mill.get(0)).inOrder();
    assertThat(game.houses.links.memberOf(inn.get(1)).isEnabled()).isFalse();
    assertThat(game.houses.links.memberOf(inn.get(1)).note()).isEqualTo("at 1 2");
    assertThat(game.load("inn", RED).folk.get(0).gold).isEqualTo(6);
    assertThat(game.reports).isEmpty();
  }

  @Test
  void aValueThatNoLongerFitsIsReportedAndKept() throws IOException {
    String lines = sample().replace("#ANGRY", "#GLAD").replaceFirst("end .*\n", "");
    CRC32 checksum = new CRC32();
    checksum.update(lines.getBytes(StandardCharsets.UTF_8));
    game.manager.loadProgress(lines + "end %08x\n".formatted(checksum.getValue()));

    Folk host = game.load("inn", null).folk.get(0);

    assertThat(host.mood).isEqualTo(Mood.CALM);
    assertThat(host.awake).isTrue();
    assertThat(game.reports.toString()).containsMatch("mood.*GLAD");
    assertThat(game.manager.saveProgress()).contains("#GLAD");
  }

  @Test
  void anyChangeOfTheSampleIsRefusedWholeOrCanBePlayed() throws IOException {
    Random random = new Random(2);
    String sample = sample();
    int opened = 0;
    for (int round = 0; round < Integer.getInteger("rounds", 1000); round++) {
      StringBuilder text = new StringBuilder(sample);
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        int from = random.nextInt(sample.length() - 8);
        text.replace(at, at + random.nextInt(4), sample.substring(from, from + random.nextInt(8)));
      }
      opened += ProgressFuzzer.opens(text.toString()) ? 1 : 0;
    }
    assertThat(opened).isGreaterThan(20);
  }

  private static String sample() throws IOException {
    return Files.readString(SAMPLE).replace("\r\n", "\n");
  }
}
