package dev.scenelink.releases.v110;

import dev.scenelink.check.internal.rename.Rename;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v110.SaveGamesTest.Serializer;
import dev.scenelink.releases.v110.StoredProgressTest.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 1.1.0 stored applies whole after renames. That release itself cannot run this. */
final class RenamedTest {
  @TempDir Path folder;

  private void copy(String assets) throws IOException {
    Frozen.copy(Frozen.assets(assets), folder);
    Files.createDirectory(folder.resolve(".git"));
  }

  private void rename(String old, String now) throws IOException {
    Rename.of(folder, old, now, settings -> settings).write();
  }

  /** There is a chain, a move to another folder, and a rename back. */
  private void renameLevels(String extension) throws IOException {
    rename("dungeon" + extension, "cellar" + extension);
    rename("cellar" + extension, "deep/crypt" + extension);
    rename("cave" + extension, "grotto" + extension);
    rename("hub" + extension, "town" + extension);
    rename("town" + extension, "hub" + extension);
  }

  private static void assertApplies(Setting setting, World world) throws IOException {
    world.links.loadProgress(setting.progress());
    world.links.plainScene("player").add(world.newDoor(), "pet");
    for (String scene : StoredProgressTest.SCENES) {
      world.load(scene);
    }
    StoredProgressTest.assertPlayed(world);
  }

  /** The game's checks know the doors by the names that they had. */
  private PlainWorld tiledWorld() {
    PlainWorld world = new PlainWorld(folder.resolve("castle.world"));
    world.levels.spawn(
        "Door",
        object -> {
          PlainWorld.Door door = new PlainWorld.Door();
          return List.of(new PlainWorld.Body(object.name().replace("New ", ""), door), door);
        });
    return world;
  }

  @Test
  void theProgressAndTheSaveGamesOutlastTheRenameOfMapsAndObjects() throws IOException {
    copy("tiled");
    rename("dungeon.tmx#Gate", "Portcullis");
    renameLevels(".tmx");
    rename("deep/crypt.tmx#Portcullis", "New Gate");
    for (String name : List.of("Hatch", "Raft", "Ruin")) {
      rename("deep/crypt.tmx#" + name, "New " + name);
    }

    assertApplies(Setting.PLAIN_TILED, tiledWorld());
    for (Serializer serializer : Serializer.values()) {
      String sample = "1.1.0/saves/" + serializer.name().toLowerCase(Locale.ROOT);
      SaveGamesTest.assertLoads(tiledWorld(), serializer, Frozen.sample(sample, to -> {}));
    }
  }

  @Test
  void theProgressOutlastsTheRenameOfExports() throws IOException {
    copy("gltf");
    renameLevels(".gltf");

    assertApplies(Setting.PLAIN_GLTF, new PlainWorld(folder));
    assertApplies(Setting.JME3_GLTF, EngineWorld.jme3(folder));
  }
}
