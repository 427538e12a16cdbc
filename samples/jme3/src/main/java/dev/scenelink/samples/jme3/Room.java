package dev.scenelink.samples.jme3;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.scenelink.jme3.SceneLinkState;
import java.util.Locale;
import java.util.Optional;

/** The map. Each room is a scene of its own, in a file of its own. */
enum Room {
  HALL(0, 0, 0x54668c),
  GALLERY(1, 0, 0x6c6c72),
  VAULT(2, 0, 0x4f6a70),
  CRYPT(3, 0, 0x64587e),
  LIBRARY(1, -1, 0x7d5d4c),
  TOWER(2, -1, 0x5b6b4c);

  static final float SIZE = 12;

  final int floorColor;
  private final int column;
  private final int row;

  Room(int column, int row, int floorColor) {
    this.column = column;
    this.row = row;
    this.floorColor = floorColor;
  }

  /** The name of the room's file, which is its scene's id too. */
  String asset() {
    return name().toLowerCase(Locale.ROOT) + (this == TOWER ? ".glb" : ".j3o");
  }

  static Room withAsset(String asset) {
    return valueOf(asset.substring(0, asset.indexOf('.')).toUpperCase(Locale.ROOT));
  }

  /** The point of the floor that is this far east and south of the middle. */
  Vector3f at(float east, float south) {
    return new Vector3f(column * SIZE + east, 0, row * SIZE + south);
  }

  Vector3f middle() {
    return at(0, 0);
  }

  /** The room's scene, while it is loaded. */
  Optional<Node> in(SceneLinkState scenes) {
    return scenes.loaded().stream()
        .filter(scene -> asset().equals(SceneLinkState.sceneIdOf(scene)))
        .findAny();
  }
}
