package dev.scenelink.benchmarks.levels;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A Tiled world whose maps, {@code 0.tmx} and on, are made as they are opened. They lie in rows,
 * and each object links to one in the next map.
 */
record Maps(int count, int objects, Links links) implements LevelFiles {
  static final int IN_A_ROW = 40;
  static final int SIZE = 100;
  static final int SLOTS = 4;

  /** What each object has. */
  enum Links {
    NONE,
    FIELD,
    LIST,

    /** A field and a property of a {@link Door}. The first also has a link to a far map. */
    TYPED
  }

  @LevelType("StreamedDoor")
  static final class Door {
    @LevelProperty int strength;
    @Saved boolean open;

    @CrossSceneReference(optional = true)
    @Nullable Door next;

    @CrossSceneReference Link<Door> far = new Link<>();
  }

  static final class Thing {
    @CrossSceneReference(optional = true)
    @Nullable Thing next;

    @CrossSceneReference @Nullable List<Thing> others;
  }

  Levels openWith(CrossSceneReferenceManager manager) {
    return new Levels(LevelProject.open(this, "all.world"), manager)
        .spawn("Thing", object -> new Thing());
  }

  @Override
  public InputStream open(String path) throws FileNotFoundException {
    if (!path.equals("all.world") && !path.endsWith(".tmx")) {
      throw new FileNotFoundException(path);
    }
    // Opening a world only asks whether its maps exist.
    return new InputStream() {
      private @Nullable InputStream text;

      private InputStream text() {
        if (text == null) {
          String made =
              path.endsWith(".tmx") ? map(Integer.parseInt(path.replace(".tmx", ""))) : world();
          text = new ByteArrayInputStream(made.getBytes(UTF_8));
        }
        return text;
      }

      @Override
      public int read() throws IOException {
        return text().read();
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        return text().read(bytes, offset, length);
      }
    };
  }

  private String world() {
    StringJoiner maps = new StringJoiner(",", "{\"maps\": [", "]}");
    for (int i = 0; i < count; i++) {
      maps.add(
          "{\"fileName\": \"%d.tmx\", \"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d}"
              .formatted(i, i % IN_A_ROW * SIZE, i / IN_A_ROW * SIZE, SIZE, SIZE));
    }
    return maps.toString();
  }

  private String map(int number) {
    StringBuilder xml = new StringBuilder("<map><objectgroup>\n");
    for (int id = 1; id <= objects; id++) {
      xml.append("<object id='").append(id).append("' x='8' y='8' type='");
      xml.append(links == Links.TYPED ? "StreamedDoor'>" : "Thing'>");
      if (links != Links.NONE) {
        xml.append("<properties>");
        if (links == Links.TYPED) {
          xml.append("<property name='strength' type='int' value='3'/>");
        }
        if (links == Links.TYPED && id == 1) {
          xml.append("<property name='far' value='").append((number + count / 2) % count);
          xml.append(".tmx#4'/>");
        }
        xml.append("<property name='").append(links == Links.LIST ? "others" : "next").append("'>");
        for (int slot = 0; slot < (links == Links.LIST ? SLOTS : 1); slot++) {
          xml.append((number + 1) % count)
              .append(".tmx#")
              .append((id * 7919L + slot) % objects + 1)
              .append('\n');
        }
        xml.append("</property></properties>");
      }
      xml.append("</object>\n");
    }
    return xml.append("</objectgroup></map>").toString();
  }
}
