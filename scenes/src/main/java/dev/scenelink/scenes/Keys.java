package dev.scenelink.scenes;

import dev.scenelink.scenes.Node.Field;
import java.util.List;

/** The names of the fields that give a scene file its structure. */
final class Keys {
  static final String FORMAT = "m_Format";
  static final String SCENE_ID = "m_SceneId";
  static final String ROOTS = "m_Roots";
  static final String NAME = "m_Name";
  static final String COMPONENTS = "m_Component";
  static final String COMPONENT = "component";
  static final String GAME_OBJECT = "m_GameObject";
  static final String SCRIPT = "m_Script";
  static final String POSITION = "m_LocalPosition";
  static final String ROTATION = "m_LocalRotation";
  static final String SCALE = "m_LocalScale";
  static final String CHILDREN = "m_Children";
  static final String FATHER = "m_Father";

  private Keys() {}

  /** The fields with which every component's document starts. */
  static List<Field> componentHeader(GameObject owner, String id) {
    return List.of(
        new Field(GAME_OBJECT, Node.Ref.to(owner)), new Field(SCRIPT, Node.Scalar.string(id)));
  }
}
