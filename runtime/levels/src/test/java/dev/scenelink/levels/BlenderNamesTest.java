package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;

import dev.scenelink.levels.Game.Door;
import dev.scenelink.levels.Game.Lever;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Collection instances and the add-on's lasting IDs, as Blender exports them. */
final class BlenderNamesTest {
  private final Assets assets = new Assets();

  /** The extras are the members of a JSON object, with single quotes. */
  private record Node(String name, String extras, List<Node> children) {
    Node(String name, String extras, Node... children) {
      this(name, extras, List.of(children));
    }
  }

  private static Node node(String name, Node... children) {
    return new Node(name, "", children);
  }

  private static Node lasting(String name, String id) {
    return new Node(name, "'scenelink_id': '" + id + "'");
  }

  private static Node instance(String name, String id, Node... members) {
    return new Node(name, "'scenelink_instance': 1, 'scenelink_id': '" + id + "'", members);
  }

  private static Node lever(String link) {
    return new Node("Lever", "'door': '" + link + "'");
  }

  private static Node room(String name) {
    return node(name, node("Frame", node("Door")), lever("hall.gltf#Door"));
  }

  private void export(String file, String sceneExtras, Node... tops) {
    List<String> nodes = new ArrayList<>();
    List<Integer> top = add(List.of(tops), nodes);
    String text =
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': %s, 'extras': {%s}}], 'nodes': %s}";
    assets.put(file + ".gltf", text.formatted(top, sceneExtras, nodes).replace('\'', '"'));
  }

  private static List<Integer> add(List<Node> siblings, List<String> nodes) {
    List<Integer> indices = new ArrayList<>();
    for (Node node : siblings) {
      List<Integer> children = add(node.children, nodes);
      indices.add(nodes.size());
      nodes.add(
          "{'name': '%s', 'extras': {%s}, 'children': %s}"
              .formatted(node.name, node.extras, children));
    }
    return indices;
  }

  private List<String> idsOf(String name) {
    return assets.read("hall").find(name).stream().map(LevelObject::id).toList();
  }

  @Test
  void aNameIsLookedUpInTheHoldersOwnInstanceFirst() {
    export("hall", "", room("North"), room("South"), node("Door"), lever("hall.gltf#Door"));
    Game game = new Game(assets);
    Level hall = game.levels().load("hall");

    for (String in : List.of("North/", "South/", "")) {
      assertThat(hall.get(in + "Lever", Lever.class).door)
          .isSameInstanceAs(hall.get(in + "Door", Door.class));
    }
    assertThat(hall.all(Lever.class).stream().map(it -> it.door).toList()).containsNoDuplicates();
    assertThat(game.problems).isEmpty();
  }

  @Test
  void anInstancesObjectIsNamedFromOutsideHoweverManyInstancesThereAre() {
    export("yard", "", lever("hall.gltf#North/Door"));
    for (Node other : List.of(room("South"), node("Rock"))) {
      export("hall", "", other, room("North"));
      Levels levels = new Game(assets).levels();
      List<Door> doors = levels.load("hall").all(Door.class);

      assertThat(levels.load("yard").all(Lever.class).get(0).door)
          .isSameInstanceAs(doors.get(doors.size() - 1));
    }
  }

  @Test
  void aNameThatOnlyInstancesHaveListsThem() {
    export("hall", "", room("North"), room("South"));
    LevelContent hall = assets.read("hall");

    assertThat(hall.problemOf("Door")).containsMatch("North/Door.*South/Door.*link by id");
    assertThat(hall.find("North/Door").get(0).sharedAliases())
        .containsExactly(LinkId.derive("hall.gltf", "Door"));
  }

  @Test
  void instancesMayNest() {
    export("hall", "", node("East", room("A"), room("B")), node("West", room("A"), room("B")));

    assertThat(idsOf("Door"))
        .containsExactly("East/A/Door", "East/B/Door", "West/A/Door", "West/B/Door");
    assertThat(idsOf("West/Door")).containsExactly("West/A/Door", "West/B/Door");
    assertThat(links(assets.read("hall").find("West/B/Lever").get(0)))
        .containsExactly("door -> hall.gltf#West/B/Door");
  }

  @Test
  void deletingAnInstancePassesNoDeathToAnother() {
    export("hall", "", room("A"), room("B"), room("C"));
    Game game = new Game(assets);
    game.levels().destroy(game.levels().load("hall").get("B/Door", Door.class));

    for (Node[] left : new Node[][] {{room("B"), room("C")}, {room("B")}}) {
      export("hall", "", left);
      Level hall = game.restarted().levels().load("hall");

      assertThat(hall.get("B/Door", Door.class)).isNull();
      assertThat(hall.all(Door.class)).hasSize(left.length - 1);
    }
  }

  @Test
  void aSaveOfTheFirstReleaseStillKnowsAnInstancesObject() {
    export("hall", "", room("North"), room("South"));
    Game game = new Game(assets);
    game.links.loadProgress(
        """
        scenelink-progress1
        scene "hall.gltf"
        gone 344069a63d7f8992a61f7658063ca692 "object%0020"Door""
        end 8b947959
        """);

    Level hall = game.levels().load("hall");

    assertThat(hall.all(Door.class)).containsExactly(hall.get("North/Door", Door.class));
  }

  @Test
  void takingUpTheAddOnChangesNoAddress() {
    export("hall", "", node("Gate"), node("North", node("Door")), node("South", node("Door")));
    List<?> before = assets.read("hall").objects().stream().map(LevelObject::address).toList();
    Node member = lasting("Hatch", "Door");
    export(
        "hall",
        "",
        lasting("Portcullis", "Gate"),
        instance("Left", "North", member),
        instance("Right", "South", member));

    assertThat(assets.read("hall").objects().stream().map(LevelObject::address).toList())
        .isEqualTo(before);
    assertThat(idsOf("Right/Hatch")).containsExactly("South/Door");
  }

  @Test
  void aNameThatIsUsedAgainTakesOverNeitherLinksNorSaves() {
    export("yard", "", lever("hall.gltf#Door"));
    export("hall", "", node("Door"), node("Door.001"));
    Game game = new Game(assets);
    game.levels().destroy(game.levels().load("hall").get("Door.001", Door.class));
    export(
        "hall",
        "",
        lasting("Door", "Door~0000000a"),
        lasting("Door.001", "Door~0000000b"),
        lasting("Door.002", "Door"),
        lasting("Door.003", "Door.001"));

    Levels levels = game.restarted().levels();

    assertThat(levels.load("hall").all(Door.class).stream().map(door -> door.name))
        .containsExactly("Door", "Door.001", "Door.002");
    assertThat(levels.load("yard").all(Lever.class).get(0).door.name).isEqualTo("Door.002");
  }

  @Test
  void aLastingIdOutlastsAnyEditOfItsObject() {
    export("hall", "", lasting("Lever", "Lever"));
    Game game = new Game(assets);
    game.levels().destroy(game.levels().load("hall").get("Lever", Lever.class));
    export("hall", "", lasting("Door.005", "Lever"));

    assertThat(game.restarted().levels().load("hall").all(Door.class)).isEmpty();
  }

  @Test
  void theNameOfADeletedObjectLeadsNowhere() {
    export(
        "hall",
        "'scenelink_retired': 'Wall\\nDoor'",
        lasting("Door", "Door~0000000a"),
        lasting("Gate", "Cube~0000000b"));

    assertThat(assets.read("hall").problemOf("Door")).containsMatch("was deleted.*Door~0000000a");
    assertThat(idsOf("Gate")).containsExactly("Cube~0000000b");
  }

  @Test
  void aSecondInstanceLeavesTheIdsOfANewOneAlone() {
    Node door = lasting("Door", "Door");
    export("hall", "", instance("North", "North~0000000a", door));
    assertThat(idsOf("Door")).containsExactly("North~0000000a/Door");

    export(
        "hall",
        "",
        instance("North", "North~0000000a", door),
        instance("South", "North~0000000b", door));
    assertThat(idsOf("North/Door")).containsExactly("North~0000000a/Door");
  }

  @Test
  void twoObjectsWithOneLastingIdAreRefusedUnlessInDifferentInstances() {
    export("hall", "", lasting("Door", "Door"), node("Wall", lasting("Door.001", "Door")));
    assertThat(assets.refusal("hall")).contains("both have the lasting ID \"Door\"");

    export("hall", "", lasting("Door", "Door"), instance("Hut", "Hut", lasting("Flap", "Door")));
    assertThat(idsOf("Flap")).containsExactly("Hut/Door");
  }
}
