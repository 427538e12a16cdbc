package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;

import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.artemis.ParsedScene;
import dev.scenelink.artemis.SceneLinkSystem;
import dev.scenelink.releases.v100.ArtemisGame.Door;
import dev.scenelink.releases.v100.ArtemisGame.Lever;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page on artemis-odb. */
public final class ArtemisTest {
  public static final class Scout extends Component {
    @CrossSceneReference public Entity watched;
    @CrossSceneReference public List<Entity> seen = new ArrayList<>();
  }

  @TempDir Path folder;
  private ArtemisGame game;
  private World world;
  private ArtemisScene keep;
  private ArtemisScene camp;
  private Lever lever;

  @BeforeEach
  void save() throws IOException {
    game = new ArtemisGame(folder);
    world = game.world;
    keep = game.create("keep");
    camp = game.create("camp");
    game.addDoor(keep, "Gate");
    game.addLever(camp, "Lever");
    game.doorOf(game.get(keep, "Gate")).width = 100;
    lever = game.leverOf(game.get(camp, "Lever"));
    lever.whole = keep.get("Gate");
    game.scenes.save(camp, keep);
    world.process();
  }

  @Test
  void aLinkIsClearedBeforeItsTargetsIdIsReused() throws IOException {
    Scout scout = world.edit(camp.create()).create(Scout.class);
    game.links.link(scout, "watched", world.getEntity(lever.whole));
    game.links.link(scout, "seen[0]", world.getEntity(lever.whole));
    game.unload(keep);
    world.edit(world.create()).create(Door.class).width = 5;
    world.process();
    assertThat(lever.whole).isEqualTo(-1);

    keep = game.load("keep");

    assertThat(world.getMapper(Door.class).get(lever.whole).width).isEqualTo(100);
    assertThat(scout.watched.getId()).isEqualTo(lever.whole);
    assertThat(scout.seen).containsExactly(scout.watched);
    game.destroy(scout.watched, keep);
    assertThat(lever.whole).isEqualTo(-1);
  }

  @Test
  void aLaterRunOnTheSharedManagerLinksAndDisposesItsWorld() throws IOException {
    SceneLinkSystem scenes = new SceneLinkSystem();
    world = new World(new WorldConfigurationBuilder().with(scenes).build());

    lever = world.getMapper(Lever.class).get(scenes.load(game.file("camp")).get("Lever"));
    keep = scenes.load(game.file("keep"));
    assertThat(lever.whole).isEqualTo(keep.get("Gate"));

    world.dispose();
    assertThat(lever.whole).isEqualTo(-1);
  }

  @Test
  void anEntityJoinsASceneAndACopyGetsItsLinks() throws IOException {
    game.unload(keep);
    int copy = world.create();
    Lever second = world.edit(copy).create(Lever.class);
    camp.add(copy);
    game.scenes.copyLinks(camp.get("Lever"), copy);

    keep = game.load("keep");

    assertThat(game.scenes.sceneOf(copy)).isSameInstanceAs(camp);
    assertThat(second.whole).isEqualTo(keep.get("Gate"));
  }

  @Test
  void oneParsedSceneMakesSeveralInstances() throws IOException {
    ParsedScene parsed = ParsedScene.read(game.file("camp"));
    SceneInstance red = new SceneInstance(List.of("camp", "keep"));
    ArtemisScene redCamp = game.scenes.load(parsed, red);
    ArtemisScene redKeep = game.scenes.load(ParsedScene.read(game.file("keep")), red);
    ArtemisScene blueCamp = game.scenes.load(parsed, new SceneInstance(List.of("camp")));

    assertThat(game.leverOf(game.get(redCamp, "Lever")).whole).isEqualTo(redKeep.get("Gate"));
    assertThat(game.leverOf(game.get(blueCamp, "Lever")).whole).isEqualTo(keep.get("Gate"));
  }

  @Test
  void aPostedSceneLoadsInTheNextProcess() throws IOException {
    game.unload(keep);
    ParsedScene parsed = ParsedScene.read(game.file("keep"));
    game.links.post(() -> game.scenes.load(parsed, null));
    assertThat(lever.whole).isEqualTo(-1);

    world.process();

    assertThat(world.getMapper(Door.class).get(lever.whole).width).isEqualTo(100);
  }

  @Test
  void aSceneIsSavedElsewhereWithoutPrettyPrinting() throws IOException {
    game.scenes.setSerializerSetup(serializer -> serializer.prettyPrint(false));
    keep.setFile(game.file("elsewhere"));

    game.scenes.save(keep);

    assertThat(game.file("elsewhere").length()).isLessThan(game.file("keep").length());
  }
}
