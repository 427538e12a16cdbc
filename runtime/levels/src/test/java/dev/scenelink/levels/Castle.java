package dev.scenelink.levels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One small world as each editor writes it: a lever in the hub opens a gate in the dungeon. */
final class Castle {
  static final String HUB = "00000000-0000-11ee-8000-0000000000a1";
  static final String DUNGEON = "00000000-0000-11ee-8000-0000000000a2";
  static final String LEVER = "00000000-0000-11ee-8000-0000000000b1";
  static final String GATE = "00000000-0000-11ee-8000-0000000000b2";

  static final String LDTK =
      """
      {
        "jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {"layers": []}, "worlds": [],
        "levels": [
          {
            "identifier": "Hub", "iid": "HUB", "uid": 0, "worldX": -256, "worldY": 0,
            "pxWid": 256, "pxHei": 128, "externalRelPath": null,
            "__neighbours": [{"levelIid": "DUNGEON", "dir": "e"}],
            "fieldInstances": [{"__identifier": "music", "__type": "String", "__value": "Café"}],
            "layerInstances": [
              {"__identifier": "Walls", "intGridCsv": [1, 0], "entityInstances": [],
               "autoLayerTiles": [{"px": [0, 0], "src": [16, 0], "t": 1}]},
              {"__identifier": "Things", "__pxTotalOffsetX": 4, "entityInstances": [
                {"__identifier": "Lever", "iid": "LEVER", "px": [16, 32], "width": 8, "height": 9,
                 "fieldInstances": [
                  {"__identifier": "Door", "__type": "EntityRef",
                   "__value": {"entityIid": "GATE", "levelIid": "DUNGEON"}}]}]}]
          },
          {
            "identifier": "Dungeon", "iid": "DUNGEON", "uid": 1, "worldX": 0, "worldY": 0,
            "worldDepth": -1, "pxWid": 512, "pxHei": 256, "fieldInstances": [],
            "__neighbours": [{"levelIid": "HUB", "dir": "w"}],
            "layerInstances": [
              {"__identifier": "Things", "entityInstances": [
                {"__identifier": "Door", "iid": "GATE", "px": [48, 64], "fieldInstances": [
                  {"__identifier": "Name", "__type": "String", "__value": "Gate"},
                  {"__identifier": "locked", "__type": "Bool", "__value": true}]}]}]
          }
        ]
      }
      """
          .replace("HUB", HUB)
          .replace("DUNGEON", DUNGEON)
          .replace("LEVER", LEVER)
          .replace("GATE", GATE);

  static final String TMX =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <map version="1.10" class="Room" width="4" height="2" tilewidth="16" tileheight="8" infinite="1">
       <properties><property name="music" value="Café"/></properties>
       <tileset firstgid="1" name="props">
        <tile id="2" type="Lever"><properties><property name="weight" type="float" value="2"/></properties></tile>
       </tileset>
       <layer id="1"><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">1,2</chunk></data></layer>
       <group name="Floor" offsetx="10">
        <objectgroup name="Things" offsety="5">
         <object id="1" name="Big lever" gid="2147483651" x="6" y="27.5" width="16" height="8" rotation="90">
          <properties>
           <property name="door" value="dungeon.tmx#Gate"/>
           <property name="path" type="object" value="2"/>
           <property name="none" type="object" value="0"/>
           <property name="on" type="bool" value="true"/>
           <property name="lamps">dungeon.tmx#27

        dungeon.tmx#028 </property>
           <property name="lock" type="class" propertytype="Lock">
            <properties><property name="key" value="dungeon.tmx#27"/></properties>
           </property>
           <property name="guards" type="list">
            <item type="object" value="0"/><item type="object" value="2"/><item value="dungeon.tmx#27"/>
           </property>
          </properties>
         </object>
         <object id="2" class="Path" x="0" y="0"><polyline points="0,0 3.5,-4"/></object>
        </objectgroup>
       </group>
      </map>
      """;

  /** The same map as {@link #TMX}. */
  static final String TMJ =
      """
      {"class": "Room", "height": 2, "infinite": true, "layers": [
        {"type": "tilelayer", "chunks": [{"data": [1, 2], "x": -16}]},
        {"type": "group", "name": "Floor", "offsetx": 10, "layers": [
          {"type": "objectgroup", "name": "Things", "offsety": 5, "objects": [
            {"id": 1, "name": "Big lever", "type": "", "gid": 2147483651, "x": 6, "y": 27.5,
             "width": 16, "height": 8, "rotation": 90, "properties": [
              {"name": "door", "type": "string", "value": "dungeon.tmx#Gate"},
              {"name": "path", "type": "object", "value": 2},
              {"name": "none", "type": "object", "value": 0},
              {"name": "on", "type": "bool", "value": true},
              {"name": "lamps", "type": "string", "value": "dungeon.tmx#27\\n\\n  dungeon.tmx#028 "},
              {"name": "lock", "type": "class", "propertytype": "Lock", "value": {"key": "dungeon.tmx#27"}},
              {"name": "guards", "type": "list", "value": [{"type": "object", "value": 0},
                {"type": "object", "value": 2}, {"type": "string", "value": "dungeon.tmx#27"}]}]},
            {"id": 2, "class": "Path", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 3.5, "y": -4}]}]}]}],
       "properties": [{"name": "music", "type": "string", "value": "Café"}],
       "tileheight": 8, "tilewidth": 16, "type": "map", "width": 4,
       "tilesets": [{"firstgid": 1, "tiles": [{"id": 2, "type": "Lever",
         "properties": [{"name": "weight", "type": "float", "value": 2}]}]}]}
      """;

  static final String GLTF =
      """
      {"asset": {"version": "2.0"}, "scene": 0,
       "scenes": [{"name": "Scene", "nodes": [1], "extras": {"music": "Café"}}],
       "nodes": [
         {"name": "Lever.001", "translation": [1, 0, 0], "mesh": 0,
          "extras": {"door": "crypt.glb#Door", "lamps": ["crypt.glb#12", "hub.gltf#Table"], "on": 1}},
         {"name": "Table", "children": [0], "translation": [10, 1, 0], "scale": [2, 2, 2],
          "rotation": [0, 0.70710678, 0, 0.70710678], "extras": {"type": "Furniture"}},
         {"name": "In no scene"}],
       "buffers": [{"uri": "hub.bin", "byteLength": 8}]}
      """;

  private Castle() {}

  /** Wraps JSON as a GLB file, with a chunk of meshes after it. */
  static byte[] glb(String json) {
    byte[] text = json.getBytes(UTF_8);
    int padded = (text.length + 3) / 4 * 4;
    ByteBuffer glb = ByteBuffer.allocate(20 + padded + 24).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(padded).put("JSON".getBytes(UTF_8)).put(text);
    glb.put(" ".repeat(padded - text.length).getBytes(UTF_8));
    return glb.putInt(16).put("BIN\0".getBytes(UTF_8)).array();
  }
}
