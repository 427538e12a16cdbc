package dev.scenelink.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.generated.LinkEntry;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A manager with its scenes, and ways to pass them through text. */
final class Fixture implements AutoCloseable {
  /** Held, since a logger that is collected forgets its level. */
  static final Logger LOG = Logger.getLogger("dev.scenelink.scenes");

  static {
    LOG.setLevel(Level.OFF);
  }

  /** Found once, since the fuzzer makes a fixture for each input. */
  private static final LinkEntry[] ENTRIES =
      new BuiltInEngine(new CrossSceneReferenceManager()).links.entries().toArray(LinkEntry[]::new);

  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager(ENTRIES);
  final Scenes scenes = new Scenes(manager);

  Fixture() {
    manager.setProblemHandler(problem -> {});
  }

  /** A scene with one object, Thing (&1, transform &2), whose component &3 has these lines. */
  static String sceneWith(String componentId, String... fields) {
    return """
        %YAML 1.1
        %TAG !u! tag:unity3d.com,2011:
        --- !u!1660057539 &9223372036854775807
        SceneRoots:
          m_Format: 1
          m_SceneId: test
          m_Roots:
          - {fileID: 2}
        --- !u!1 &1
        GameObject:
          m_Name: Thing
          m_Component:
          - component: {fileID: 2}
          - component: {fileID: 3}
        --- !u!4 &2
        Transform:
          m_GameObject: {fileID: 1}
        --- !u!114 &3
        MonoBehaviour:
          m_GameObject: {fileID: 1}
        """
        + "  m_Script: "
        + componentId
        + "\n"
        + String.join("\n", fields).indent(2);
  }

  /** The first line of a text that holds {@code part}, counted from 1. */
  static int lineOf(String text, String part) {
    return text.substring(0, text.indexOf(part)).split("\n", -1).length;
  }

  /** A saved text with canonical file IDs in place of those that it kept. */
  static String renumbered(String saved) {
    byte[] text = saved.replace("\n  m_Format: 2\n", "\n  m_Format: 1\n").getBytes(UTF_8);
    return new String(SceneCanonicalizer.canonicalize(text), UTF_8);
  }

  Scene read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  Scene read(byte[] bytes) throws IOException {
    return scenes.format().read(new ByteArrayInputStream(bytes), "test.scene");
  }

  Scene load(String text) throws IOException {
    return scenes.load(read(text));
  }

  String save(Scene scene) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    scenes.saveTo(scene, out);
    return out.toString(UTF_8);
  }

  String resave(String text) throws IOException {
    return save(load(text));
  }

  /** Saves and unloads a scene, and loads what was saved. */
  Scene reload(Scene scene) throws IOException {
    String text = save(scene);
    scenes.unload(scene);
    return load(text);
  }

  @Override
  public void close() {
    scenes.close();
    manager.close();
  }
}
