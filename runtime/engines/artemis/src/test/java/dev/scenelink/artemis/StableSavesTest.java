package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Component;
import com.artemis.annotations.EntityId;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.EntityLever;
import dev.scenelink.artemis.Components.Glance;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.Unlinked;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file tells of its scene, and nothing of the world that saved it. */
public final class StableSavesTest {
  /** Has the simple name of another component, and an id field whose default is an entity's. */
  public static final class Other {
    private Other() {}

    public static final class Door extends Component {
      @EntityId public int frame;
    }
  }

  @TempDir Path folder;

  @Test
  void oneSceneGivesTheSameBytesInAnyWorld() throws IOException {
    String quiet = build(new Run(folder));

    assertThat(build(busy())).isEqualTo(quiet);
    for (Run run : new Run[] {new Run(folder), busy()}) {
      ArtemisScene hub = run.load("hub");
      run.world.process();
      run.world.edit(hub.get("Lever")).create(Glance.class);
      run.scenes.save(hub);
      assertThat(run.text("hub")).isEqualTo(quiet);
    }
  }

  @Test
  void ordinaryReferencesSurviveInTheFileAndInTheWorld() throws IOException {
    build(new Run(folder));
    Run run = busy();
    ArtemisScene hub = run.load("hub");
    run.scenes.save(hub);

    int porch = hub.get("Porch");
    Unlinked bags = run.get(hub, "Bags", Unlinked.class);
    assertThat(run.get(hub, "Lever", IntLever.class).plain).isEqualTo(porch);
    assertThat(run.get(hub, "Rope", EntityLever.class).plain.getId()).isEqualTo(porch);
    assertThat(run.get(hub, "Arch", Other.Door.class).frame).isEqualTo(porch);
    assertThat(bags.ids.get(0)).isEqualTo(porch);
    assertThat(bags.bag.get(0)).isSameInstanceAs(run.world.getEntity(porch));
  }

  @Test
  void deletingAnEntityRenumbersNoOther() throws IOException {
    build(new Run(folder));
    Run run = busy();
    ArtemisScene hub = run.load("hub");
    run.world.delete(hub.get("Lever"));
    run.world.process();
    run.spawnDoor(hub, "New");

    run.scenes.save(hub);

    assertThat(run.text("hub").replaceAll("\\s|\"archetype\": \\d+,", ""))
        .containsMatch("\"5\":\\{\"key\":\"Arch\".*\"6\":\\{\"key\":\"New\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "sceneLink"   | "scenelink"                                  | line 2: The links in "scenelink"
          "sceneLink"   | "scene_links"                                | line 2: The links in "scene_links"
          "version": 1, | "version": 1, "Records": {"2": "x"},         | line 3: "sceneLink" has "Records"
          - door,       | - doors[00],hub,647363d563359c8df63d351ed059f73c door, | line 6:
          "2": {        | "2000000000": {                              | line 29: "2000000000" is no entity
          """)
  void whatWouldLoseLinksIsRefusedWithItsLine(String good, String bad, String message) {
    Run run = new Run(folder);
    String text = new FileHandle("src/test/resources/version1.json").readString("UTF-8");
    run.file("hub").writeString(text.replace(good, bad), false, "UTF-8");

    assertThat(assertThrows(IOException.class, () -> run.load("hub")))
        .hasMessageThat()
        .contains("hub.json: " + message);
  }

  /** A world that met the classes in another order, and hands out used ids from high to low. */
  private Run busy() {
    Run run = new Run(folder);
    for (int i = 0; i < 9; i++) {
      run.world.edit(run.world.create()).add(i % 2 == 0 ? new Other.Door() : new Unlinked());
    }
    for (int i = 8; i > 2; i--) {
      run.world.delete(i);
      run.world.process();
    }
    return run;
  }

  private static String build(Run run) throws IOException {
    run.scenes.useDerivedIds();
    ArtemisScene hub = run.create("hub");
    int porch = run.spawnDoor(hub, "Porch");
    IntLever lever = run.spawn(hub, "Lever", IntLever.class);
    lever.plain = porch;
    lever.door = porch;
    run.spawn(hub, "Rope", EntityLever.class).plain = run.world.getEntity(porch);
    Unlinked bags = run.spawn(hub, "Bags", Unlinked.class);
    bags.ids.add(porch);
    bags.bag.add(run.world.getEntity(porch));
    run.spawn(hub, "Arch", Other.Door.class).frame = porch;
    run.world.edit(hub.get("Arch")).create(Door.class).width = 2;
    run.scenes.save(hub);
    return run.text("hub");
  }
}
