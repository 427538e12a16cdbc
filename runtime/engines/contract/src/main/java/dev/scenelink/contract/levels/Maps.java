package dev.scenelink.contract.levels;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.levels.model.LevelFiles;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A designer's Tiled maps, in memory. They lie in a row, and each is 100 wide. */
final class Maps implements LevelFiles {
  /** An actor as it is drawn. Its friend is linked by name, and its far link by number. */
  static final class Drawing {
    final String map;
    final String name;
    final int x;
    int id;
    int health = 10;
    @Nullable Drawing friend;
    @Nullable Drawing far;
    @Nullable String exit;

    Drawing(String map, String name, int id) {
      this.map = map;
      this.name = name;
      this.id = id;
      this.x = id;
    }
  }

  final Map<String, List<Drawing>> drawings = new TreeMap<>();
  final Map<String, Integer> reads = new HashMap<>();

  /** The maps that are saved half way. */
  final Set<String> damaged = new HashSet<>();

  Drawing draw(String map, String name) {
    List<Drawing> all = drawings.computeIfAbsent(map, key -> new ArrayList<>());
    Drawing drawing = new Drawing(map, name, all.size() + 1);
    all.add(drawing);
    return drawing;
  }

  @Override
  public InputStream open(String path) throws IOException {
    String name = path.replaceFirst("\\.tmx$", "");
    reads.merge(name, 1, Integer::sum);
    if (!path.equals("all.world") && !drawings.containsKey(name)) {
      throw new FileNotFoundException(path);
    }
    String text = path.equals("all.world") ? world() : damaged.contains(name) ? "<map" : map(name);
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private String world() {
    List<String> maps = new ArrayList<>();
    for (String name : drawings.keySet()) {
      maps.add(
          "{\"fileName\":\"%s.tmx\",\"x\":%d,\"y\":0,\"width\":100,\"height\":100}"
              .formatted(name, maps.size() * 100));
    }
    return "{\"type\":\"world\",\"maps\":" + maps + "}";
  }

  private String map(String name) {
    StringBuilder text =
        new StringBuilder(
            "<map width='10' height='10' tilewidth='10' tileheight='10'><objectgroup>\n");
    for (Drawing each : drawings.getOrDefault(name, List.of())) {
      text.append(
          "<object id='%d' type='Actor' name='%s' x='%d' y='5'><properties>"
              .formatted(each.id, each.name, each.x));
      text.append("<property name='health' type='int' value='%d'/>".formatted(each.health));
      if (each.friend != null) {
        text.append(
            "<property name='friend' value='%s.tmx#%s'/>"
                .formatted(each.friend.map, each.friend.name));
      }
      if (each.far != null) {
        text.append(
            "<property name='far' value='%s.tmx#%d'/>".formatted(each.far.map, each.far.id));
      }
      if (each.exit != null) {
        text.append("<property name='exit' type='file' value='%s.tmx'/>".formatted(each.exit));
      }
      text.append("</properties></object>\n");
    }
    return text.append("</objectgroup></map>").toString();
  }
}
