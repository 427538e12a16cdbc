package dev.scenelink.saves;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A game whose levels are Tiled maps, and whose player is in its save file. */
final class Story {
  /** Anyone or anything that a designer has placed. */
  static class Actor {
    public String name;
    @CrossSceneReference Actor home;

    @CrossSceneReference(optional = true)
    Object prey;

    @Override
    public String toString() {
      return name;
    }
  }

  static class Quest {
    @CrossSceneReference Actor giver;
    @CrossSceneReference List<Actor> stops = new ArrayList<>();

    @CrossSceneReference(optional = true)
    Actor bounty;
  }

  static class Player {
    public ArrayList<Quest> log = new ArrayList<>();
    @CrossSceneReference Actor companion;

    @Override
    public String toString() {
      return "the player";
    }
  }

  static class SaveFile {
    public Player player;
    public String progress;
  }

  final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  final Levels levels;
  private final Format format;
  private final Path saveFile;
  private final List<String> problems = new ArrayList<>();
  Player player = links.plainScene("player").add(new Player());

  Story(Format format, Path folder) {
    this.format = format;
    this.saveFile = folder.resolve("game.save");
    links.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            problems.add(message);
          }
        });
    levels = Levels.open(folder.resolve("maps").toFile(), links);
    levels.spawnOthers(
        object -> {
          Actor actor = new Actor();
          actor.name = object.name();
          return actor;
        });
  }

  /** Takes a format, the game's folder and the order of the maps. It prints how things stand. */
  public static void main(String[] args) throws IOException {
    Story story = new Story(Format.valueOf(args[0]), Path.of(args[1]));
    story.load();
    List.of(args).subList(2, args.length).forEach(story.levels::load);
    story.describe().forEach(System.out::println);
  }

  Actor actor(String map, String name) {
    return levels.load(map).get(name, Actor.class);
  }

  void save() throws IOException {
    SaveFile save = new SaveFile();
    save.player = player;
    save.progress = links.saveProgress();
    Files.write(saveFile, format.write(links, save));
  }

  void load() throws IOException {
    levels.close();
    links.plainScene("player").close();
    SaveFile save = format.read(links, Files.readAllBytes(saveFile), SaveFile.class);
    links.loadProgress(save.progress);
    player = save.player;
  }

  private List<String> describe() {
    List<String> lines = new ArrayList<>(problems);
    Quest quest = player.log.get(0);
    lines.add("companion " + player.companion);
    lines.add("giver " + quest.giver + ", stops " + quest.stops + ", bounty " + quest.bounty);
    for (String map : List.of("town", "dungeon", "cave")) {
      lines.add(
          map
              + ": "
              + levels.get(map).all(Actor.class).stream()
                  .map(this::describe)
                  .sorted()
                  .collect(Collectors.joining(", ")));
    }
    return lines;
  }

  private String describe(Actor actor) {
    return actor
        + (actor.home == null ? "" : " from " + actor.home)
        + (actor.prey == null ? "" : " hunts " + (actor.prey.equals(player) ? "her" : actor.prey));
  }
}
