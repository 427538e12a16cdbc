package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.saves.Story.Actor;
import dev.scenelink.saves.Story.Quest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From play, through a save file and a designer's edit, to another process. */
final class StoryTest {
  private static final FileTime DRAWN = FileTime.fromMillis(1_000_000_000_000L);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Format.class)
  void aNewProcessFindsEveryLinkAsItWas(Format format) throws Exception {
    draw(
        "town",
        actor(1, "Inn", ""),
        actor(2, "Mayor", "prey", "dungeon.tmx#Ogre"),
        actor(3, "Dog", "prey", "dungeon.tmx#Ranger"));
    draw(
        "dungeon",
        actor(1, "Guard", ""),
        actor(2, "Ogre", ""),
        actor(3, "Ranger", "home", "town.tmx#Inn"),
        actor(4, "Altar", ""));
    draw("cave", actor(1, "Well", ""));
    Story game = new Story(format, folder);

    Quest quest = game.links.plainScene("player").add(new Quest());
    game.player.log.add(quest);
    quest.giver = game.actor("town", "Mayor");
    quest.stops.add(game.actor("dungeon", "Altar"));
    quest.stops.add(game.actor("cave", "Well"));
    quest.bounty = game.actor("dungeon", "Ogre");
    Actor ranger = game.actor("dungeon", "Ranger");
    game.player.companion = ranger;
    game.links.link(game.actor("dungeon", "Guard"), "prey", game.player);
    game.levels.destroy(quest.bounty);
    game.levels.move(ranger, game.levels.get("cave"));
    game.levels.unload(game.levels.get("dungeon"));
    game.save();
    assertThat(timesOfMaps()).containsExactly(DRAWN, DRAWN, DRAWN);

    draw(
        "dungeon",
        actor(5, "Rat", ""),
        actor(4, "Shrine", ""),
        actor(3, "Ranger", "home", "town.tmx#Inn"),
        actor(2, "Ogre", ""),
        actor(1, "Guard", ""));

    assertThat(playInANewProcess(format, "cave", "dungeon", "town"))
        .containsExactly(
            "companion Ranger",
            "giver Mayor, stops [Shrine, Well], bounty null",
            "town: Dog hunts Ranger, Inn, Mayor",
            "dungeon: Guard hunts her, Rat, Shrine",
            "cave: Ranger from Inn, Well")
        .inOrder();
    assertThat(timesOfMaps()).containsExactly(DRAWN, DRAWN, DRAWN);
  }

  private static String actor(int id, String name, String field, String... target) {
    String link =
        field.isEmpty() ? "" : "<property name='" + field + "' value='" + target[0] + "'/>";
    return "<object id='"
        + id
        + "' name='"
        + name
        + "'><properties>"
        + link
        + "</properties></object>";
  }

  private void draw(String map, String... objects) throws IOException {
    Path file = Files.createDirectories(folder.resolve("maps")).resolve(map + ".tmx");
    Files.writeString(
        file, "<map><objectgroup>" + String.join("\n", objects) + "</objectgroup></map>");
    Files.setLastModifiedTime(file, DRAWN);
  }

  private List<FileTime> timesOfMaps() throws IOException {
    List<FileTime> times = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve("maps"))) {
      for (Path file : files.toList()) {
        times.add(Files.getLastModifiedTime(file));
      }
    }
    return times;
  }

  private List<String> playInANewProcess(Format format, String... maps) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Story.class.getName()));
    command.addAll(List.of(format.name(), folder.toString()));
    command.addAll(List.of(maps));
    Path errors = folder.resolve("errors.txt");
    Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    assertWithMessage(Files.readString(errors)).that(status).isEqualTo(0);
    return out.lines().toList();
  }
}
