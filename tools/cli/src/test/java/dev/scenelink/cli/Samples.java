package dev.scenelink.cli;

/** The smallest files that the commands have something to say about. */
final class Samples {
  static final String MESSY = "%YAML 1.1\n--- !u!104 &2\nRenderSettings:\n  m_Name: Café\n";
  static final String CANONICAL = MESSY.replace("&2", "&595006927");
  static final String CONFLICT = MESSY + "<<<<<<< HEAD\n";

  private Samples() {}

  /** A scene with one object, whose link ID is 32 times {@code digit} and stands on line 17. */
  static String scene(String id, char digit) {
    return """
    %%YAML 1.1
    %%TAG !u! tag:unity3d.com,2011:
    --- !u!1 &10
    GameObject:
      m_Name: Door
      m_Component:
      - component: {fileID: 11}
      - component: {fileID: 12}
    --- !u!4 &11
    Transform:
      m_GameObject: {fileID: 10}
    --- !u!114 &12
    MonoBehaviour:
      m_GameObject: {fileID: 10}
      m_Script: scenelink/locator
      targets:
      - {object: {fileID: 10}, id: %s}
    --- !u!1660057539 &9223372036854775807
    SceneRoots:
      m_Format: 1
      m_SceneId: %s
      m_Roots:
      - {fileID: 11}
    """
        .formatted(String.valueOf(digit).repeat(32), id);
  }
}
