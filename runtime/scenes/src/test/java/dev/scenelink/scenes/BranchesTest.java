package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two people who work on one file, and the second version of the format that this needs. */
final class BranchesTest {
  private static final LinkId MINE = LinkId.parse("1111111111111111aaaaaaaaaaaaaaaa");
  private static final LinkId YOURS = LinkId.parse("2222222222222222bbbbbbbbbbbbbbbb");
  private static final LinkId GONE = LinkId.parse("3333333333333333cccccccccccccccc");

  private final Fixture game = new Fixture();

  private record Branch(String dungeon, String own) {}

  @Test
  void twoPeopleWhoLinkToOneObjectMakeTheSameChangeToItsFile() throws IOException {
    String base = dungeon();

    Branch mine = linkToTheGate(base, "hub", null);
    Branch yours = linkToTheGate(base, "tower", null);

    assertThat(mine.dungeon).isNotEqualTo(base);
    assertThat(yours.dungeon).isEqualTo(mine.dungeon);
    assertBothLeadToTheGate(mine.dungeon, mine, yours);
  }

  @Test
  void ifTheyGiveItTwoIdsTheMergedFileAnswersToBoth() throws IOException {
    String base = dungeon();
    Branch mine = linkToTheGate(base, "hub", MINE);
    Branch yours = linkToTheGate(base, "tower", YOURS);
    assertThat(yours.dungeon).isEqualTo(mine.dungeon.replace(MINE.toString(), YOURS.toString()));
    String myRow =
        mine.dungeon.lines().filter(line -> line.contains(MINE.toString())).findAny().get();

    String merged =
        mine.dungeon.replace(
            myRow, myRow + "\n" + myRow.replace(MINE.toString(), YOURS.toString()));

    assertBothLeadToTheGate(merged, mine, yours);
    assertThat(new Fixture().resave(merged)).isEqualTo(merged);
  }

  @Test
  void theSameAdditionOnTwoBranchesGetsDifferentIds() throws IOException {
    String base = dungeon();

    assertThat(withATorch(base)).isNotEqualTo(withATorch(base));
  }

  @Test
  void theFrozenSampleOfVersionTwoLoadsWhole() throws IOException {
    Scene crypt = game.load(Sample.text("version-2"));

    Door gate = crypt.get("Vault/Gate").get(Door.class);
    assertThat(game.manager.find(LinkAddress.of("crypt", MINE))).isSameInstanceAs(gate);
    assertThat(game.manager.find(LinkAddress.of("crypt", YOURS))).isSameInstanceAs(gate);
    assertThat(crypt.get("Epitaph").get(Sign.class).text).isEqualTo("Added later");
    assertThat(game.scenes.idOf(crypt.get("Vault")))
        .isEqualTo(LinkId.derive("crypt", "{fileID: 1785368339}"));
    Lever lever = game.scenes.create("hub").spawn("Lever").add(new Lever());
    game.manager.link(lever, "door", LinkAddress.of("crypt", GONE));
    assertThat(game.manager.missingScenes()).containsExactly("tower");
    assertThat(crypt.warnings()).isEmpty();
  }

  @Test
  void neitherASaveNorTheCanonicalizerChangesIt() throws IOException {
    String frozen = Sample.text("version-2");

    assertThat(game.resave(frozen)).isEqualTo(frozen);
    assertThat(SceneCanonicalizer.canonicalize(frozen.getBytes(UTF_8)))
        .isEqualTo(frozen.getBytes(UTF_8));
  }

  @Test
  void aDamagedNoteIsRefusedWithItsLine() throws IOException {
    String damaged = Sample.text("version-2").replace("to: tower", "too: tower");

    SceneFormatException refusal =
        assertThrows(SceneFormatException.class, () -> game.read(damaged));

    assertThat(refusal.line()).isEqualTo(Fixture.lineOf(damaged, "too: tower"));
  }

  private static String dungeon() throws IOException {
    try (Fixture author = new Fixture()) {
      Scene dungeon = author.scenes.create("dungeon");
      dungeon.spawn("Gate").add(new Door());
      dungeon.spawn("Hatch").add(new Door());
      return author.save(dungeon).replace("m_Format: 1", "m_Format: 2");
    }
  }

  private static String withATorch(String dungeon) throws IOException {
    try (Fixture person = new Fixture()) {
      Scene scene = person.load(dungeon);
      scene.spawn("Torch");
      return person.save(scene);
    }
  }

  private static Branch linkToTheGate(String base, String ownScene, LinkId id) throws IOException {
    try (Fixture person = new Fixture()) {
      Scene dungeon = person.load(base);
      Door gate = dungeon.get("Gate").get(Door.class);
      if (id != null) {
        person.scenes.setId(gate, id);
      }
      Scene own = person.scenes.create(ownScene);
      own.spawn("Lever").add(new Lever()).door = gate;
      String ownText = person.save(own);
      return new Branch(person.save(dungeon), ownText);
    }
  }

  private void assertBothLeadToTheGate(String dungeon, Branch mine, Branch yours)
      throws IOException {
    Door gate = game.load(dungeon).get("Gate").get(Door.class);
    for (Branch branch : List.of(mine, yours)) {
      assertThat(game.load(branch.own).get("Lever").get(Lever.class).door).isSameInstanceAs(gate);
    }
  }
}
