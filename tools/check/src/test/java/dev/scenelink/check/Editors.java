package dev.scenelink.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The smallest files that each level editor could have written. */
final class Editors {
  static final String HUB = "00000000-0000-11ee-8000-0000000000a1";
  static final String DUNGEON = "00000000-0000-11ee-8000-0000000000a2";
  static final String LEVER = "00000000-0000-11ee-8000-0000000000b1";
  static final String DOOR_IID = "00000000-0000-11ee-8000-0000000000b2";

  private Editors() {}

  /** The hub's lever refers to an entity, on line 6. The dungeon has a door. */
  static String ldtk(String levelIid, String entityIid) {
    return """
    {"jsonVersion": "1.5.3", "worldLayout": "Free", "levels": [
      {"identifier": "Hub", "iid": "%s", "worldX": -200, "worldY": 50, "pxWid": 200, "pxHei": 200,
       "layerInstances": [{"__identifier": "Things", "entityInstances": [
         {"__identifier": "Lever", "iid": "%s", "px": [50, 100], "__pivot": [0.5, 1],
          "width": 20, "height": 20, "fieldInstances": [
           {"__identifier": "door", "__type": "EntityRef",
            "__value": {"levelIid": "%s", "entityIid": "%s"}}]}]}]},
      {"identifier": "Dungeon", "iid": "%s", "worldX": 0, "worldY": 0, "pxWid": 200, "pxHei": 200,
       "layerInstances": [{"__identifier": "Things", "entityInstances": [
         {"__identifier": "Door", "iid": "%s", "px": [100, 100]}]}]}]}
    """
        .formatted(HUB, LEVER, levelIid, entityIid, DUNGEON, DOOR_IID);
  }

  /** Each object has a line, and the first has line 3. */
  static String tmx(String... objects) {
    return """
    <map version="1.10" width="10" height="10" tilewidth="10" tileheight="10">
    <objectgroup name="Things">
    %s
    </objectgroup></map>
    """
        .formatted(String.join("\n", objects));
  }

  /** The properties are names and values in turn. */
  static String object(int id, String name, String... properties) {
    StringBuilder text =
        new StringBuilder(
            "<object id=\"%s\" name=\"%s\" x=\"%1$s\" y=\"5\"><properties>".formatted(id, name));
    for (int i = 0; i < properties.length; i += 2) {
      text.append(
          "<property name=\"%s\" value=\"%s\"/>".formatted(properties[i], properties[i + 1]));
    }
    return text + "</properties></object>";
  }

  static String gltf(String node, String door) {
    return """
    {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
     "nodes": [{"name": "%s", "extras": {"door": "%s"}}]}
    """
        .formatted(node, door);
  }

  static byte[] glb(String json) {
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(20 + text.length).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    return glb.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text).array();
  }
}
