package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import dev.scenelink.artemis.Components.Aim;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.Leash;
import dev.scenelink.artemis.Components.Panel;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links while a game runs. The pooled {@code Aim} of the hub's turret leads to the gate. */
final class PlayTest {
  @TempDir Path folder;
  private Run run;
  private ComponentMapper<Aim> aims;
  private ArtemisScene hub;
  private Aim aim;

  @BeforeEach
  void saveBothAndLoadTheHub() throws IOException {
    Run editor = new Run(folder);
    ArtemisScene dungeon = editor.create("dungeon");
    int gate = editor.spawnDoor(dungeon, "Gate");
    ArtemisScene draft = editor.create("hub");
    editor.spawn(draft, "Turret", Aim.class).target = gate;
    editor.scenes.save(draft, dungeon);
    start();
  }

  private void start(BaseSystem... systems) throws IOException {
    run = new Run(folder, systems);
    aims = run.world.getMapper(Aim.class);
    hub = run.load("hub");
    aim = run.get(hub, "Turret", Aim.class);
    run.world.process();
  }

  @Test
  void aLinkToEntityZeroIsSetAndCleared() throws IOException {
    Run game = new Run(folder);
    ArtemisScene dungeon = game.load("dungeon");
    Aim turret = game.get(game.load("hub"), "Turret", Aim.class);
    assertThat(dungeon.get("Gate")).isEqualTo(0);
    assertThat(turret.target).isEqualTo(0);

    game.scenes.unload(dungeon);
    assertThat(turret.target).isEqualTo(-1);
  }

  @Test
  void aReusedIdIsNotTheDeletedTargetEvenAfterASave() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    int gate = dungeon.get("Gate");
    run.world.delete(gate);
    run.world.process();

    assertThat(run.spawnDoor(dungeon, "Stranger")).isEqualTo(gate);
    run.scenes.save(hub, dungeon);
    assertThat(aim.target).isEqualTo(-1);
    start();
    run.load("dungeon");
    assertThat(aim.target).isEqualTo(-1);
  }

  @Test
  void aReusedIdIsNotTheDeletedTargetWithinOneScene() throws IOException {
    aim.target = run.spawnDoor(hub, "Porch");
    run.scenes.save(hub);
    start();
    int porch = hub.get("Porch");
    assertThat(aim.target).isEqualTo(porch);

    run.world.delete(porch);
    run.world.process();

    assertThat(run.spawnDoor(hub, "Stranger")).isEqualTo(porch);
    assertThat(aim.target).isEqualTo(-1);
  }

  @Test
  void aReusedIdIsInNoScene() {
    int turret = hub.get("Turret");
    run.world.delete(turret);
    run.world.process();
    assertThrows(IllegalArgumentException.class, () -> hub.add(turret));

    assertThat(run.world.create()).isEqualTo(turret);
    assertThat(run.scenes.sceneOf(turret)).isNull();
    assertThat(run.manager.missingScenes()).isEmpty();
  }

  @Test
  void aTargetThatIsMadeLinkedAndDeletedInOneFrameIsCleared() {
    int spark = hub.create();
    run.manager.link(aim, "target", run.world.getEntity(spark));
    run.world.delete(spark);
    run.world.process();

    assertThat(aim.target).isEqualTo(-1);
  }

  @Test
  void deletingBothEndsInOneFrameReportsNothing() throws IOException {
    run.world.delete(run.load("dungeon").get("Gate"));
    run.world.delete(hub.get("Turret"));
    run.world.process();

    assertThat(run.problems).isEmpty();
    assertThat(run.manager.unresolved()).isEmpty();
  }

  @All(Aim.class)
  private static final class LastWords extends BaseEntitySystem {
    final List<Integer> targets = new ArrayList<>();

    @Override
    protected void removed(int entity) {
      targets.add(world.getMapper(Aim.class).get(entity).target);
    }

    @Override
    protected void processSystem() {}
  }

  @Test
  void aSystemCanStillReadTheLinkOfADeletedEntity() throws IOException {
    LastWords system = new LastWords();
    start(system);
    int gate = run.load("dungeon").get("Gate");

    run.world.delete(hub.get("Turret"));
    run.world.process();

    assertThat(system.targets).containsExactly(gate);
  }

  @Test
  void aRemovedComponentWaitsForNothing() {
    aims.remove(hub.get("Turret"));
    run.world.process();

    assertThat(run.manager.missingScenes()).isEmpty();
  }

  @Test
  void aComponentRecycledInThisFrameDoesNotGetItsFormerLink() throws IOException {
    aims.remove(hub.get("Turret"));
    assertThat(run.spawn(hub, "Stranger", Aim.class)).isSameInstanceAs(aim);

    run.load("dungeon");

    assertThat(aim.target).isEqualTo(-1);
  }

  @Test
  void aRecycledComponentKeepsWhatItsNewOwnerAssigned() throws IOException {
    int gate = run.load("dungeon").get("Gate");
    aims.remove(hub.get("Turret"));
    run.spawn(hub, "Heir", Aim.class).target = gate;
    run.world.process();

    assertThat(aim.target).isEqualTo(gate);
  }

  @Test
  void aRecycledComponentKeepsTheLinkThatItsNewOwnerMade() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    aims.remove(hub.get("Turret"));
    Aim heir = run.spawn(hub, "Heir", Aim.class);
    run.manager.link(heir, "target", run.world.getEntity(dungeon.get("Gate")));
    run.world.process();

    run.scenes.unload(dungeon);
    assertThat(heir.target).isEqualTo(-1);
    assertThat(run.manager.stateOf(heir, "target")).isEqualTo(LinkState.PENDING);
  }

  @Test
  void aComponentWhoseRemovalIsDelayedLosesItsLinkToo() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    Leash leash = run.spawn(hub, "Dog", Leash.class);
    run.manager.link(leash, "target", run.world.getEntity(dungeon.get("Gate")));
    run.world.process();

    run.world.getMapper(Leash.class).remove(hub.get("Dog"));
    aims.remove(hub.get("Turret"));
    run.world.process();

    assertThat(run.manager.scenesNeededBy("hub")).isEmpty();
  }

  @Test
  void aLinkToAComponentIsClearedWhenThatIsRemoved() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    run.spawn(hub, "Panel", Panel.class).door = run.get(dungeon, "Gate", Door.class);
    run.scenes.save(hub, dungeon);
    start();
    dungeon = run.load("dungeon");
    Panel panel = run.get(hub, "Panel", Panel.class);
    assertThat(panel.door).isSameInstanceAs(run.get(dungeon, "Gate", Door.class));
    run.world.process();

    run.world.getMapper(Door.class).remove(dungeon.get("Gate"));
    run.world.process();

    assertThat(panel.door).isNull();
  }

  @Test
  void linksFollowATargetAndAHolderIntoOtherScenes() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    ArtemisScene cellar = run.create("cellar");
    ArtemisScene tower = run.create("tower");
    int gate = cellar.add(dungeon.get("Gate"));
    tower.add(hub.get("Turret"));
    run.scenes.save(hub, dungeon, cellar, tower);
    run.scenes.unload(hub);
    run.scenes.unload(dungeon);
    run.world.process();
    assertThat(aim.target).isEqualTo(gate);

    Run next = new Run(folder);
    Aim turret = next.get(next.load("tower"), "Turret", Aim.class);
    assertThat(next.manager.missingScenes()).containsExactly("cellar");
    assertThat(next.load("cellar").get("Gate")).isEqualTo(turret.target);
  }

  @Test
  void aCopyWaitsForWhatItsOriginalWaitsFor() throws IOException {
    Aim twin = run.spawn(hub, "Twin", Aim.class);
    run.scenes.copyLinks(hub.get("Turret"), hub.get("Twin"));

    int gate = run.load("dungeon").get("Gate");

    assertThat(twin.target).isEqualTo(gate);
    assertThat(aim.target).isEqualTo(gate);
  }

  @Test
  void aSceneParsedOnAnotherThreadLoadsInTheNextFrame() throws Exception {
    FutureTask<Void> parsing =
        new FutureTask<>(
            () -> {
              ParsedScene parsed = ParsedScene.read(run.file("dungeon"));
              run.manager.post(() -> run.scenes.load(parsed, null));
              return null;
            });
    new Thread(parsing).start();
    parsing.get();
    assertThat(aim.target).isEqualTo(-1);

    run.world.process();

    assertThat(aim.target).isEqualTo(run.scenes.loaded().get(1).get("Gate"));
  }

  @Test
  void aListenerMayReloadASceneWhileArtemisAnnouncesADeletion() throws IOException {
    ArtemisScene dungeon = run.load("dungeon");
    ParsedScene parsed = ParsedScene.read(run.file("dungeon"));
    run.manager.addListener(
        aim,
        new LinkListener() {
          @Override
          public void unlinked(LinkEvent event) {
            run.scenes.unload(dungeon);
            run.scenes.load(parsed, null);
          }
        });

    run.world.delete(dungeon.get("Gate"));

    assertThat(run.count(Aspect.all())).isEqualTo(2);
    assertThat(aim.target).isEqualTo(run.scenes.loaded().get(1).get("Gate"));
  }

  @Test
  void aSystemMayLoadWhileTheWorldIsInitialized() throws IOException {
    start(
        new BaseSystem() {
          SceneLinkSystem scenes;

          @Override
          protected void initialize() {
            try {
              scenes.load(run.file("dungeon"));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }

          @Override
          protected void processSystem() {}
        });

    assertThat(run.manager.stateOf(aim, "target")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void streamingReusesEntitiesAndLetsGoOfUnloadedScenes() throws IOException {
    WeakReference<ArtemisScene> first = null;
    for (int i = 0; i < 200; i++) {
      ArtemisScene dungeon = run.load("dungeon");
      first = first == null ? new WeakReference<>(dungeon) : first;
      assertThat(aim.target).isEqualTo(1);
      run.scenes.unload(dungeon);
      run.world.process();
    }

    System.gc();
    assertThat(first.get()).isNull();
  }

  @Test
  void anUnloadedSceneTakesNoEntities() {
    run.scenes.unload(hub);

    assertThat(hub.isLoaded()).isFalse();
    assertThat(assertThrows(IllegalStateException.class, hub::create))
        .hasMessageThat()
        .contains("Load its file again");
  }

  @Test
  void aDisposedWorldLeavesItsManagerFreeForTheNext() throws IOException {
    run.world.dispose();

    Run next = new Run(run.manager, folder);
    assertThat(next.load("hub").isLoaded()).isTrue();
  }
}
