package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.utils.Json;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.io.AtomicFiles;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v110.PlainWorld.Door;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.saves.gdx.LinkJson;
import dev.scenelink.saves.jackson.LinkModule;
import dev.scenelink.saves.kryo.LinkKryo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The page on save games: a model with its links and the progress, in each serializer. */
public final class SaveGamesTest {
  public static final class SaveGame {
    public String progress;
    public List<String> openDoors = new ArrayList<>();
    public Quest quest = new Quest();
    @CrossSceneReference public Door home;
  }

  public static final class Quest {
    @CrossSceneReference public List<Door> visited = new ArrayList<>();
    @CrossSceneReference public Door next;
  }

  enum Serializer {
    GDX,
    JACKSON,
    KRYO;

    byte[] write(CrossSceneReferenceManager links, SaveGame state) throws IOException {
      return switch (this) {
        case GDX -> json(links).prettyPrint(state).getBytes(UTF_8);
        case JACKSON -> mapper(links).writeValueAsBytes(state);
        case KRYO -> {
          Output out = new Output(256, -1);
          kryo(links).writeObject(out, state);
          yield out.toBytes();
        }
      };
    }

    SaveGame read(CrossSceneReferenceManager links, Path file) throws IOException {
      return switch (this) {
        case GDX -> json(links).fromJson(SaveGame.class, Files.readString(file));
        case JACKSON -> mapper(links).readValue(file.toFile(), SaveGame.class);
        case KRYO -> kryo(links).readObject(new Input(Files.readAllBytes(file)), SaveGame.class);
      };
    }

    private static Json json(CrossSceneReferenceManager links) {
      return new LinkJson(links, "player");
    }

    private static ObjectMapper mapper(CrossSceneReferenceManager links) {
      return new ObjectMapper().registerModule(new LinkModule(links, "player"));
    }

    private static Kryo kryo(CrossSceneReferenceManager links) {
      Kryo kryo = new LinkKryo(links, "player");
      List.of(SaveGame.class, Quest.class, ArrayList.class).forEach(kryo::register);
      return kryo;
    }
  }

  @TempDir Path folder;

  private static PlainWorld start() {
    return new PlainWorld(Frozen.assets("tiled/castle.world"));
  }

  private static void playAndSave(PlainWorld world, Serializer serializer, Path to)
      throws IOException {
    CrossSceneReferenceManager links = world.links;
    List.of("hub", "dungeon", "cave").forEach(world::load);
    SaveGame state = links.plainScene("player").add(new SaveGame());
    state.home = world.door("dungeon/Gate");
    state.quest.visited.add(world.door("dungeon/Hatch"));
    state.quest.visited.add(world.door("dungeon/Raft"));
    links.plainScene("player").add(state.quest);
    links.link(state.quest, "next", world.door("cave/Café door"));
    world.unload("cave");
    state.openDoors.add(links.addressOf(world.lever("hub/Ferry"), "door").toString());
    world.destroy("dungeon/Rubble");

    state.progress = links.saveProgress();
    AtomicFiles.write(to.resolve("save"), serializer.write(links, state));
  }

  static void assertLoads(PlainWorld world, Serializer serializer, Path from) throws IOException {
    CrossSceneReferenceManager links = world.links;
    SaveGame state = serializer.read(links, from.resolve("save"));
    links.loadProgress(state.progress);
    List.of("cave", "dungeon").forEach(world::load);

    assertThat(state.home).isSameInstanceAs(world.door("dungeon/Gate"));
    assertThat(state.quest.visited)
        .containsExactly(world.door("dungeon/Hatch"), world.door("dungeon/Raft"))
        .inOrder();
    assertThat(state.quest.next).isSameInstanceAs(world.door("cave/Café door"));
    assertThat(links.find(LinkAddress.parse(state.openDoors.get(0)), Door.class))
        .isSameInstanceAs(world.door("dungeon/Boat"));
    assertThat(world.object("dungeon/Rubble")).isNull();
    links.assertAllResolved();
    assertThat(world.warnings).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aSaveOfTheReleaseLoadsWhole(Serializer serializer) throws IOException {
    String name = "1.1.0/saves/" + serializer.name().toLowerCase(Locale.ROOT);

    assertLoads(
        start(), serializer, Frozen.sample(name, to -> playAndSave(start(), serializer, to)));
  }

  @ParameterizedTest
  @EnumSource
  void aGameSavesLoadsAndStartsAnew(Serializer serializer) throws IOException {
    PlainWorld world = start();
    playAndSave(world, serializer, folder);

    world.levels.close();
    world.links.plainScene("player").close();
    assertLoads(world, serializer, folder);

    world.levels.close();
    world.links.clearProgress();
    world.load("dungeon");
    assertThat(world.object("dungeon/Rubble")).isNotNull();
  }
}
