package dev.scenelink.benchmarks.check;

import dev.scenelink.check.Sync;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The Tiled world, with a class and three values for each door, and a synced project. */
final class TypedWorld {
  private static final String DESCRIPTION =
      """
      {"version": 1, "classes": [],
       "enums": [{"name": "Metal", "class": "game.Metal", "constants": ["IRON", "GOLD"]}],
       "types": [{"name": "Door", "class": "game.Door", "supertypes": [],
         "links": [{"name": "to", "target": "game.Door"}],
         "properties": [
           {"name": "locked", "type": "bool", "default": false},
           {"name": "speed", "type": "float", "default": 1.0},
           {"name": "metal", "type": "enum", "class": "game.Metal", "default": "IRON"}]}]}
      """;

  private static final String TYPE_AND_VALUES =
      """
       type="Door"><properties>
      <property name="locked" type="bool" value="true"/>
      <property name="speed" type="float" value="2.5"/>
      <property name="metal" propertytype="Metal" value="GOLD"/>""";

  private TypedWorld() {}

  static void write(Path maps, Path classes, int levels) throws IOException {
    World.TILED.write(maps, levels);
    for (int level = 0; level < levels; level++) {
      Path map = maps.resolve("level" + level + ".tmx");
      Files.writeString(map, Files.readString(map).replace("><properties>", TYPE_AND_VALUES));
    }
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.scenelink.runtime.generated.LinkEntry"), "game.Links");
    Path descriptions = Files.createDirectories(classes.resolve("META-INF/scenelink"));
    Files.writeString(descriptions.resolve("game.Links.json"), DESCRIPTION);
    Sync sync = Sync.of(List.of(maps), List.of(classes));
    if (sync.isEmpty()) {
      throw new IllegalStateException("No class was read from " + classes);
    }
    sync.write();
  }
}
