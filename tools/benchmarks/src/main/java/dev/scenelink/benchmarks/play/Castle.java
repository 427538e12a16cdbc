package dev.scenelink.benchmarks.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One run of a game whose Tiled maps, {@code 0.tmx} and on, lie in a row and are in memory. */
final class Castle {
  static final int SIZE = 100;

  static final class Door {
    @Saved boolean open;
    @Saved int health = 100;
  }

  /** A door of which nothing is remembered. */
  static final class Prop {
    boolean open;
    int health = 100;
  }

  static final class Lever {
    @CrossSceneReference @Nullable Door door;

    @Nullable Door door() {
      return door;
    }
  }

  static final class Portal {
    @CrossSceneReference Link<Door> door = new Link<>();
  }

  /** Objects of one type. If they are linked, each leads to the one of its number in map 0. */
  record Room(String type, int objects, boolean linked) {
    Room(String type, int objects) {
      this(type, objects, false);
    }
  }

  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final Levels levels;

  /** How often a map has been opened. */
  int readings;

  private final Map<String, byte[]> files = new HashMap<>();

  Castle(Room... rooms) {
    StringJoiner world = new StringJoiner(",", "{\"maps\": [", "]}");
    for (int i = 0; i < rooms.length; i++) {
      files.put(i + ".tmx", map(rooms[i]).getBytes(UTF_8));
      world.add("{\"fileName\": \"" + i + ".tmx\", \"x\": " + i * SIZE + ", \"y\": 0}");
    }
    files.put("all.world", world.toString().getBytes(UTF_8));
    manager.setProblemHandler(
        problem -> {
          throw new IllegalStateException(problem.toString());
        });
    levels =
        new Levels(LevelProject.open(this::open, "all.world"), manager)
            .spawn("Door", object -> new Door())
            .spawn("Prop", object -> new Prop())
            .spawn("Lever", object -> new Lever())
            .spawn("Portal", object -> new Portal());
  }

  Castle loadAll() {
    levels.project().levels().forEach(level -> levels.load(level.id()));
    return this;
  }

  private InputStream open(String path) throws FileNotFoundException {
    byte[] bytes = files.get(path);
    if (bytes == null) {
      throw new FileNotFoundException(path);
    }
    readings += path.endsWith(".tmx") ? 1 : 0;
    return new ByteArrayInputStream(bytes);
  }

  private static String map(Room room) {
    StringBuilder xml =
        new StringBuilder("<map width='10' height='10' tilewidth='10' tileheight='10'>");
    xml.append("<objectgroup>\n");
    for (int id = 1; id <= room.objects(); id++) {
      xml.append("<object id='").append(id).append("' type='").append(room.type());
      xml.append("' x='").append(id % SIZE).append("' y='").append(id / SIZE).append("'>");
      if (room.linked()) {
        xml.append("<properties><property name='door' value='0.tmx#").append(id);
        xml.append("'/></properties>");
      }
      xml.append("</object>\n");
    }
    return xml.append("</objectgroup></map>").toString();
  }
}
