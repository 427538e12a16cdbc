package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.managers.TagManager;
import com.artemis.utils.IntBag;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.Unlinked;
import dev.scenelink.runtime.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved fields, {@link Link}s and visits in artemis's own files, which stay read-only. */
public final class RememberingTest {
  public static final class Gate extends Component {
    @Saved public boolean open;
  }

  public static final class Switch extends Component {
    @CrossSceneReference public Link<Gate> gate;
    @CrossSceneReference public final List<Link<Gate>> spares = new ArrayList<>();
  }

  @TempDir Path folder;
  private Run run;

  @BeforeEach
  void saveAHubAndAKeep() throws IOException {
    Run editor = new Run(folder, new TagManager());
    ArtemisScene hub = editor.create("hub");
    ArtemisScene keep = editor.create("keep");
    Gate gate = editor.spawn(keep, "Gate", Gate.class);
    editor.world.getSystem(TagManager.class).register("exit", keep.get("Gate"));
    editor.spawn(keep, "Rope", IntLever.class).plain = keep.get("Gate");
    editor.spawn(hub, "Lever", IntLever.class);
    Switch holder = editor.spawn(hub, "Switch", Switch.class);
    editor.world.process();
    holder.gate.set(gate);
    holder.spares.add(new Link<>());
    holder.spares.get(0).set(gate);
    editor.scenes.save(hub, keep);
    run = new Run(folder, new TagManager());
  }

  private void restart() {
    String save = run.manager.saveProgress();
    assertThat(run.problems).isEmpty();
    run = new Run(folder, new TagManager());
    run.manager.loadProgress(save);
  }

  @Test
  void aVisitOpensAGateWhoseFileIsBesideTheHoldersAndLeavesNoEntityOrTag() throws IOException {
    Switch holder = run.get(run.load("hub"), "Switch", Switch.class);

    assertThat(holder.spares.get(0).visit(gate -> gate.open = true)).isTrue();

    assertThat(run.count(Aspect.all())).isEqualTo(2);
    assertThat(run.world.getSystem(TagManager.class).isRegistered("exit")).isFalse();
    restart();
    holder = run.get(run.load("hub"), "Switch", Switch.class);
    run.load("keep");
    assertThat(holder.gate.get().open).isTrue();
  }

  @Test
  void aFileHasNothingOfALinkButItsRecord() {
    assertThat(run.text("hub")).doesNotContain("runtime.Link");
  }

  @Test
  void anEntityThatHasMovedComesBackAloneWithItsState() throws IOException {
    ArtemisScene hub = run.load("hub");
    ArtemisScene keep = run.load("keep");
    run.get(keep, "Gate", Gate.class).open = true;
    hub.add(keep.get("Gate"));

    restart();
    hub = run.load("hub");

    assertThat(run.count(Aspect.all())).isEqualTo(3);
    assertThat(run.get(hub, "Switch", Switch.class).gate.get().open).isTrue();
    assertThat(run.load("keep").entities().size()).isEqualTo(1);
  }

  @Test
  void underABudgetNoSystemMeetsAnEntityBeforeItsStateOrOneThatIsDead() throws IOException {
    ArtemisScene keep = run.load("keep");
    run.get(keep, "Gate", Gate.class).open = true;
    run.world.delete(keep.get("Rope"));
    restart();
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);

    Future<?> loading = run.scenes.loadInBackground(run.file("keep"), Runnable::run);

    for (int frame = 0; frame < 200; frame++) {
      run.world.process();
      IntBag met = run.world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
      for (int i = 0; i < met.size(); i++) {
        assertThat(run.world.getMapper(Gate.class).get(met.get(i)).open).isTrue();
      }
    }
    assertThat(loading.isDone()).isTrue();
    assertThat(run.count(Aspect.all())).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Rope", "Gate"})
  void anOrdinaryReferenceIsEmptyOnceItsEndsAreInTwoScenes(String moved) throws IOException {
    ArtemisScene keep = run.load("keep");
    Unlinked bags = run.world.edit(keep.get("Rope")).create(Unlinked.class);
    bags.bag.add(run.world.getEntity(keep.get("Gate")));
    bags.ids.add(keep.get("Gate"));
    bags.ids.add(keep.get("Rope"));
    run.scenes.save(keep);
    run.load("hub").add(keep.get(moved));

    restart();
    ArtemisScene scene = run.load(moved.equals("Rope") ? "hub" : "keep");

    assertThat(run.get(scene, "Rope", IntLever.class).plain).isEqualTo(-1);
    bags = run.get(scene, "Rope", Unlinked.class);
    assertThat(bags.bag.size()).isEqualTo(0);
    assertThat(List.of(bags.ids.size(), bags.ids.get(0))).isEqualTo(List.of(1, scene.get("Rope")));
  }

  @Test
  void anAssignedIdNeverLeadsToTheEntityThatGetsItNext() throws IOException {
    ArtemisScene hub = run.load("hub");
    ArtemisScene keep = run.load("keep");
    run.get(hub, "Lever", IntLever.class).door = keep.get("Gate");

    run.scenes.unload(keep);
    run.world.process();
    run.spawnDoor(hub, "Cow");
    run.spawnDoor(hub, "Calf");

    assertThat(run.get(hub, "Lever", IntLever.class).door).isEqualTo(-1);
    restart();
    IntLever lever = run.get(run.load("hub"), "Lever", IntLever.class);
    assertThat(run.load("keep").get("Gate")).isEqualTo(lever.door);
  }

  @Test
  void aHolderThatIsMadeInTheFrameOfItsTargetsDeathIsCleared() throws IOException {
    ArtemisScene hub = run.load("hub");
    int prey = hub.create();
    run.world.process();

    IntLever hunter = run.spawn(hub, "Hunter", IntLever.class);
    hunter.door = prey;
    run.world.delete(prey);
    run.world.process();

    assertThat(hunter.door).isEqualTo(-1);
  }
}
