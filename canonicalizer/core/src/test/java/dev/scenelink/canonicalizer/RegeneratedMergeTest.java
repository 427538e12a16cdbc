package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.canonicalizer.EditedScene.Thing;
import org.junit.jupiter.api.Test;

/** Merges a side that a generator wrote anew, and that was committed with the generator's IDs. */
final class RegeneratedMergeTest {
  private static final String[] NAMES = {"Gate", "Guard", "Lamp", "Well", "Cart"};

  /** The generator counts up in tens. */
  private static EditedScene generate(long firstId, String... names) {
    EditedScene scene = new EditedScene(true);
    for (int i = 0; i < names.length; i++) {
      scene.add(scene.root, firstId + 10L * i, names[i]);
    }
    return scene;
  }

  private static Thing named(EditedScene scene, String name) {
    return scene.things().stream().filter(each -> each.name.equals(name)).findFirst().orElseThrow();
  }

  private static EditedScene without(String name, EditedScene scene) {
    scene.delete(named(scene, name));
    return scene;
  }

  private static EditedScene withPoints(String name, int points, EditedScene scene) {
    named(scene, name).points = points;
    return scene;
  }

  private static Merges.Result merge(EditedScene ours, EditedScene theirs) {
    return Merges.of(generate(100, NAMES).text(), ours.text(), theirs.text());
  }

  @Test
  void whatTheOtherSideDeletedDoesNotComeBack() {
    assertThat(merge(generate(500, NAMES), without("Lamp", generate(100, NAMES))).clean())
        .isEqualTo(without("Lamp", generate(500, NAMES)).text());
  }

  @Test
  void anEditReachesItsObjectUnderTheNewId() {
    assertThat(merge(generate(500, NAMES), withPoints("Lamp", 3, generate(100, NAMES))).clean())
        .isEqualTo(withPoints("Lamp", 3, generate(500, NAMES)).text());
  }

  @Test
  void anEditDoesNotGoToTheObjectThatNowHasItsId() {
    String[] more = {"Moat", "Gate", "Guard", "Lamp", "Well", "Cart"};

    assertThat(merge(generate(100, more), withPoints("Lamp", 3, generate(100, NAMES))).clean())
        .isEqualTo(withPoints("Lamp", 3, generate(100, more)).text());
  }

  @Test
  void aDisputedFieldLeavesOneObject() {
    Merges.Result result =
        merge(
            withPoints("Lamp", 2, generate(500, NAMES)),
            withPoints("Lamp", 3, generate(100, NAMES)));

    assertThat(result.conflicts()).hasSize(1);
    assertThat(result.forTheirs()).isEqualTo(withPoints("Lamp", 3, generate(500, NAMES)).text());
  }

  @Test
  void twoRegeneratedScenesMergeWithTheIdsOfOne() {
    String text =
        merge(withPoints("Gate", 2, generate(500, NAMES)), without("Lamp", generate(700, NAMES)))
            .clean();

    assertThat(text).isEqualTo(without("Lamp", withPoints("Gate", 2, generate(500, NAMES))).text());
  }

  @Test
  void anObjectThatBothSidesMadeAgainIsNoRegeneration() {
    String ours = withPoints("Gate", 2, generate(500, "Gate")).text();

    assertThat(
            Merges.of(generate(100, "Gate").text(), ours, generate(700, "Gate").text()).conflicts())
        .isNotEmpty();
  }

  @Test
  void twoRegeneratedPrefabsConflictSinceOtherFilesMayUseTheIdsOfEither() {
    assertThat(Merges.of(prefab(100), prefab(500), prefab(700)).conflicts()).isNotEmpty();
  }

  private static String prefab(long id) {
    return Draft.HEAD
        + Texts.object(id, "Door", 0, "")
        + Texts.object(id + 10, "Hinge", id + 1, "")
        + Texts.object(id + 20, "Knob", id + 1, "");
  }
}
