package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Seeds.pick;

import dev.scenelink.canonicalizer.EditedScene.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Merges seeded random edits. */
final class MergePropertiesTest {
  private static final int ROOMS = 4;
  private static final List<String> NAMES = List.of("Guard", "Guard", "Guard", "Crate", "Lamp");

  /** Rooms with things in them, of which many have one name. No two stand in one place. */
  private static EditedScene base(int seed) {
    Random random = new Random(seed);
    EditedScene scene = new EditedScene(seed % 2 == 0);
    List<Thing> parents = new ArrayList<>(List.of(scene.root));
    for (int i = 1; i <= ROOMS; i++) {
      parents.add(scene.add(pick(random, parents), 10L * i, "Room " + i));
    }
    for (int i = ROOMS + 1; i < 20; i++) {
      Thing thing = scene.add(pick(random, parents), 10L * i, pick(random, NAMES));
      thing.instance = random.nextInt(4) == 0;
      thing.x = i;
      thing.points = random.nextInt(2);
    }
    return scene;
  }

  private static boolean isRoom(Thing thing) {
    return thing.id <= 10 * ROOMS;
  }

  /** Each side edits its own half of the objects, though they share their parents. */
  private static EditedScene editOwnHalf(EditedScene scene, int seed, int side) {
    Random random = new Random(seed * 2L + side);
    for (int step = 0; step < 4; step++) {
      List<Thing> own =
          scene.things().stream()
              .filter(each -> each.id / 10 % 2 == side)
              .sorted(Comparator.comparingLong(each -> each.id))
              .toList();
      Thing room = pick(random, own.stream().filter(MergePropertiesTest::isRoom).toList());
      Thing thing = pick(random, own.stream().filter(each -> !isRoom(each)).toList());
      switch (random.nextInt(seed % 3 == 0 ? 11 : 8)) {
        case 0 -> thing.name += " " + side;
        case 1 -> thing.x += 100;
        case 2 -> thing.points += 5;
        case 3 -> thing.tags.add("tag " + step);
        case 4 -> thing.target = scene.get(10L + 10L * random.nextInt(ROOMS));
        case 5 -> thing.moveTo(room);
        case 6 -> scene.delete(thing);
        case 8 -> Collections.reverse(room.children);
        case 9 ->
            room.children.add(0, room.children.remove(room.children.indexOf(thing.moveTo(room))));
        case 10 -> thing.scripted = !thing.scripted;
        default -> scene.add(room, 1000 + 20 * step + 10 * side, pick(random, NAMES)).x = -step - 1;
      }
    }
    return scene;
  }

  private static EditedScene editAnything(EditedScene scene, int seed, int side) {
    Random random = new Random(seed * 2L + side + 1_000_000);
    for (int step = 0; step < 5 && scene.things().size() > 4; step++) {
      Thing thing = pick(random, scene.things());
      Thing other = pick(random, scene.things());
      Thing parent = other.instance ? scene.root : other;
      switch (random.nextInt(10)) {
        case 0 -> thing.name = pick(random, NAMES);
        case 1 -> thing.points = random.nextInt(4);
        case 2 -> thing.tags.add(pick(random, NAMES));
        case 3 -> thing.target = other;
        case 4, 5 -> thing.moveTo(thing.holds(parent) ? scene.root : parent);
        case 6 -> scene.delete(thing);
        case 7 -> Collections.shuffle(thing.parent.children, random);
        case 8 -> thing.scripted = !thing.scripted;
        default ->
            scene.add(parent, 1000 + 10 * step + 100 * random.nextInt(3), pick(random, NAMES))
                    .instance =
                random.nextBoolean();
      }
    }
    return scene;
  }

  @Test
  void independentEditsAllArrive() {
    Seeds.forEach(
        seed -> {
          String ours = editOwnHalf(base(seed), seed, 0).text();
          String theirs = editOwnHalf(base(seed), seed, 1).text();
          String both = editOwnHalf(editOwnHalf(base(seed), seed, 0), seed, 1).text();

          assertThat(Merges.of(base(seed).text(), ours, theirs).clean()).isEqualTo(both);
        });
  }

  @Test
  void aMovedObjectIsNotGivenThePlaceThatTheOtherSideLeftItInItsOldParent() {
    int seed = 175;
    String ours = editOwnHalf(base(seed), seed, 0).text();
    String theirs = editOwnHalf(base(seed), seed, 1).text();
    String both = editOwnHalf(editOwnHalf(base(seed), seed, 0), seed, 1).text();

    assertThat(Merges.of(base(seed).text(), ours, theirs).clean()).isEqualTo(both);
  }

  @Test
  void aRenumberedObjectThatWasRenamedAndEditedKeepsItsPlaceAmongItsSiblings() {
    int seed = 458;
    String ours = Texts.canonical(editOwnHalf(base(seed), seed, 0).text());
    String theirs = Texts.canonical(editOwnHalf(base(seed), seed, 1).text());
    String both = editOwnHalf(editOwnHalf(base(seed), seed, 0), seed, 1).text();

    assertThat(Merges.of(Texts.canonical(base(seed).text()), ours, theirs).clean())
        .isEqualTo(Texts.canonical(both));
  }

  @Test
  void aRenumberedObjectThatPassesForANewOneConflictsWithAReorderingOfItsSiblings() {
    int seed = 2637;
    String ours = Texts.canonical(editOwnHalf(base(seed), seed, 0).text());
    String theirs = Texts.canonical(editOwnHalf(base(seed), seed, 1).text());

    assertThat(Merges.of(Texts.canonical(base(seed).text()), ours, theirs).conflicts())
        .isNotEmpty();
  }

  @Test
  void renumberedSidesMergeRightOrNotAtAll() {
    List<Integer> clean = new ArrayList<>();
    Seeds.forEach(
        seed -> {
          Merges.Result result =
              Merges.of(
                  Texts.canonical(base(seed).text()),
                  Texts.canonical(editOwnHalf(base(seed), seed, 0).text()),
                  Texts.canonical(editOwnHalf(base(seed), seed, 1).text()));
          if (result.conflicts().isEmpty()) {
            clean.add(seed);
            String both = editOwnHalf(editOwnHalf(base(seed), seed, 0), seed, 1).text();
            assertThat(result.text()).isEqualTo(Texts.canonical(both));
          }
        });
    assertThat(clean.size()).isAtLeast(Seeds.COUNT / 2);
  }

  @Test
  void anyEditsGiveASoundFileWhicheverSideIsOursAndWhicheverWins() {
    Seeds.forEach(
        seed -> {
          String ours = editAnything(base(seed), seed, 0).text();
          String theirs = editAnything(base(seed), seed, 1).text();

          Merges.of(base(seed).text(), ours, theirs);
          Merges.of(
              Texts.canonical(base(seed).text()), Texts.canonical(ours), Texts.canonical(theirs));
          Merges.of(base(seed).text(), ours, Texts.canonical(theirs));
        });
  }

  @Test
  void aSideThatChangedNoObjectGivesTheOtherSide() {
    Seeds.forEach(
        seed -> {
          String base = base(seed).text();
          String edited = editAnything(base(seed), seed, 0).text();

          assertThat(Merges.of(base, base, edited).clean()).isEqualTo(edited);
          assertThat(Merges.of(base, "# note\n" + base, edited).clean())
              .isEqualTo("# note\n" + edited);
        });
  }

  @Test
  void aDiffIsEmptyOnlyIfTheContentIsTheSame() {
    Seeds.forEach(
        seed -> {
          byte[] base = base(seed).bytes();
          byte[] edited = editOwnHalf(base(seed), seed, 0).bytes();

          assertThat(SceneDiff.between(base, SceneCanonicalizer.canonicalize(base))).isEmpty();
          assertThat(SceneDiff.between(base, edited).isEmpty())
              .isEqualTo(Arrays.equals(base, edited));
        });
  }

  @Test
  void aRegeneratedFileGetsItsBytesBackAndAnEditedOneKeepsItsContent() {
    Seeds.forEach(
        seed -> {
          byte[] base = base(seed).bytes();
          byte[] edited =
              SceneCanonicalizer.canonicalize(editAnything(base(seed), seed, 0).bytes());
          byte[] like = SceneCanonicalizer.canonicalizeLike(base, edited);

          assertThat(
                  SceneCanonicalizer.canonicalizeLike(base, SceneCanonicalizer.canonicalize(base)))
              .isEqualTo(base);
          assertThat(SceneCanonicalizer.canonicalize(like)).isEqualTo(edited);
          assertThat(SceneCanonicalizer.canonicalizeLike(base, like)).isEqualTo(like);
        });
  }
}
