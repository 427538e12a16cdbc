package dev.scenelink.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;

/** A folder of maps and glTF files, or an LDtk project, with up to two things done to it. */
final class RandomProject {
  private static final List<String> SLIPS =
      List.of("", "#", ".txm#", ".blend#", ".tmx:", ".tmx#x", "x.tmx#", ".tmx#Twin\nand ");

  final Map<String, String> files = new TreeMap<>();
  final List<String> damages = new ArrayList<>();

  /** What the game opens, within the folder. */
  String opened = "";

  private final Random random;

  RandomProject(Random random) {
    this.random = random;
    if (random.nextInt(5) == 0) {
      drawLdtk();
    } else {
      drawFolder();
    }
    for (int count = random.nextInt(3); count > 0; count--) {
      damage(pick(new ArrayList<>(files.keySet())));
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void drawFolder() {
    List<String> levels = new ArrayList<>();
    for (int i = random.nextInt(3); i >= -1; i--) {
      levels.add("room" + (i + 1) + pick(List.of(".tmx", ".tmx", ".tmj", ".json", ".gltf")));
    }
    StringJoiner placed = new StringJoiner(",\n", "{\"type\": \"world\", \"maps\": [", "]}");
    for (String level : levels) {
      String link = pick(levels) + "#Gate";
      if (random.nextInt(8) == 0) {
        link = pick(levels).replaceFirst("\\..*", "") + pick(SLIPS) + "Gate";
        damages.add(level + " has the link " + link);
      }
      files.put(
          level,
          level.endsWith("tmx") ? tmx(link) : level.endsWith("gltf") ? gltf(link) : tmj(link));
      if (!level.endsWith("gltf")) {
        placed.add("{\"fileName\": \"" + level + "\", \"x\": 0, \"y\": 0}");
      }
    }
    files.put("land.world", placed.toString());
    files.put("first.tmx", tmx(levels.get(0) + "#Gate"));
    files.put(
        "plain.tmx",
        "<map width=\"1\" height=\"1\"><objectgroup><object id=\"1\"/></objectgroup></map>");
    files.put("backup/first.tmx", files.get("first.tmx"));
    files.put("backup/land.world", placed.toString());
    files.put("art/door.tx", "<template><object type=\"Door\" name=\"Gate\"/></template>");
    files.put("art/props.tsx", "<tileset name=\"props\"><tile id=\"0\" type=\"Door\"/></tileset>");
    files.put(
        "scenelink.properties",
        "version=1\ntiled-link=map:door\n".substring(0, pick(List.of(10, 30))));
    files.put(
        "game.tiled-project",
        """
        {"folders": ["."], "propertyTypes": [{"name": "Door", "type": "class", "useAs": ["object"],
          "members": [{"name": "life", "type": "int", "value": 3}]}]}
        """);
  }

  /** Each level has a sound lever too, as a game has, which shows what "door" is for. */
  private static String tmx(String link) {
    return """
    <map width="9" height="9" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="art/props.tsx"/><objectgroup>
    <object id="1" template="art/door.tx"/><object id="2" gid="1"/>
    <object id="3" type="Lever"><properties><property name="door">%s</property></properties></object>
    <object id="4" type="Lever"><properties><property name="door" type="object" value="2"/></properties></object>
    </objectgroup></map>
    """
        .formatted(link);
  }

  private static String tmj(String link) {
    return """
    {"compressionlevel": -1, "type": "map", "tilewidth": 8, "layers": [{"objects": [
      {"id": 1, "template": "art/door.tx"},
      {"id": 3, "type": "Lever", "properties": [{"name": "door", "type": "string", "value": "%s"}]}]}]}
    """
        .formatted(link.replace("\n", "\\n"));
  }

  private static String gltf(String link) {
    return """
    {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
     "nodes": [{"name": "Gate"}, {"name": "Lever", "extras": {"door": "%s"}}]}
    """
        .formatted(link.replace("\n", "\\n"));
  }

  private void drawLdtk() {
    opened = "castle.ldtk";
    String hub =
        """
        {"identifier": "Hub", "iid": "%s", "layerInstances": [{"entityInstances": [
          {"__identifier": "Lever", "iid": "%s", "fieldInstances": [{"__identifier": "door",
           "__type": "EntityRef", "__value": {"levelIid": "%s", "entityIid": "%s"}}]}]}]}
        """
            .formatted(Editors.HUB, Editors.LEVER, Editors.DUNGEON, Editors.DOOR_IID);
    String start = "{\"identifier\": \"Dungeon\", \"iid\": \"" + Editors.DUNGEON + "\", ";
    files.put(
        "castle/Dungeon.ldtkl",
        start
            + "\"layerInstances\": [{\"entityInstances\": [\n{\"__identifier\": \"Door\", \"iid\": \""
            + Editors.DOOR_IID
            + "\"}]}]}");
    files.put(
        opened,
        "{\"levels\": [%s, %s\"externalRelPath\": \"castle/Dungeon.ldtkl\"}]}"
            .formatted(hub, start));
  }

  private void damage(String file) {
    String text = files.get(file);
    int at = random.nextInt(text.length() + 1);
    int kind = random.nextInt(7);
    String damaged =
        switch (kind) {
          case 0 -> text.substring(0, at);
          case 1 -> text.substring(0, at) + "\n<<<<<<< HEAD\n" + text.substring(at);
          case 2 -> "version https://git-lfs.github.com/spec/v1\n";
          case 3 -> text.replace("Gate", "Gaet").replace("b2\"}]", "b3\"}]");
          case 4 -> text.replaceFirst("(?m)^.*(\"1\" templ|\"id\": 1|fileName).*\n", "$0$0");
          case 5 -> text.replaceFirst("(?<=[=:] ?)\"?\\d+\"?(?=[ ,}/>\n])", "\"many\"");
          default -> "";
        };
    damages.add(file + " has damage " + kind + " at " + at);
    files.put(file, damaged);
    if (kind == 6 && random.nextBoolean() && !file.equals(opened)) {
      files.remove(file);
    }
  }
}
