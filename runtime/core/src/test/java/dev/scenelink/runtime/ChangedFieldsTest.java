package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Saved links whose fields have another shape now, or whose slots cannot be believed. */
class ChangedFieldsTest extends LeverAndDoor {
  @Test
  void aSingleLinkBecomesSlotZero() {
    assertThat(loadWith("list").list).containsExactly(door);
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void slotZeroBecomesASingleLinkAndTheOtherSlotsAreReportedAndKept() {
    Thing holder = loadWith("link[0]", "link[1]");

    assertThat(holder.link).isSameInstanceAs(door);
    assertThat(toy.causes()).containsExactly(Cause.WRONG_TYPE);
    toy.save(holder.room, dungeon);
    assertThat(toy.savedLinks("attic", "holder").stream().map(SavedLink::field))
        .containsExactly("link", "link[1]");
  }

  @Test
  void aSlotPastTheLimitIsReportedWithTheLimit() {
    assertThat(loadWith("list[1048576]").list).isEmpty();
    assertThat(toy.problems.toString()).contains("from 0 to 1048575");
  }

  @Test
  void aListPastTheLimitRefusesTheSaveWithTheLimit() {
    lever.array = new Thing[1_048_577];
    lever.array[1_048_576] = door;

    assertThat(refusal(() -> toy.save(hub, dungeon)).replace(",", "")).contains("104857");
  }

  @Test
  void manyHoldersThatNameAFarSlotAreRefusedBeforeAnyListGrows() {
    Room attic = new Room("attic");
    attic.records = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      attic.records.add(record(attic.add("t" + i), "list[1048575]"));
    }

    assertThat(refusal(() -> scenes.load(attic))).contains("list[1048575]");
    assertThat(attic.things.get(0).list).isEmpty();
  }

  private Thing loadWith(String... keys) {
    Room attic = new Room("attic");
    Thing holder = attic.add("holder");
    attic.records = List.of(record(holder, keys));
    scenes.load(attic);
    return holder;
  }

  private LinkRecord record(Thing holder, String... keys) {
    return new LinkRecord(
        holder,
        null,
        Arrays.stream(keys)
            .map(key -> new SavedLink(key, "dungeon", scenes.links.idOf(door)))
            .toList());
  }
}
