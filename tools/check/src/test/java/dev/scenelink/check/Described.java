package dev.scenelink.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder of classes with the processor's frozen description: Chest, Door and Switch. */
final class Described {
  static final String ENTRIES = "META-INF/services/dev.scenelink.runtime.generated.LinkEntry";
  static final String DESCRIPTION = "META-INF/scenelink/game.Links.json";

  private Described() {}

  static Path in(Path folder) throws IOException {
    Files.createDirectories(folder.resolve("META-INF/services"));
    Files.createDirectories(folder.resolve("META-INF/scenelink"));
    Files.writeString(folder.resolve(ENTRIES), "# Generated\r\ngame.Links\r\n");
    Files.copy(
        Path.of("../../processor/javac/src/test/resources/frozen/classes-1.json"),
        folder.resolve(DESCRIPTION));
    return folder;
  }

  /** An object of a map, with names and values of properties in turn. */
  static String object(int id, String type, String name, String... properties) {
    return Editors.object(id, name, properties).replace(" x=", " type=\"" + type + "\" x=");
  }

  static void edit(Path file, String pattern, String replacement) throws IOException {
    String text = Files.readString(file);
    String edited = text.replaceFirst(pattern, replacement);
    if (edited.equals(text)) {
      throw new AssertionError(pattern + " is not in " + text);
    }
    Files.writeString(file, edited);
  }
}
