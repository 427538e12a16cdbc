package dev.scenelink.samples.jme3;

import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.SceneLinkState;
import java.util.List;

/** Walks, bumps into things and pulls levers. The body is in no room, so it is never unloaded. */
final class Player {
  static final float SPEED = 7;
  private static final float RADIUS = 0.55f;
  private static final float REACH = 3;

  final Node body = new Node("Player");
  private final SceneLinkState scenes;

  Player(SceneLinkState scenes, Shapes shapes) {
    this.scenes = scenes;
    body.attachChild(shapes.ball(new Vector3f(0, 0.75f, 0), 0.68f, 0xffd23f));
    body.attachChild(shapes.ball(new Vector3f(0, 1.75f, 0), 0.45f, 0xffe9d1));
    body.setLocalTranslation(Room.HALL.at(1, 0));
  }

  /** Takes a step, sliding along whatever is in the way. */
  void walk(Vector3f direction, float seconds) {
    // A slow frame must not carry the player through a door.
    Vector3f step = direction.normalize().multLocal(Math.min(SPEED * seconds, 2 * RADIUS));
    for (Vector3f part : List.of(new Vector3f(step.x, 0, 0), new Vector3f(0, 0, step.z))) {
      Vector3f here = body.getLocalTranslation();
      if (hasFloor(here.add(part)) && (!isBlocked(here.add(part)) || isBlocked(here))) {
        body.move(part);
      }
    }
  }

  /** Throws the lever that is within reach, if there is one. */
  void pull() {
    for (Node room : scenes.loaded()) {
      Spatial arm = room.getChild("Lever");
      if (arm != null && arm.getWorldTranslation().distance(body.getLocalTranslation()) < REACH) {
        arm.getControl(LeverControl.class).pull();
      }
    }
  }

  private boolean hasFloor(Vector3f point) {
    return scenes.loaded().stream().anyMatch(room -> room.getWorldBound().intersects(point));
  }

  private boolean isBlocked(Vector3f point) {
    BoundingSphere bulk = new BoundingSphere(RADIUS, point.add(0, 0.75f, 0));
    return scenes.loaded().stream()
        .flatMap(room -> ((Node) room.getChild(RoomBuilder.SOLIDS)).getChildren().stream())
        .anyMatch(solid -> solid.getWorldBound().intersects(bulk));
  }
}
