package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Targets that die or are disabled, and scenes that are reloaded. */
abstract class AbsenceRules<S> extends TwoScenes<S, PlayGame<S>> {
  @Test
  void anOptionalLinkEndsQuietlyWhenItsTargetDies() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    Lever missile = game.addMissile(hub, "Missile");
    manager.link(missile.holder(), "door", game.door(dungeon, "Hatch"));

    game.remove(dungeon, "Hatch");

    assertThat(missile.door()).isNull();
    assertThat(manager.linksOf(missile.holder())).isEmpty();
    game.save(List.of(hub, dungeon));
    manager.assertAllResolved();
    assertThat(problems).isEmpty();
  }

  @Test
  void aDeadOrAbsentValueInAnOptionalFieldNeverBlocksASave() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    game.addMissile(hub, "At the dead").setDoor(game.door(dungeon, "Hatch"));
    game.addMissile(hub, "At the absent").setDoor(gateOf(dungeon));
    game.remove(dungeon, "Hatch");
    game.unload(dungeon);

    game.save(List.of(hub));

    restart();
    hub = load("hub");
    assertThat(game.countDoors()).isEqualTo(0);
    assertThat(game.lever(hub, "At the dead").door()).isNull();
    assertThat(game.lever(hub, "At the absent").door()).isNull();
  }

  @Test
  void anOptionalLinkWaitsForItsSceneAndEndsIfTheTargetIsGone() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    game.addMissile(hub, "Hit").setDoor(gateOf(dungeon));
    game.addMissile(hub, "Miss").setDoor(game.door(dungeon, "Hatch"));
    game.save(List.of(hub, dungeon));
    game.unload(hub);
    game.remove(dungeon, "Hatch");
    game.save(List.of(dungeon));
    restart();

    hub = load("hub");
    assertWaiting(game.lever(hub, "Miss"));

    assertLinked(game.lever(hub, "Hit"), gateOf(load("dungeon")));
    assertThat(manager.stateOf(game.lever(hub, "Miss").holder(), "door")).isEqualTo(LinkState.NONE);
  }

  @Test
  void linksToADisabledTargetWaitUntilItIsEnabled() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    Object gate = gateOf(dungeon);
    LinkId id = game.idOf(gate);

    game.setEnabled(dungeon, "Gate", false);
    assertWaiting(lever);
    assertThat(manager.missingScenes()).isEmpty();

    game.setEnabled(dungeon, "Gate", true);
    assertLinked(lever, gateOf(dungeon));
    assertThat(game.idOf(gateOf(dungeon))).isEqualTo(id);
  }

  @Test
  void aHolderThatLoadsBesideADisabledTargetWaits() throws IOException {
    S dungeon = load("dungeon");
    game.setEnabled(dungeon, "Gate", false);

    Lever lever = leverOf(load("hub"));

    assertWaiting(lever);
    game.setEnabled(dungeon, "Gate", true);
    assertLinked(lever, gateOf(dungeon));
  }

  @Test
  void aDisabledHolderKeepsItsLinks() throws IOException {
    S hub = load("hub");
    game.setEnabled(hub, "Lever", false);
    S dungeon = load("dungeon");

    game.setEnabled(hub, "Lever", true);

    assertLinked(leverOf(hub), gateOf(dungeon));
  }

  @Test
  void whatIsDisabledIsSavedWithItsIdAndLinks() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    game.setEnabled(hub, "Lever", false);
    game.setEnabled(dungeon, "Gate", false);

    game.save(List.of(hub, dungeon));

    restart();
    assertLinked(leverOf(load("hub")), gateOf(load("dungeon")));
  }

  @Test
  void aSceneUnloadsWithWhatIsDisabledInIt() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    game.setEnabled(dungeon, "Gate", false);

    game.unload(dungeon);

    assertThat(game.countDoors()).isEqualTo(0);
    assertLinked(lever, gateOf(load("dungeon")));
  }

  @Test
  void aReloadSwapsInTheEditedFileAsOneBatch() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    editElsewhere("dungeon", (editor, scene) -> editor.addDoor(scene, "Trapdoor"));
    List<Boolean> fieldWasSet = new ArrayList<>();
    onEveryEvent(() -> fieldWasSet.add(lever.door() != null));

    S fresh = game.reload(dungeon);

    assertLinked(lever, gateOf(fresh));
    assertThat(game.has(fresh, "Trapdoor")).isTrue();
    assertThat(game.countDoors()).isEqualTo(3);
    assertThat(fieldWasSet).contains(true);
    assertThat(fieldWasSet).doesNotContain(false);
  }

  @Test
  void aReloadedHolderHasTheLinksOfItsFile() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    manager.unlink(leverOf(hub).holder(), "door");

    assertLinked(leverOf(game.reload(hub)), gateOf(dungeon));
    assertThat(manager.links()).hasSize(1);
  }

  @Test
  void aBadFileLeavesTheOldSceneStanding() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    String whole = bytesOf("dungeon");
    Files.writeString(game.fileOf("dungeon"), whole.substring(0, whole.length() / 2), ISO_8859_1);

    assertThrows(IOException.class, () -> game.reload(dungeon));

    assertLinked(lever, gateOf(dungeon));
    assertThat(game.countDoors()).isEqualTo(2);
  }

  @Test
  void aReloadThatBringsADuplicateIdLeavesTheOldSceneStanding() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    LinkId taken = LinkId.derive("cellar", "Gate");
    game.setId(game.addDoor(game.create("cellar"), "Gate"), taken);
    editElsewhere("dungeon", (editor, scene) -> editor.setId(editor.addDoor(scene, "Twin"), taken));

    assertThrows(LinkException.class, () -> game.reload(dungeon));

    assertLinked(lever, gateOf(dungeon));
    assertThat(game.countDoors()).isEqualTo(3);
  }

  @Test
  void aReloadedSceneStaysInItsInstance() throws IOException {
    SceneInstance red = instanceOf("hub", "dungeon");
    Lever lever = leverOf(game.load("hub", red));
    S dungeon = game.load("dungeon", red);
    load("dungeon");

    assertLinked(lever, gateOf(game.reload(dungeon)));
  }
}
