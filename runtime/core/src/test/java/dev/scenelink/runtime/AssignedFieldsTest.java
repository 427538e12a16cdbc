package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Which fields are read when something leaves, to find what game code has assigned. */
class AssignedFieldsTest {
  static class Deer {}

  static final class Fawn extends Deer {}

  static final class Well {}

  static final class Hunter {
    @CrossSceneReference(optional = true)
    @Nullable Well well;

    int preyRead;
    private @Nullable Deer prey;

    @CrossSceneReference(optional = true)
    @Nullable Deer getPrey() {
      preyRead++;
      return prey;
    }

    void setPrey(@Nullable Deer prey) {
      this.prey = prey;
    }
  }

  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final PlainScene camp = manager.plainScene("camp");
  private final PlainScene forest = manager.plainScene("forest");
  private final Hunter hunter = camp.add(new Hunter());

  @Test
  void aFieldIsNotReadForWhatItCouldNotHold() {
    Hunter thirsty = camp.add(new Hunter());
    thirsty.well = forest.add(new Well());

    forest.close();
    manager.plainScene("empty").close();
    camp.remove(camp.add(new Well()));

    assertThat(thirsty.well).isNull();
    assertThat(hunter.preyRead).isEqualTo(0);
  }

  @Test
  void aFieldLosesAnUnloadedObjectOfASubclass() {
    hunter.setPrey(forest.add(new Fawn()));

    forest.close();

    assertThat(hunter.getPrey()).isNull();
  }

  @Test
  void theFirstDeathOfAnotherTypeInAFrameIsSeenAtOnce() {
    Well well = forest.add(new Well());
    Deer deer = forest.add(new Deer());
    hunter.well = well;
    hunter.setPrey(deer);

    forest.remove(well);
    forest.remove(deer);

    assertThat(hunter.well).isNull();
    assertThat(hunter.getPrey()).isNull();
  }

  @Test
  void manyDeathsInAFrameReadAFieldOnce() {
    for (int i = 0; i < 10; i++) {
      forest.remove(forest.add(i % 2 == 0 ? new Deer() : new Fawn()));
    }

    assertThat(hunter.preyRead).isEqualTo(1);
  }

  @Test
  void anAssignmentIsSeenAfterOtherHoldersHaveComeAndGone() {
    Well linked = camp.add(new Well());
    List<Hunter> others = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      Hunter other = camp.add(new Hunter());
      manager.link(other, "well", linked);
      if (i % 10 == 0) {
        others.add(other);
      } else {
        camp.remove(other);
      }
    }
    Well far = forest.add(new Well());
    hunter.well = far;
    others.get(3).well = far;

    forest.close();

    assertThat(hunter.well).isNull();
    assertThat(others.remove(3).well).isNull();
    others.forEach(other -> assertThat(other.well).isSameInstanceAs(linked));
  }
}
