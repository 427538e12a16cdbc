package dev.scenelink.benchmarks.check;

import dev.scenelink.runtime.LinkId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;

/** Writes games whose every level has 100 doors, each linked to a door of a random level. */
enum World {
  TILED("Tiled maps") {
    @Override
    void writeLevel(Path folder, int level, int[] targets) throws IOException {
      StringJoiner map =
          new StringJoiner(
              "\n",
              "<map width=\"20\" height=\"20\" tilewidth=\"16\" tileheight=\"16\"><objectgroup>\n",
              "</objectgroup></map>\n");
      for (int door = 1; door <= DOORS; door++) {
        map.add(
            """
            <object id="%s" name="Door %1$s" x="%s" y="%s"><properties>
            <property name="to" value="level%s.tmx#Door %1$s"/></properties></object>"""
                .formatted(door, door % 10 * 32, door / 10 * 32, targets[door - 1]));
      }
      Files.writeString(folder.resolve("level" + level + ".tmx"), map.toString());
    }
  },

  LDTK("LDtk levels") {
    @Override
    void writeLevel(Path folder, int level, int[] targets) throws IOException {
      StringJoiner entities = new StringJoiner(",\n");
      for (int door = 1; door <= DOORS; door++) {
        int target = targets[door - 1];
        entities.add(
            """
            {"__identifier": "Door", "iid": "%s", "px": [%s, %s], "fieldInstances": [
            {"__identifier": "to", "__type": "EntityRef", "__value": {"levelIid": "%s", "entityIid": "%s"}}]}"""
                .formatted(
                    iid(level, door),
                    door % 10 * 32,
                    door / 10 * 32,
                    iid(target, 0),
                    iid(target, door)));
      }
      String rest = "\"layerInstances\": [{\"entityInstances\": [" + entities + "]}]";
      Files.writeString(folder.resolve(level + ".ldtkl"), ldtkLevel(level, rest));
    }

    @Override
    void writeProject(Path folder, int levels) throws IOException {
      StringJoiner project = new StringJoiner(",\n", "{\"levels\": [", "]}");
      for (int level = 0; level < levels; level++) {
        project.add(ldtkLevel(level, "\"externalRelPath\": \"" + level + ".ldtkl\""));
      }
      Files.writeString(folder.resolve("world.ldtk"), project.toString());
    }
  },

  SCENE(".scene files") {
    @Override
    void writeLevel(Path folder, int level, int[] targets) throws IOException {
      StringBuilder text = new StringBuilder("%YAML 1.1\n");
      StringBuilder roots = new StringBuilder();
      for (int door = 1; door <= DOORS; door++) {
        int target = targets[door - 1];
        text.append(
            """
            --- !u!1 &%1$s0
            GameObject:
              m_Name: Door %1$s
              m_Component:
              - component: {fileID: %1$s1}
              - component: {fileID: %1$s2}
              - component: {fileID: %1$s3}
            --- !u!4 &%1$s1
            Transform:
              m_GameObject: {fileID: %1$s0}
            --- !u!114 &%1$s2
            MonoBehaviour:
              m_GameObject: {fileID: %1$s0}
              m_Script: scenelink/locator
              targets:
              - {object: {fileID: %1$s0}, id: %2$s}
            --- !u!114 &%1$s3
            MonoBehaviour:
              m_GameObject: {fileID: %1$s0}
              m_Script: scenelink/resolver
              links:
              - {holder: {fileID: %1$s0}, field: to, scene: level%3$s, id: %4$s}
            """
                .formatted(
                    door,
                    LinkId.fromUuid(iid(level, door)),
                    target,
                    LinkId.fromUuid(iid(target, door))));
        roots.append("  - {fileID: ").append(door).append("1}\n");
      }
      text.append(
          """
          --- !u!1660057539 &9223372036854775807
          SceneRoots:
            m_Format: 2
            m_SceneId: level%s
            m_Roots:
          """
              .formatted(level));
      Files.writeString(folder.resolve("level" + level + ".scene"), text.append(roots));
    }
  };

  static final int DOORS = 100;

  final String title;

  World(String title) {
    this.title = title;
  }

  abstract void writeLevel(Path folder, int level, int[] targets) throws IOException;

  void writeProject(Path folder, int levels) throws IOException {}

  Path write(Path folder, int levels) throws IOException {
    Files.createDirectories(folder);
    Random random = new Random(1);
    for (int level = 0; level < levels; level++) {
      writeLevel(folder, level, random.ints(DOORS, 0, levels).toArray());
    }
    writeProject(folder, levels);
    return folder;
  }

  private static String ldtkLevel(int level, String rest) {
    return """
        {"identifier": "Level%s", "iid": "%s", "worldX": %s, "worldY": %s, "pxWid": 320, "pxHei": 320, %s}"""
        .formatted(level, iid(level, 0), level % 40 * 320, level / 40 * 320, rest);
  }

  /** Door 0 stands for the level itself. */
  private static String iid(int level, int door) {
    LinkId id = LinkId.derive("level" + level, "door" + door);
    return new UUID(id.high(), id.low()).toString();
  }
}
