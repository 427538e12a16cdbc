package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelInfo;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LevelFilesTest {
  @TempDir Path folder;

  private static List<String> ids(LevelProject project) {
    return project.levels().stream().map(LevelInfo::id).toList();
  }

  @Test
  void aFolderInAJarIsListed() throws IOException {
    Path jar = folder.resolve("my game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("maps/"));
      zip.putNextEntry(new ZipEntry("maps/town/"));
      zip.putNextEntry(new ZipEntry("maps/town/hub.tmx"));
      zip.write(Castle.TMX.getBytes(UTF_8));
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      LevelProject project = LevelProject.open(LevelFiles.resources(loader), "maps");

      assertThat(ids(project)).containsExactly("town/hub.tmx");
      assertThat(project.read(project.find("hub")).objects()).hasSize(2);
    }
  }

  @Test
  void aJarNeedsNoEntriesForItsFoldersAndMayHaveMapsAtItsTop() throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : List.of("META-INF/MANIFEST.MF", "hub.tmx", "town/inn.tmx", "a/B.class")) {
        zip.putNextEntry(new ZipEntry(name));
      }
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      LevelFiles files = LevelFiles.resources(loader);

      assertThat(ids(LevelProject.open(files, ""))).containsExactly("hub.tmx", "town/inn.tmx");
      assertThat(ids(LevelProject.open(files, "town"))).containsExactly("inn.tmx");
    }
  }

  @Test
  void aMapIsFoundByThePathThatTheEngineLoads() {
    Assets assets = new Assets().map("maps/hub.tmx", "").map("maps/town/inn.tmx", "");
    @SuppressWarnings("UnnecessaryMethodReference") // It leaves out the listing.
    LevelFiles unlisted = assets::open;

    for (LevelProject project :
        List.of(
            LevelProject.open(assets, "maps"),
            LevelProject.open(assets, "maps/"),
            LevelProject.open(assets, "maps/hub.tmx"),
            LevelProject.open(unlisted, "maps"))) {
      assertThat(project.find("maps/hub.tmx").id()).isEqualTo("hub.tmx");
      assertThat(project.find("maps/town/inn.tmx").id()).isEqualTo("town/inn.tmx");
      assertThat(project.find("maps/cave.tmx")).isNull();
    }
  }

  @Test
  void anIdComesBeforeAnotherMapsPath() {
    Assets assets = new Assets().map("maps/hub.tmx", "").map("maps/maps/hub.tmx", "");

    assertThat(assets.project("maps").find("maps/hub.tmx").file()).isEqualTo("maps/maps/hub.tmx");
  }

  @Test
  void filesThatCannotBeListedAreFoundByPath() {
    Assets assets =
        new Assets().put("assets/maps/hub.tmx", Castle.TMX).map("assets/maps/dungeon.tmx", "");
    LevelFiles unlisted = path -> assets.open("assets/" + path);
    LevelProject project = LevelProject.open(unlisted, "maps");

    assertThat(project.read(project.find("hub.tmx")).objects().get(0).references().get(0).problem())
        .isNull();
    assertThat(assertThrows(LevelException.class, () -> project.require("hub")).reason())
        .contains("give the path of its file");
  }

  @Test
  void idsDoNotDependOnHowTheFolderIsNamedAndALinkBackIsNotFollowed() throws IOException {
    Path maps = Files.createDirectories(folder.resolve("maps/town"));
    Files.writeString(maps.resolve("hub.tmx"), Castle.TMX);
    Files.createSymbolicLink(maps.resolve("loop"), maps.getParent());
    Path here = Path.of("").toAbsolutePath();
    // On Windows, no relative path leads to another drive.
    Path relative =
        here.getRoot().equals(maps.getRoot())
            ? here.relativize(maps.getParent())
            : maps.getParent();

    assertThat(ids(LevelProject.open(maps.resolve("..").toFile()))).containsExactly("town/hub.tmx");
    assertThat(ids(LevelProject.open(relative.toFile()))).containsExactly("town/hub.tmx");
  }

  @Test
  void openingTheWrongThingSaysWhatToOpen() throws IOException {
    Files.writeString(folder.resolve("castle.ldtk"), Castle.LDTK);
    Files.writeString(folder.resolve("hub.blend"), "");

    assertThat(refusal(folder)).endsWith("castle.ldtk.");
    assertThat(refusal(folder.resolve("hub.blend"))).contains("Open an .ldtk, .world");
    assertThat(refusal(folder.resolve("maps"))).startsWith("There is no such file or folder");
  }

  private static String refusal(Path path) {
    return assertThrows(LevelException.class, () -> LevelProject.open(path.toFile())).reason();
  }
}
