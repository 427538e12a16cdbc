package dev.scenelink.saves;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** The classes of a small game. Frozen saves depend on their fields. */
final class Model {
  private Model() {}

  static class Door {
    public String secret = "never saved";
    @CrossSceneReference Hero keeper;
  }

  static class Hero {
    public String name;
    public Journal journal;
    @CrossSceneReference public Door home;
    @CrossSceneReference Hero rival;
    @CrossSceneReference Item wielded;
    public ArrayList<Item> bag = new ArrayList<>();
  }

  static class Item {
    public int weight;
  }

  static class Journal {
    public HashMap<String, Quest> quests = new HashMap<>();
  }

  static class Quest {
    @CrossSceneReference List<Door> route = new ArrayList<>();
    @CrossSceneReference Door[] shortcuts;

    @CrossSceneReference(optional = true)
    Door prey;

    @CrossSceneReference private Door goal;

    public Door getGoal() {
      return goal;
    }

    public void setGoal(Door goal) {
      this.goal = goal;
    }
  }

  static class Party {
    public Hero first;
    public Hero second;
  }

  static class Missile {
    @CrossSceneReference public int entity = -1;
  }

  static class OldMap {
    @CrossSceneReference Door exit;
  }

  static class RenamedMap {
    @CrossSceneReference(formerly = "exit")
    Door wayOut;
  }

  static class ListMap {
    @CrossSceneReference List<Door> exit = new ArrayList<>();
  }
}
