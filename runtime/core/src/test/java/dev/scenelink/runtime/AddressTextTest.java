package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The texts and IDs in this class are frozen: users' files hold them. */
class AddressTextTest {
  private static final String DIGITS = "5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f";
  private static final LinkId ID = LinkId.parse(DIGITS);

  @ParameterizedTest
  @ValueSource(strings = {"dungeon", "", " maps/a#b.tmx", "关卡\n@"})
  void anAddressIsItsSceneAHashAndItsId(String scene) {
    assertThat(LinkAddress.of(scene, ID).toString()).isEqualTo(scene + "#" + DIGITS);
    assertThat(LinkAddress.parse(scene + "#" + DIGITS + " \r\n"))
        .isEqualTo(LinkAddress.of(scene, ID));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", DIGITS, "dungeon#12", "dungeon#" + DIGITS + "0"})
  void aDamagedAddressIsRefusedAndQuoted(String text) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> LinkAddress.parse(text)))
        .hasMessageThat()
        .contains("\"" + text + "\" is not an address");
  }

  @Test
  void anIdComesFromAUuidOrFromAName() {
    assertThat(LinkId.fromUuid("5F0C1D7E-9a3b-4c2d-8e6f-0a1b2c3d4e5f")).isEqualTo(ID);
    assertThrows(IllegalArgumentException.class, () -> LinkId.fromUuid(DIGITS + "----"));
    assertThat(LinkId.derive("dungeon", "door").toString())
        .isEqualTo("79dc1b8804bb28e9be0823588e694f8c");
  }

  @Test
  void aNamedInstancesAddressesFollowFromItsName() {
    SceneInstance red = new SceneInstance("red", List.of("dungeon"));
    LinkAddress source = LinkAddress.of("dungeon", ID);
    LinkAddress copy = red.addressOf(source);

    assertThat(copy.toString()).isEqualTo("dungeon@red#69ae1fef51a7160656f840574c0fa64f");
    assertThat(copy.canBeSaved()).isTrue();
    assertThat(red.sourceOf(copy)).isEqualTo(source);
    assertThat(new SceneInstance(List.of("dungeon")).addressOf(source).canBeSaved()).isFalse();
    assertThrows(IllegalArgumentException.class, () -> new SceneInstance("a@b", List.of()));
  }

  @Test
  void version1OfAForwardingNoteOpensAndIsWrittenTheSame() {
    String text = "scenelink-moved1 east%0020wing," + DIGITS + " cellar," + DIGITS;
    ForwardingNote note =
        new ForwardingNote(LinkAddress.of("east wing", ID), LinkAddress.of("cellar", ID));

    assertThat(ForwardingNote.fromText(text + "\r\n")).isEqualTo(note);
    assertThat(note.toText()).isEqualTo(text);
    assertThat(assertThrows(LinkException.class, () -> ForwardingNote.fromText(text + " x")))
        .hasMessageThat()
        .contains("is damaged");
    assertThat(assertThrows(LinkException.class, () -> ForwardingNote.fromText("scenelink-moved2")))
        .hasMessageThat()
        .contains("version 2");
  }

  @Test
  void version1OfARecordWithAliasesOpensAndIsWrittenTheSame() {
    String text =
        "scenelink-aliased1 " + DIGITS + ",00000000000000010000000000000002 door,hub," + DIGITS;
    LinkRecord record = LinkRecord.fromText(this, text);

    assertThat(record.id()).isEqualTo(ID);
    assertThat(record.aliases()).containsExactly(LinkId.of(1, 2));
    assertThat(record.toText()).isEqualTo(text);
  }
}
