package dev.scenelink.scenes.internal.values;

import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import java.util.ArrayList;
import java.util.List;

/** The names of the fields that give a scene file its structure. */
public final class FieldNames {
  public static final String FORMAT = "m_Format";
  public static final String SCENE_ID = "m_SceneId";
  public static final String ROOTS = "m_Roots";
  public static final String MOVED = "m_Moved";
  public static final String NAME = "m_Name";
  public static final String COMPONENTS = "m_Component";
  public static final String COMPONENT = "component";
  public static final String GAME_OBJECT = "m_GameObject";
  public static final String SCRIPT = "m_Script";
  public static final String POSITION = "m_LocalPosition";
  public static final String ROTATION = "m_LocalRotation";
  public static final String SCALE = "m_LocalScale";
  public static final String CHILDREN = "m_Children";
  public static final String FATHER = "m_Father";

  private FieldNames() {}

  /** The fields with which every component's document starts, in a list that the caller adds to. */
  public static List<Field> componentHeader(Object owner, String id) {
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(GAME_OBJECT, Node.Ref.to(owner)));
    fields.add(new Field(SCRIPT, Node.Scalar.string(id)));
    return fields;
  }
}
