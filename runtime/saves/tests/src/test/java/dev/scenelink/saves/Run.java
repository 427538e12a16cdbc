package dev.scenelink.saves;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.PlainScene;
import dev.scenelink.saves.Model.Door;
import java.util.ArrayList;
import java.util.List;

/** One run of a game, which shares nothing with any other. */
final class Run {
  /** A scene's id is any text, and stays text in every format. */
  static final String DUNGEON = "caves/\"d'été\", #2 {deep}";

  final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  final List<LinkProblem> problems = new ArrayList<>();

  Run() {
    links.setProblemHandler(problems::add);
  }

  PlainScene player() {
    return links.plainScene("player");
  }

  /** Loads a door of the dungeon, which has the same address in every run. */
  Door loadDoor(String name) {
    return links.plainScene(DUNGEON).add(new Door(), name);
  }

  void unloadDungeon() {
    links.plainScene(DUNGEON).close();
  }
}
