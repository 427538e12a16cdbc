package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.Game;
import dev.scenelink.releases.v100.Holder;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The progress and the addresses that release 1.1.0 stored after one game, in each setting. */
final class StoredProgressTest {
  enum Setting {
    PLAIN_TILED,
    PLAIN_LDTK,
    PLAIN_GLTF,
    ASHLEY_TILED,
    ARTEMIS_LDTK,
    JME3_GLTF,
    BUILT_IN_FILES,
    ASHLEY_FILES,
    ARTEMIS_FILES,
    JME3_FILES;

    World start() throws IOException {
      return switch (this) {
        case PLAIN_TILED -> new PlainWorld(Frozen.assets("tiled/castle.world"));
        case PLAIN_LDTK -> new PlainWorld(Frozen.assets("ldtk/castle.ldtk"));
        case PLAIN_GLTF -> new PlainWorld(Frozen.assets("gltf"));
        case ASHLEY_TILED -> EngineWorld.ashley(Frozen.assets("tiled"));
        case ARTEMIS_LDTK -> EngineWorld.artemis(Frozen.assets("ldtk/castle.ldtk"));
        case JME3_GLTF -> EngineWorld.jme3(Frozen.assets("gltf"));
        case BUILT_IN_FILES -> FileWorld.builtIn(StoredTest.scenes(Game.Kind.BUILT_IN));
        case ASHLEY_FILES -> FileWorld.ashley(StoredTest.scenes(Game.Kind.ASHLEY));
        case ARTEMIS_FILES -> FileWorld.artemis(StoredTest.scenes(Game.Kind.ARTEMIS));
        case JME3_FILES -> FileWorld.jme3(StoredTest.scenes(Game.Kind.JME3));
      };
    }

    Path sample() throws IOException {
      String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
      return Frozen.sample("1.1.0/progress/" + name, to -> freeze(start(), to));
    }

    String progress() throws IOException {
      return Files.readString(sample().resolve("progress.txt"));
    }
  }

  static final List<String> SCENES = List.of("hub", "dungeon", "cave", "hub@red", "dungeon@red");
  private static final List<String> BACKWARDS =
      List.of("dungeon@red", "hub@red", "cave", "dungeon", "hub");

  private static void freeze(World world, Path to) throws IOException {
    Files.write(to.resolve("addresses.txt"), play(world));
    Files.writeString(to.resolve("progress.txt"), world.links.saveProgress());
  }

  /** Plays the game, and returns addresses that it noted before anything moved. */
  private static List<String> play(World world) throws IOException {
    CrossSceneReferenceManager links = world.links;
    Object pet = links.plainScene("player").add(world.newDoor(), "pet");
    for (String scene : SCENES) {
      world.load(scene);
    }
    List<String> addresses =
        List.of(
                world.object("dungeon/Gate"),
                world.door("dungeon/Gate"),
                world.door("dungeon/Raft"),
                world.lever("dungeon/Crank"),
                world.object("dungeon@red/Gate"),
                pet)
            .stream()
            .map(object -> links.addressOf(object).toString())
            .toList();

    links.link(world.lever("hub/Changed"), "door", world.door("cave/Café door"));
    links.unlink(world.lever("hub/Ended"), "door");
    links.link(world.lever("hub/Fresh"), "door", world.object("dungeon/Hatch"));
    links.link(world.lever("hub/Fresh"), "whole", world.object("dungeon/Crank"));
    links.link(world.lever("hub/Caller"), "door", pet);
    links.link(world.lever("dungeon/Crank"), "door", world.door("dungeon/Hatch"));
    links.unlink(world.lever("hub/Listed"), "doors[0]");
    links.link(world.lever("hub/Listed"), "doors[4]", world.door("dungeon/Raft"));
    if (world instanceof PlainWorld plain) {
      links.link(plain.room("hub"), "exit", world.door("dungeon/Gate"));
    }

    world.destroy("dungeon/Ruin");
    world.destroy("dungeon/Rubble");
    links.addressOf(world.door("dungeon/Stripped")); // Some engines note only parts with IDs.
    world.removeDoor("dungeon/Stripped");
    world.move("dungeon/Raft", "cave");
    world.move("dungeon/Barrel", "cave");
    world.move("cave/Barrel", "hub");
    world.move("hub/Wanderer", "cave");
    links.link(world.lever("cave/Wanderer"), "doors[0]", world.door("dungeon/Hatch"));

    links.link(world.lever("hub/Outsider"), "door", world.door("dungeon@red/Gate"));
    links.link(world.lever("hub@red/Changed"), "door", world.door("dungeon@red/Hatch"));
    links.link(world.lever("hub@red/Fresh"), "door", world.door("dungeon/Gate"));
    world.destroy("dungeon@red/Barrel");
    world.move("dungeon@red/Raft", "hub@red");
    return addresses;
  }

  private static World resume(Setting setting, String progress, List<String> order)
      throws IOException {
    World world = setting.start();
    world.links.loadProgress(progress);
    world.links.plainScene("player").add(world.newDoor(), "pet");
    for (String scene : order) {
      world.load(scene);
    }
    return world;
  }

  @ParameterizedTest
  @EnumSource
  void itAppliesWholeInEitherOrderOfLoading(Setting setting) throws IOException {
    assertPlayed(resume(setting, setting.progress(), SCENES));
    assertPlayed(resume(setting, setting.progress(), BACKWARDS));
  }

  @ParameterizedTest
  @EnumSource
  void itOutlivesUnloadingAndAnotherSave(Setting setting) throws IOException {
    World world = resume(setting, setting.progress(), SCENES);
    SCENES.forEach(world::unload);

    assertPlayed(resume(setting, world.links.saveProgress(), SCENES));
  }

  @ParameterizedTest
  @EnumSource
  void itOutlivesASaveBeforeMostScenesHaveLoaded(Setting setting) throws IOException {
    World world = resume(setting, setting.progress(), List.of("hub"));

    assertPlayed(resume(setting, world.links.saveProgress(), BACKWARDS));
  }

  @ParameterizedTest
  @EnumSource
  void theSameGamePlayedTodayComesToTheSame(Setting setting) throws IOException {
    World world = setting.start();
    play(world);

    assertPlayed(resume(setting, world.links.saveProgress(), SCENES));
  }

  @ParameterizedTest
  @EnumSource
  void storedAddressesFindTheirObjects(Setting setting) throws IOException {
    World world = resume(setting, setting.progress(), SCENES);

    assertThat(
            Files.readAllLines(setting.sample().resolve("addresses.txt")).stream()
                .map(text -> world.links.find(LinkAddress.parse(text), Object.class)))
        .containsExactly(
            world.object("dungeon/Gate"),
            world.door("dungeon/Gate"),
            world.door("cave/Raft"),
            world.lever("dungeon/Crank"),
            world.object("dungeon@red/Gate"),
            world.lever("hub/Caller").door())
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void aPartThatWasRemovedComesBackAndItsObjectLives(Setting setting) throws IOException {
    World world = resume(setting, setting.progress(), SCENES);

    assertThat(world.object("dungeon/Stripped")).isNotNull();
    assertThat(world.door("dungeon/Stripped")).isNotNull();
    assertThat(world.door("dungeon@red/Stripped")).isNotNull();
  }

  static void assertPlayed(World world) {
    assertLeads(world, "hub/Changed", "cave/Café door");
    assertLeads(world, "hub/Fresh", "dungeon/Hatch");
    assertLeads(world, "dungeon/Crank", "dungeon/Hatch");
    assertLeads(world, "dungeon/Winch", "dungeon/Gate");
    assertThat(world.lever("hub/Fresh").whole()).isEqualTo(world.asWhole("dungeon/Crank"));
    assertThat(world.links.stateOf(world.lever("hub/Ended"), "door")).isEqualTo(LinkState.NONE);
    assertThat(world.lever("hub/Ended").door()).isNull();
    assertThat(world.links.addressOf(world.lever("hub/Caller").door()).scene()).isEqualTo("player");
    Holder listed = world.lever("hub/Listed");
    assertThat(listed.doors())
        .containsExactly(
            null,
            world.door("cave/Café door"),
            world.door("dungeon/Hatch"),
            null,
            world.door("cave/Raft"))
        .inOrder();
    assertThat(listed.whole()).isEqualTo(world.asWhole("dungeon/Hatch"));
    if (world instanceof PlainWorld plain) {
      assertThat(plain.room("hub").exit).isSameInstanceAs(world.door("dungeon/Gate"));
    }

    assertAbsent(world, "dungeon/Ruin", "dungeon/Rubble", "dungeon/Raft", "dungeon/Barrel");
    assertAbsent(world, "cave/Barrel", "hub/Wanderer");
    assertThat(world.object("dungeon/Stripped")).isNotNull();
    assertThat(world.door("hub/Barrel")).isNotNull();
    assertLeads(world, "hub/Follower", "cave/Raft");
    assertLeads(world, "cave/Wanderer", "dungeon/Gate");
    assertThat(world.lever("cave/Wanderer").doors()).containsExactly(world.door("dungeon/Hatch"));

    assertLeads(world, "hub/Outsider", "dungeon@red/Gate");
    assertLeads(world, "hub@red/Changed", "dungeon@red/Hatch");
    assertLeads(world, "hub@red/Ended", "dungeon@red/Gate");
    assertLeads(world, "hub@red/Fresh", "dungeon/Gate");
    assertLeads(world, "hub@red/Follower", "hub@red/Raft");
    assertLeads(world, "hub@red/Mourner", "dungeon@red/Ruin");
    assertAbsent(world, "dungeon@red/Barrel", "dungeon@red/Raft");

    Holder mourner = world.lever("hub/Mourner");
    assertThat(mourner.door()).isNull();
    assertThat(world.problems.stream().filter(problem -> problem.holder() != mourner)).isEmpty();
    // Release 1.1.0 noted the tags of artemis's entities as parts, and then did not find them.
    assertThat(world.warnings.stream().filter(text -> !text.contains("(SerializationTag)")))
        .isEmpty();
  }

  private static void assertLeads(World world, String lever, String door) {
    assertWithMessage(door).that(world.door(door)).isNotNull();
    assertWithMessage("%s leads to %s", lever, door)
        .that(world.lever(lever).door())
        .isSameInstanceAs(world.door(door));
  }

  private static void assertAbsent(World world, String... paths) {
    for (String path : paths) {
      assertWithMessage(path).that(world.object(path)).isNull();
    }
  }
}
