package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the commands that Git and hooks start often, on files of its own. The launchers have Java
 * archive the classes that this loads, and start from that archive ever after.
 */
final class Rehearsal {
  private static final String SCENE =
      """
      %YAML 1.1
      --- !u!1 &10
      GameObject:
        m_Name: Door
        m_Layer: 0
        m_Component:
        - component: {fileID: 11}
      --- !u!4 &11
      Transform:
        m_GameObject: {fileID: 10}
        m_LocalPosition: {x: 0, y: 0, z: 0}
        m_Children: []
        m_Father: {fileID: 0}
      """;

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("scenelink");
    Path base = Files.writeString(folder.resolve("base.unity"), SCENE);
    Path ours = Files.writeString(folder.resolve("ours.unity"), SCENE.replace("Door", "Gate"));
    Path theirs = Files.writeString(folder.resolve("theirs.unity"), SCENE.replace("x: 0", "x: 1"));
    run("diff", base.toString(), ours.toString());
    run("merge", base.toString(), ours.toString(), theirs.toString());
    run("canonicalize", base.toString());
    run("canonicalize", "--check", folder.toString());
    run("check", folder.toString());
    for (Path path : List.of(base, ours, theirs, folder)) {
      Files.delete(path);
    }
  }

  private static void run(String... args) {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    SceneLink.run(InputStream.nullInputStream(), nowhere, nowhere, args);
  }
}
