package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkRecordTest {
  /** Frozen: users' files hold this form. */
  private static final String VERSION_1 =
      "scenelink1 5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"
          + " doors[2],dungeon,00000000000000010000000000000002"
          + " timeline:Caf%00e9%002c%0020100%0025,east%0020wing,ffffffffffffffff0000000000000000";

  private final Object object = new Object();

  @Test
  void version1OpensWholeAndIsWrittenTheSame() {
    LinkRecord record = LinkRecord.fromText(object, VERSION_1 + " \r\n");

    assertThat(record.id()).isEqualTo(LinkId.parse("5F0C1D7E9A3B4C2D8E6F0A1B2C3D4E5F"));
    assertThat(record.links())
        .containsExactly(
            new SavedLink("doors[2]", "dungeon", LinkId.of(1, 2)),
            new SavedLink("timeline:Café, 100%", "east wing", LinkId.of(-1, 0)))
        .inOrder();
    assertThat(record.toText()).isEqualTo(VERSION_1);
  }

  @Test
  void anyNameSurvives() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      StringBuilder name = new StringBuilder();
      random.ints(i % 6, 0, i % 2 == 0 ? 0x80 : 0x10000).forEach(c -> name.append((char) c));
      var links = List.of(new SavedLink(name.toString(), name.toString(), LinkId.of(i, -i)));

      assertThat(LinkRecord.fromText(object, new LinkRecord(object, null, links).toText()).links())
          .isEqualTo(links);
    }
  }

  @Test
  void aNewerVersionIsRefusedByNumber() {
    assertThat(
            assertThrows(LinkException.class, () -> LinkRecord.fromText(object, "scenelink12 -")))
        .hasMessageThat()
        .contains("version 12");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "scenelink1",
        "scenelink1 12",
        "scenelink1 - a,b",
        "scenelink1 - a%2,b,00000000000000010000000000000002",
        "scenelink1 +f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"
      })
  void damagedTextIsRefusedAndQuoted(String text) {
    assertThat(assertThrows(LinkException.class, () -> LinkRecord.fromText(object, text)))
        .hasMessageThat()
        .contains("\"" + text + "\" is damaged");
  }

  @Test
  void idsAreOrderedAsTheirTextIs() {
    assertThat(List.of(LinkId.of(0, 1), LinkId.of(0, -1), LinkId.of(1, 0), LinkId.of(-1, 0)))
        .isInStrictOrder();
  }
}
