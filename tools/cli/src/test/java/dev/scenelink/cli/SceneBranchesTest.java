package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.cli.Castle.Door;
import dev.scenelink.cli.Castle.Lever;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.Quat;
import dev.scenelink.scenes.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Merges what two people saved from a running game, and loads the result. */
final class SceneBranchesTest {
  @TempDir Path home;
  private Path ours;

  /** Returns what the merges printed. The merged game is in {@link #ours}. */
  private String merge(
      Consumer<Castle> before,
      Consumer<Castle> ourEdit,
      Consumer<Castle> theirEdit,
      String... options)
      throws IOException {
    Path base = Files.createTempDirectory(home, "base");
    Castle.build(base);
    Castle.edit(base, before);
    ours = branch(base, ourEdit);
    Path theirs = branch(base, theirEdit);
    StringBuilder printed = new StringBuilder();
    for (String file : Castle.FILES) {
      List<Object> arguments =
          new ArrayList<>(
              List.of(
                  "merge",
                  "--name",
                  file,
                  base.resolve(file),
                  ours.resolve(file),
                  theirs.resolve(file)));
      arguments.addAll(List.of(options));
      printed.append(Run.scenelink(arguments.toArray()).err());
    }
    return printed.toString();
  }

  private Path branch(Path base, Consumer<Castle> edit) throws IOException {
    Path folder = Files.createTempDirectory(home, "branch");
    for (String file : Castle.FILES) {
      Files.copy(base.resolve(file), folder.resolve(file));
    }
    Castle.edit(folder, edit);
    return folder;
  }

  /** Describes the merged game, which must pass the check and be as a save would write it. */
  private List<String> merged() throws IOException {
    List<String> texts = texts();
    assertThat(Run.scenelink("check", ours).out()).isEqualTo("2 scenes: 0 problems\n");
    assertThat(Run.scenelink("canonicalize", "--check", ours).code()).isEqualTo(0);
    List<String> lines = Castle.describe(ours);
    assertThat(texts()).isEqualTo(texts);
    return lines;
  }

  private List<String> texts() throws IOException {
    return List.of(
        Files.readString(ours.resolve("hall.scene")), Files.readString(ours.resolve("keep.scene")));
  }

  @Test
  void twoPeopleWhoLinkToOneObjectBothKeepTheirLinks() throws IOException {
    assertThat(
            merge(
                c -> {},
                c -> c.lever(0).door = c.door("Gate"),
                c -> c.lever(1).door = c.door("Gate")))
        .isEmpty();

    assertThat(merged()).containsAtLeast("Lever 0 Gate []", "Lever 1 Gate []", "Lever 2 none []");
  }

  @Test
  void anObjectAnswersToTheIdsThatBothGaveIt() throws IOException {
    assertThat(
            merge(
                c -> {},
                c -> {
                  c.lever(0).door = c.door("Gate");
                  c.scenes.setId(c.door("Gate"), LinkId.parse("a".repeat(32)));
                },
                c -> {
                  c.lever(1).door = c.door("Gate");
                  c.scenes.setId(c.door("Gate"), LinkId.parse("b".repeat(32)));
                }))
        .isEmpty();

    assertThat(merged()).containsAtLeast("Lever 0 Gate []", "Lever 1 Gate []");
  }

  @Test
  void objectsAddedOnTwoBranchesBothArrive() throws IOException {
    assertThat(
            merge(
                c -> {},
                c -> c.hall.get("Hatch").spawn("Crank").add(new Lever()).door = c.door("Cell"),
                c -> c.lever(0).door = c.keep.spawn("Well").add(new Door())))
        .isEmpty();
    assertThat(merged()).containsAtLeast("Hatch/Crank 0 Cell []", "Lever 0 Well []");

    assertThat(
            merge(
                c -> {},
                c -> c.keep.get("Gate").spawn("Bolt"),
                c -> c.keep.get("Gate").spawn("Chain")))
        .isEmpty();
    assertThat(merged()).containsAtLeast("Gate/Bolt", "Gate/Chain");
  }

  @Test
  void anEditStaysOnItsObjectWhenANamesakeIsDeleted() throws IOException {
    assertThat(
            merge(
                c -> {},
                c -> c.hall.roots().get(0).destroy(),
                c -> c.lever(1).door = c.door("Cell")))
        .isEmpty();

    assertThat(merged())
        .containsExactly("Lever 1 Cell []", "Lever 2 none []", "Hatch 0", "Gate 1", "Cell 2")
        .inOrder();
  }

  @Test
  void aLinkFollowsAnObjectThatTheOtherSideRenamedAndMoved() throws IOException {
    assertThat(
            merge(
                c -> {},
                c -> {
                  c.keep.get("Gate").setName("Arch");
                  c.keep.get("Arch").moveTo(c.keep.get("Cell"));
                },
                c -> c.lever(2).door = c.door("Gate")))
        .isEmpty();

    assertThat(merged()).contains("Lever 2 Cell/Arch []");
  }

  @Test
  void theSlotsOfAListKeepTheirTargetsWhenTheyShift() throws IOException {
    assertThat(
            merge(
                c -> c.lever(0).doors.addAll(List.of(c.door("Gate"), c.door("Hatch"))),
                c -> c.lever(0).doors.remove(0),
                c -> c.lever(0).doors.add(c.door("Cell"))))
        .isEmpty();
    assertThat(merged()).contains("Lever 0 none [Hatch, Cell]");

    assertThat(
            merge(
                c -> {},
                c -> c.lever(0).doors.add(c.door("Gate")),
                c -> c.lever(0).doors.add(c.door("Cell"))))
        .isEmpty();
    assertThat(merged()).containsAnyOf("Lever 0 none [Gate, Cell]", "Lever 0 none [Cell, Gate]");
  }

  @Test
  void reorderingLinksConflictsWithANumberThatMayPointIntoThem() throws IOException {
    assertThat(
            merge(
                c -> c.lever(0).doors.addAll(List.of(c.door("Gate"), c.door("Cell"))),
                c -> Collections.reverse(c.lever(0).doors),
                c -> c.lever(0).pulls = 1,
                "--theirs"))
        .contains("doors: ours shifted its items, but theirs set pulls to 1");
    assertThat(merged()).contains("Lever 1 none [Gate, Cell]");
  }

  @Test
  void endingAnObjectsLastLinkDoesNotConflictWithMakingAnother() throws IOException {
    assertThat(
            merge(
                c -> c.lever(0).door = c.door("Gate"),
                c -> c.lever(0).door = null,
                c -> c.lever(0).doors.add(c.door("Cell"))))
        .isEmpty();

    assertThat(merged()).contains("Lever 0 none [Cell]");
  }

  @Test
  void aLinkAndALocalReferenceInOneFieldConflict() throws IOException {
    Consumer<Castle> local = c -> c.lever(0).door = c.door("Hatch");
    Consumer<Castle> link = c -> c.lever(0).door = c.door("Gate");

    assertThat(merge(c -> {}, local, link))
        .startsWith(
            "hall.scene: conflict: Lever[1] (lever) door: ours has Hatch (door), theirs has \"link to ");
    merge(c -> {}, local, link, "--ours");
    assertThat(merged()).contains("Lever 0 Hatch []");
    merge(c -> {}, local, link, "--theirs");
    assertThat(merged()).contains("Lever 0 Gate []");
  }

  @Test
  void deletingAnObjectConflictsWithLinkingToItAndWithPlacingIt() throws IOException {
    Consumer<Castle> delete = c -> c.keep.get("Gate").destroy();

    assertThat(merge(c -> {}, delete, c -> c.lever(0).door = c.door("Gate"), "--theirs"))
        .startsWith("keep.scene: settled for theirs: Gate: ours deleted it");
    assertThat(merged()).contains("Lever 0 Gate []");
    assertThat(
            merge(
                c -> {},
                delete,
                c -> c.keep.get("Gate").transform().setPosition(new Vec3(1, 2, 3))))
        .contains("conflict");
  }

  @Test
  void anyEditsMergeIntoScenesThatLoadWhicheverSideWins() throws IOException {
    for (int seed = 0; seed < Integer.getInteger("seeds", 12); seed++) {
      Random random = new Random(seed);
      Consumer<Castle> edits =
          castle -> IntStream.range(0, 4).forEach(step -> editHall(castle, random));
      String printed = merge(edits, edits, edits, seed % 2 == 0 ? "--ours" : "--theirs");

      assertWithMessage("seed %s", seed)
          .that(printed)
          .doesNotContainMatch("not merged|Exception|stands whole");
      assertThat(merged()).isNotEmpty();
    }
  }

  private static void editHall(Castle castle, Random random) {
    var objects = castle.hall.objects();
    var object = objects.get(random.nextInt(objects.size()));
    var other = objects.get(random.nextInt(objects.size()));
    Door door = other.find(Door.class).orElse(castle.door(random.nextBoolean() ? "Gate" : "Cell"));
    Lever lever = object.find(Lever.class).orElseGet(() -> object.add(new Lever()));
    switch (random.nextInt(9)) {
      case 0 -> lever.door = random.nextBoolean() ? door : null;
      case 1, 2 -> lever.doors.add(random.nextInt(lever.doors.size() + 1), door);
      case 3 -> lever.doors.removeIf(each -> random.nextBoolean());
      case 4 -> object.spawn("Lever").add(new Lever()).door = door;
      case 5 -> object.transform().setRotation(new Quat(0, 1, 0, 0));
      case 6 -> object.remove(lever);
      default -> {
        if (object.children().isEmpty() && object != other) {
          if (random.nextBoolean() || object.find(Door.class).isPresent()) {
            object.moveTo(other);
          } else {
            object.destroy();
          }
        }
      }
    }
  }
}
