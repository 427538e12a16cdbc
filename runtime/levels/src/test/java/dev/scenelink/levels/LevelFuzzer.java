package dev.scenelink.levels;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Jazzer's target for the readers. Run it with the profile {@code fuzz}. */
public final class LevelFuzzer {
  private static final Map<String, byte[]> SAMPLES = samples();

  private LevelFuzzer() {}

  /** One file of each kind. The maps use those that are no levels. */
  static Map<String, byte[]> samples() {
    return new Assets()
        .put("castle.ldtk", Castle.LDTK)
        .put(
            "cells.ldtk",
            """
            {"defs": {"tilesets": [{"uid": 1, "tileGridSize": 8}]}, "levels": [{"identifier": "Hub",
              "layerInstances": [{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1,
                "intGridCsv": [0, 1], "__tilesetDefUid": 1, "__tilesetRelPath": "a.png",
                "autoLayerTiles": [{"px": [0, 0], "src": [8, 0], "f": 1}]}]}]}
            """)
        .put("hub.tmx", Castle.TMX)
        .put("hub.tmj", Castle.TMJ)
        .put("hub.gltf", Castle.GLTF)
        .put("crypt.glb", Castle.glb(Castle.GLTF))
        .map("dungeon.tmx", "<object id='27' name='Gate' template='door.tx'/>")
        .put(
            "door.tx",
            "<template><tileset firstgid='1' source='props.tsj'/><object gid='1'/></template>")
        .put("props.tsj", "{\"type\": \"tileset\", \"tiles\": [{\"id\": 0, \"type\": \"Lock\"}]}")
        .put(
            "game.tiled-project",
            """
            {"folders": ["."], "propertyTypes": [{"name": "Lock", "type": "class",
              "useAs": ["property", "object"], "members": [
              {"name": "key", "type": "object", "value": 27}, {"name": "map", "value": "hub"}]}]}
            """)
        .put(
            "land.world",
            """
            {"maps": [{"fileName": "hub.tmx", "x": 1}], "patterns": [{"regexp": "(\\\\d)-(\\\\d)"}]}
            """)
        .files;
  }

  /** The first byte of an input chooses the file that the rest replaces. */
  static List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (byte[] file : SAMPLES.values()) {
      seeds.add(ByteBuffer.allocate(file.length + 1).put((byte) seeds.size()).put(file).array());
    }
    return seeds;
  }

  /** Seeds the search, in the current folder. */
  public static void fuzzerInitialize() throws IOException {
    for (byte[] seed : seeds()) {
      Files.write(Path.of("seed-" + seed[0]), seed);
    }
  }

  /** Any input is read, or refused with a {@link LevelException}. */
  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length > 0) {
      String file = List.copyOf(SAMPLES.keySet()).get((input[0] & 0xff) % SAMPLES.size());
      try {
        readAll(with(file, Arrays.copyOfRange(input, 1, input.length)), file);
      } catch (LevelException refusal) {
        if (refusal.file().isEmpty() || !refusal.reason().endsWith(".")) {
          throw new AssertionError("a refusal lacks its file or its fix", refusal);
        }
      }
    }
  }

  static Assets with(String file, byte[] bytes) {
    Assets assets = new Assets();
    assets.files.putAll(SAMPLES);
    return assets.put(file, bytes);
  }

  static void readAll(Assets assets, String file) {
    String opened = file.matches(".*\\.(tx|tsj|tiled-project)") ? "dungeon.tmx" : file;
    LevelProject project =
        LevelProject.open(assets, opened, LevelSettings.none().withTiledLink("map:key"));
    for (LevelInfo level : project.levels()) {
      level.neighbours();
      LevelContent content = project.read(level);
      if (file.equals("cells.ldtk")) {
        content.grid("Walls").get(1, 0);
        ((Content) content).cells().painting();
      }
      for (LevelObject object : content.objects()) {
        object.address();
        object.names().forEach(object::get);
        for (LevelReference reference : object.references()) {
          reference.address();
          content.problemOf(reference.target());
        }
      }
    }
  }
}
