package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.Game.Body;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Follower;
import dev.scenelink.scenes.Game.Handle;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Mood;
import dev.scenelink.scenes.Game.Numbers;
import dev.scenelink.scenes.Game.Panel;
import dev.scenelink.scenes.Game.Range;
import dev.scenelink.scenes.Game.Sign;
import dev.scenelink.scenes.Game.Stop;
import dev.scenelink.scenes.Game.Trapdoor;
import dev.scenelink.scenes.Game.Wolf;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each kind of field, through a generated codec and a file. */
final class ValuesTest {
  private final Fixture game = new Fixture();
  private final Scene scene = game.scenes.create("test");
  private final GameObject thing = scene.spawn("Thing");

  private GameObject reloaded() throws IOException {
    String text = game.save(scene);
    Scene again = game.reload(scene);
    assertThat(again.warnings()).isEmpty();
    assertThat(game.save(again)).isEqualTo(text);
    return again.roots().get(0);
  }

  @Test
  void primitivesKeepTheirExtremes() throws IOException {
    Numbers saved = thing.add(new Numbers());
    saved.flag = true;
    saved.tiny = Byte.MIN_VALUE;
    saved.small = Short.MAX_VALUE;
    saved.letter = '\ud800';
    saved.count = Integer.MIN_VALUE;
    saved.big = Long.MAX_VALUE;
    saved.speed = -0f;
    saved.mass = Double.MIN_VALUE;
    saved.maybe = 4;

    Numbers read = reloaded().get(Numbers.class);

    assertThat(List.of(read.flag, read.tiny, read.small, read.letter, read.count, read.big))
        .containsExactly(
            true, Byte.MIN_VALUE, Short.MAX_VALUE, '\ud800', Integer.MIN_VALUE, Long.MAX_VALUE)
        .inOrder();
    assertThat(List.of(read.speed, read.mass, read.maybe))
        .containsExactly(-0f, Double.MIN_VALUE, 4);
  }

  @Test
  void everyFloatAndDoubleComesBackExactly() throws IOException {
    Random random = new Random(1);
    Numbers saved = thing.add(new Numbers());
    saved.weights = new float[4000];
    saved.masses = new double[4000];
    for (int i = 0; i < 4000; i += 2) {
      saved.weights[i] = Float.intBitsToFloat(random.nextInt());
      saved.weights[i + 1] = random.nextFloat() * 1000;
      saved.masses[i] = Double.longBitsToDouble(random.nextLong());
      saved.masses[i + 1] = random.nextInt(100_000) / 1000.0;
    }
    saved.weights[0] = Float.NEGATIVE_INFINITY;
    saved.weights[1] = Float.MAX_VALUE;
    saved.masses[0] = Double.NaN;
    saved.masses[1] = Double.MAX_VALUE;

    Numbers read = reloaded().get(Numbers.class);

    assertThat(read.weights).isEqualTo(saved.weights);
    assertThat(read.masses).isEqualTo(saved.masses);
  }

  @Test
  void decimalsAreSpeltAlikeOnEveryJdk() throws IOException {
    Numbers numbers = thing.add(new Numbers());
    numbers.weights = new float[] {1, 0.1f, -2.5f, 0.002f, 1e-20f, 3e30f};
    numbers.masses = new double[] {Double.parseDouble("2e23"), 0.1 + 0.2, 1e6};

    String text = game.save(scene);

    assertThat(text).contains("weights: [1, 0.1, -2.5, 0.002, 1E-20, 3E+30]\n");
    assertThat(text).contains("masses: [2E+23, 0.30000000000000004, 1000000]\n");
  }

  @Test
  void enumsAndNestedListsKeepTheirNulls() throws IOException {
    Numbers saved = thing.add(new Numbers());
    saved.mood = Mood.ANGRY;
    saved.grid = new int[][] {{1, 2}, null, {}};
    saved.moods = Arrays.asList(Arrays.asList(Mood.NULL, null), List.of(), null);

    Numbers read = reloaded().get(Numbers.class);

    assertThat(read.mood).isEqualTo(Mood.ANGRY);
    assertThat(read.maybe).isNull();
    assertThat(read.grid).isEqualTo(saved.grid);
    assertThat(read.moods).isEqualTo(saved.moods);
  }

  @Test
  void staticAndTransientFieldsAreLeftOut() throws IOException {
    thing.add(new Numbers()).cache = 99;

    assertThat(game.save(scene)).doesNotContainMatch("cache|instances");
  }

  @Test
  void aFieldThatTheFileLacksKeepsItsInitialValue() throws IOException {
    Numbers read =
        game.read(Fixture.sceneWith("numbers", "count: 3")).get("Thing").get(Numbers.class);

    assertThat(read.count).isEqualTo(3);
    assertThat(read.letter).isEqualTo('a');
  }

  @Test
  void anyStringSurvivesAsAValueAndAsAName() throws IOException {
    List<String> pieces =
        List.of(
            "",
            " ",
            "a",
            "é",
            "門",
            "😀",
            "\ud800",
            "\udc00",
            "\0",
            "\t",
            "\n",
            "\r",
            "\u0085",
            "\u00a0",
            "\u2028",
            "\ufeff",
            "\uffff",
            "\u007f",
            "\"",
            "'",
            "\\",
            "#",
            ":",
            "-",
            ",",
            "/",
            "{fileID: 1}",
            "[",
            "}",
            "&a",
            "*a",
            "!",
            "|",
            ">",
            "%",
            "@",
            "?",
            "~",
            "null",
            "No",
            "1e3",
            "--- !u!1 &1",
            "<<<<<<< HEAD",
            "...",
            "m_Name: x");
    Random random = new Random(2);
    List<String> strings = new ArrayList<>(pieces);
    while (strings.size() < 1000) {
      StringBuilder text = new StringBuilder();
      random.ints(2 + random.nextInt(3), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
      strings.add(text.toString());
    }
    for (String text : strings) {
      Sign sign = thing.spawn(text).add(new Sign());
      sign.text = text;
      sign.lines = Arrays.asList(text, null);
    }

    List<GameObject> read = reloaded().children();

    for (int i = 0; i < strings.size(); i++) {
      assertThat(read.get(i).name()).isEqualTo(strings.get(i));
      assertThat(read.get(i).get(Sign.class).text).isEqualTo(strings.get(i));
      assertThat(read.get(i).get(Sign.class).lines).containsExactly(strings.get(i), null).inOrder();
    }
  }

  @Test
  void valueClassesFromAnotherJarAndRecordsAreSavedInPlace() throws IOException {
    Body saved = thing.add(new Body());
    saved.velocity.set(1.5f, -2);
    saved.path.add(new Vector3(1, 2, 3));
    saved.ammo[1] = 12;
    saved.tint = new Color(1, 0.5f, 0, 1);
    saved.size = new Vec3(2, 2, 2);
    saved.range = new Range((byte) 1, 2.5f, true, "m");
    saved.handle = new Handle(1);

    assertThat(game.save(scene)).contains("  velocity: {x: 1.5, y: -2}\n");
    Body read = reloaded().get(Body.class);

    assertThat(read.velocity).isEqualTo(new Vector2(1.5f, -2));
    assertThat(read.path).containsExactly(new Vector3(1, 2, 3));
    assertThat(read.ammo).isEqualTo(new int[] {0, 12});
    assertThat(read.tint).isEqualTo(saved.tint);
    assertThat(List.of(read.size, read.range, read.handle))
        .containsExactly(saved.size, saved.range, saved.handle);
  }

  @Test
  void readingDoesNotChangeAConstantThatAFieldStartsWith() throws IOException {
    game.read(Fixture.sceneWith("body", "tint: {r: 0, g: 0, b: 0, a: 0}"));

    assertThat(Color.WHITE.a).isEqualTo(1f);
  }

  @Test
  void aRecordGetsZeroForWhatTheFileLacks() throws IOException {
    Body read =
        game.read(Fixture.sceneWith("body", "range: {high: 2}")).get("Thing").get(Body.class);

    assertThat(read.range).isEqualTo(new Range((byte) 0, 2, false, null));
  }

  @Test
  void inheritedFieldsOfAnotherPackageAreSaved() throws IOException {
    Wolf saved = thing.add(new Wolf());
    saved.hunt(thing.add(new Door()));
    saved.lair().set(3, 4);
    saved.setAsleep(true);
    saved.setAge(5);

    GameObject read = reloaded();

    Wolf wolf = read.get(Wolf.class);
    assertThat(List.of(wolf.health(), wolf.lair(), wolf.isAsleep(), wolf.getAge()))
        .containsExactly(90, new Vector2(3, 4), true, 5);
    assertThat(wolf.prey()).isSameInstanceAs(read.get(Door.class));
  }

  @Test
  void referencesWithinASceneKeepTheirIdentity() throws IOException {
    Follower saved = thing.add(new Follower());
    saved.leader = thing.spawn("Leader");
    saved.door = saved.leader.add(new Door());
    saved.anything = thing.transform();
    saved.stop = new Stop();
    saved.stop.next = List.of(new Stop());
    saved.stop.next.get(0).door = saved.door;

    GameObject read = reloaded();

    Follower follower = read.get(Follower.class);
    assertThat(follower.leader).isSameInstanceAs(read.children().get(0));
    assertThat(follower.door).isSameInstanceAs(follower.leader.get(Door.class));
    assertThat(follower.anything).isSameInstanceAs(read.transform());
    assertThat(follower.stop.next.get(0).door).isSameInstanceAs(follower.door);
  }

  @Test
  void linksWithinASceneAreOrdinaryReferences() throws IOException {
    Door door = thing.add(new Door());
    thing.add(new Lever()).door = door;
    Panel panel = thing.add(new Panel());
    panel.doors.add(door);
    panel.anything = new Object[] {null, thing};

    assertThat(game.save(scene)).doesNotContain("scenelink/");
    GameObject read = reloaded();

    assertThat(read.get(Lever.class).door).isSameInstanceAs(read.get(Door.class));
    assertThat(read.get(Panel.class).doors).containsExactly(read.get(Door.class));
    assertThat(read.get(Panel.class).anything).isEqualTo(new Object[] {null, read});
  }

  @Test
  void aRenamedLinkKeepsItsTargetInTheSameScene() throws IOException {
    thing.add(new Lever()).door = thing.add(new Door());

    Scene read = game.read(game.save(scene).replace("  door: {", "  gate: {"));

    assertThat(read.get("Thing").get(Lever.class).door).isInstanceOf(Door.class);
    assertThat(read.warnings()).isEmpty();
  }

  @Test
  void aWeakLinkIsToldFromTheOneThatItHides() throws IOException {
    Trapdoor saved = thing.add(new Trapdoor());
    ((Lever) saved).door = thing.spawn("Upper").add(new Door());
    saved.door = thing.spawn("Lower").add(new Door());

    assertThat(game.save(scene)).contains("dev.scenelink.scenes.Game$Trapdoor#door");
    GameObject read = reloaded();

    assertThat(read.get(Lever.class).door).isSameInstanceAs(read.children().get(0).get(Door.class));
    assertThat(read.get(Trapdoor.class).door)
        .isSameInstanceAs(read.children().get(1).get(Door.class));
  }

  @Test
  void valuesInACycleAreRefused() {
    Stop stop = new Stop();
    stop.next = List.of(stop);
    thing.add(new Follower()).stop = stop;

    assertThat(assertThrows(LinkException.class, () -> game.save(scene)))
        .hasMessageThat()
        .containsMatch("Follower on Thing in scene \"test\" .* If they form a cycle");
  }

  @Test
  void theDeepestValueThatSavesAlsoLoads() throws IOException {
    Follower follower = thing.add(new Follower());
    follower.stop = new Stop();
    for (int i = 0; i < 30; i++) {
      Stop outer = new Stop();
      outer.next = List.of(follower.stop);
      follower.stop = outer;
    }

    assertThat(reloaded().get(Follower.class).stop.next).hasSize(1);
  }

  @Test
  void aSubclassOfAValueIsRefusedRatherThanCutDown() {
    thing.add(new Follower()).stop = new Stop() {};

    assertThat(assertThrows(LinkException.class, () -> game.save(scene)))
        .hasMessageThat()
        .startsWith("The field stop of Thing (follower) in scene \"test\" holds a ");
  }

  @Test
  void aComponentWithoutTheAnnotationIsRefused() {
    thing.add(new Door() {});

    assertThat(assertThrows(LinkException.class, () -> game.save(scene)))
        .hasMessageThat()
        .contains("on Thing in scene \"test\" cannot be saved or copied. Put @SceneComponent");
  }
}
