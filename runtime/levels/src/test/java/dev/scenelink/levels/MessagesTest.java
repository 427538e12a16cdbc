package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;

import dev.scenelink.levels.Game.Door;
import org.junit.jupiter.api.Test;

/** A problem names the file, the level, the object and the field, and never only a hash. */
final class MessagesTest {
  private final Game game = new Game();

  private String problemOf(String... properties) {
    game.assets.map("hub.tmx", object(1, "Lever", "Big lever", properties));
    game.levels().load("dungeon");
    game.levels().load("hub");
    String message = theProblem();
    assertThat(message).contains("Lever \"Big lever\" (id 1) on line 2");
    assertThat(message).contains("level \"hub\" (hub.tmx)");
    return message;
  }

  private String theProblem() {
    assertThat(game.problems).hasSize(1);
    assertThat(game.problems.get(0)).doesNotContainMatch("[0-9a-f]{32}");
    return game.problems.get(0);
  }

  @Test
  void aMistypedNameGetsTheNearestOne() {
    assertThat(problemOf("door", "dungeon.tmx#Gait"))
        .contains(
            "no object called \"Gait\" in level \"dungeon\" (dungeon.tmx). The nearest is \"Gate\".");
  }

  @Test
  void aNameThatIsANumberIsNotSaidToBeDeleted() {
    game.assets.map("dungeon.tmx", object(27, "Door", "101"));

    assertThat(problemOf("door", "dungeon.tmx#101")).contains("a number is read as an id");
  }

  @Test
  void linksWithACommaBetweenThemAreToldToTakeALineEach() {
    assertThat(problemOf("door", "dungeon.tmx#27, dungeon.tmx#28"))
        .contains("put each on a line of its own");
  }

  @Test
  void aMistypedFileGetsTheNearestOneAndIsNotMissing() {
    assertThat(problemOf("door", "dungon.tmx#27"))
        .contains("There is no file dungon.tmx. The nearest is \"dungeon.tmx\".");
    assertThat(game.links.missingScenes()).isEmpty();
  }

  @Test
  void aReferenceThatNoFieldTakesGetsTheNearestField() {
    assertThat(problemOf("dor", "dungeon.tmx#27")).containsMatch("dor.*\"?door\"?");
  }

  @Test
  void aValueThatIsNoLinkIsAWarningThatSaysHowToMakeOne() {
    game.assets.map("hub.tmx", object(1, "Lever", "Big lever", "door", "Gate"));

    game.lever();

    assertThat(theProblem())
        .startsWith(
            "hub.tmx:2: door of Lever \"Big lever\" (id 1) in level \"hub\" is \"Gate\", which is no link. In Tiled, make it");
    assertThat(game.links.unresolved()).isEmpty();
  }

  @Test
  void severalLinksDoNotFitOneField() {
    assertThat(problemOf("door", "dungeon.tmx#27\ndungeon.tmx#28")).contains("Make it a List");
  }

  @Test
  void aFieldTakesOnlyOneOfItsNames() {
    assertThat(problemOf("door", "dungeon.tmx#27", "gate", "dungeon.tmx#28"))
        .contains("has both \"door\" and \"gate\"");
  }

  @Test
  void aRepeatedNameListsItsObjects() {
    game.assets.map("dungeon.tmx", object(27, "Door", "Gate") + object(28, "Door", "Gate"));

    assertThat(problemOf("door", "dungeon.tmx#Gate"))
        .contains("Door \"Gate\" (id 27) on line 2, Door \"Gate\" (id 28) on line 3");
  }

  @Test
  void aTargetThatWasNotSpawnedSaysWhatToCall() {
    game.assets.map("dungeon.tmx", object(27, "Portcullis", "Gate"));

    assertThat(problemOf("door", "dungeon.tmx#27")).contains("Call spawn(\"Portcullis\", ...)");
  }

  @Test
  void aTargetOfAnotherTypeIsNamed() {
    game.assets.map("dungeon.tmx", object(27, "Lever", "Gate"));

    assertThat(problemOf("door", "dungeon.tmx#27")).contains("Lever \"Gate\" (id 27)");
  }

  @Test
  void anObjectThatWasNotSpawnedHasNoProblems() {
    game.assets.map("hub.tmx", object(1, "Note", "", "door", "nowhere.tmx#1"));

    assertThat(game.levels().load("hub").all(Object.class)).isEmpty();
    assertThat(game.problems).isEmpty();
  }

  @Test
  void aDestroyedTargetIsNamed() {
    game.lever();
    Door gate = game.door("Gate");

    game.levels().destroy(gate);

    assertThat(theProblem()).contains("Door \"Gate\" (id 27)");
  }

  @Test
  void aDeletedEntityIsNamedByItsIid() {
    game.assets.put(
        "castle.ldtk", Castle.LDTK.replace("\"iid\": \"" + Castle.GATE, "\"iid\": \"x"));
    Levels levels = new Levels(game.assets.project("castle.ldtk"), game.links);
    levels.spawn("Lever", object -> new Game.Lever());

    levels.load("Hub");
    levels.load("Dungeon");

    assertThat(theProblem())
        .contains("no object with the id " + Castle.GATE + " in level \"Dungeon\" (castle.ldtk)");
  }
}
