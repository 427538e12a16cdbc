package dev.scenelink.check.internal.rename;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import dev.scenelink.check.Problem;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A game's folder, in which a designer edits and renames files. */
final class Studio {
  static final String SETTINGS = "scenelink.properties";

  final Path folder;

  Studio(Path folder) throws IOException {
    this.folder = folder;
    Files.createDirectories(folder.resolve(".git"));
  }

  Studio put(String path, String text) throws IOException {
    return put(path, text.getBytes(UTF_8));
  }

  Studio put(String path, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.write(folder.resolve(path), bytes);
    return this;
  }

  Studio map(String path, String... objects) throws IOException {
    return put(path, tmx("", objects));
  }

  static String tmx(String head, String... objects) {
    return "<map width=\"10\" height=\"5\" tilewidth=\"16\" tileheight=\"16\">%s<objectgroup>\n%s</objectgroup></map>"
        .formatted(head, String.join("", objects));
  }

  /** A Tiled object whose string properties are given as names and values in turn. */
  static String object(int id, String name, String... properties) {
    StringBuilder xml = new StringBuilder("<object id=\"%d\" name=\"%s\">".formatted(id, name));
    xml.append("<properties>");
    for (int i = 0; i < properties.length; i += 2) {
      xml.append(
          "<property name=\"%s\" value=\"%s\"/>".formatted(properties[i], properties[i + 1]));
    }
    return xml + "</properties></object>\n";
  }

  String text(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }

  void moveByHand(String from, String to) throws IOException {
    Files.createDirectories(folder.resolve(to).getParent());
    Files.move(folder.resolve(from), folder.resolve(to));
  }

  Rename plan(String old, String now) throws IOException {
    return Rename.of(folder, old, now, settings -> settings);
  }

  List<String> rename(String old, String now) throws IOException {
    Rename rename = plan(old, now);
    rename.write();
    return rename.report();
  }

  /** Why a rename is refused, which must leave every file as it is. */
  String refusal(String old, String now) throws IOException {
    Map<String, String> before = files();
    Exception refusal = assertThrows(Exception.class, () -> rename(old, now));
    assertThat(refusal instanceof IOException || refusal instanceof IllegalArgumentException)
        .isTrue();
    assertThat(files()).isEqualTo(before);
    return refusal.getMessage();
  }

  /** Every file's bytes, and every folder. */
  Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.toList()) {
        files.put(
            Wording.slashed(folder.relativize(file)),
            Files.isDirectory(file) ? "" : Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  List<Problem> problems() throws IOException {
    return Check.of(List.of(folder), CheckOptions.defaults()).problems();
  }

  /**
   * The address of each link's holder and of its target, and each level's place, as a game has
   * them.
   */
  List<String> links() {
    LevelProject project = LevelProject.open(folder.toFile());
    assertThat(project.warnings()).isEmpty();
    List<String> links = new ArrayList<>();
    for (LevelInfo level : project.levels()) {
      links.add(level.id() + " at " + level.x());
      for (LevelObject holder : project.read(level).objects()) {
        for (LevelReference link : holder.references()) {
          assertThat(link.problem()).isNull();
          Object target =
              link.target().isEmpty()
                  ? link.address()
                  : project.read(link.scene()).find(link.target()).get(0).address();
          links.add(holder.address() + " " + link.name() + link.index() + " " + target);
        }
      }
    }
    return links.stream().sorted().toList();
  }
}
