package dev.scenelink.contract.example;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.Saved;
import dev.scenelink.contract.example.RoomLinksTest.RoomGame;
import dev.scenelink.contract.example.RoomLinksTest.WallLever;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LiveScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the example adapter gets from the runtime, with no code of its own. */
final class RoomPlayTest {
  @SuppressWarnings("serial")
  static final class Chest extends Prop {
    @Saved boolean open;
  }

  @TempDir Path folder;
  private CrossSceneReferenceManager manager;
  private RoomLinks rooms;
  private RoomGame game;

  @BeforeEach
  void saveHallAndVault() throws IOException {
    restart();
    LiveScene hall = game.create("hall");
    LiveScene vault = game.create("vault");
    game.add(hall, "Lever", new WallLever()).door = game.add(vault, "Chest", new Chest());
    game.add(vault, "Vase", new Prop());
    game.add(vault, "Lamp", new Prop());
    game.save(List.of(hall, vault));
    restart();
  }

  private void restart() {
    manager = new CrossSceneReferenceManager();
    rooms = new RoomLinks(manager, folder);
    game = new RoomGame(rooms);
  }

  @Test
  void theAdapterHasFewerThanAHundredLines() throws IOException {
    Path source = Path.of("src/test/java/dev/scenelink/contract/example/RoomLinks.java");

    assertThat(Files.readAllLines(source).size()).isLessThan(100);
  }

  @Test
  void aRoomLoadsInTheBackground() throws IOException {
    WallLever lever = (WallLever) game.door(game.load("hall", null), "Lever");

    CompletableFuture<Room> vault =
        Futures.load(rooms.links, () -> rooms.read("vault", null), Runnable::run, Room.class);
    assertThat(lever.door).isNull();
    manager.drain();

    assertThat(vault.getNow(null).shown).isTrue();
    assertThat(lever.door).isSameInstanceAs(vault.getNow(null).props.get(0));
  }

  @Test
  void theProgressKeepsADeathAMoveAndAVisit() throws IOException {
    LiveScene hall = game.load("hall", null);
    LiveScene vault = game.load("vault", null);
    game.destroy(vault, game.door(vault, "Vase"));
    rooms.links.play().move(rooms.links.require(game.door(vault, "Lamp")), hall);
    game.unload(vault);
    LinkAddress chest = manager.addressOf(game.door(hall, "Lever"), "door");
    assertThat(manager.visit(chest, Chest.class, it -> it.open = true)).isTrue();

    String progress = manager.saveProgress();
    restart();
    manager.loadProgress(progress);

    assertThat(namesIn((Room) game.load("hall", null).front())).containsExactly("Lever", "Lamp");
    Room again = (Room) game.load("vault", null).front();
    assertThat(namesIn(again)).containsExactly("Chest");
    assertThat(((Chest) again.props.get(0)).open).isTrue();
  }

  @Test
  void aDesignersLevelLoadsAsARoom() throws IOException {
    Files.writeString(
        folder.resolve("yard.tmx"),
        """
        <map version="1.10" orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
         <objectgroup id="1" name="Things">
          <object id="1" name="Well" type="Chest" x="0" y="0"/>
          <object id="2" name="Crank" type="Lever" x="16" y="0">
           <properties><property name="door" type="object" value="1"/></properties>
          </object>
         </objectgroup>
        </map>
        """);
    LevelProject project = LevelProject.open(folder.resolve("yard.tmx").toFile());
    Levels levels = new Levels(project, rooms.links, rooms);
    levels.spawn("Chest", object -> new Chest());
    levels.spawn("Lever", object -> new WallLever());

    Level yard = levels.load("yard");
    Room room = yard.scene(Room.class);
    Chest well = yard.get("Well", Chest.class);
    WallLever crank = yard.get("Crank", WallLever.class);
    assertThat(room.props).containsExactly(well, crank);
    assertThat(crank.door).isSameInstanceAs(well);

    levels.destroy(crank);
    assertThat(room.props).containsExactly(well);
    levels.unload(yard);
    assertThat(room.shown).isFalse();
    assertThat(levels.load("yard").scene(Room.class).props).hasSize(1);
  }

  private static List<String> namesIn(Room room) {
    return room.props.stream().map(prop -> prop.name).toList();
  }
}
