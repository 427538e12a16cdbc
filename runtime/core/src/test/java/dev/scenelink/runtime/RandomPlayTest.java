package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays random sequences on the runtime and on {@link NaiveModel}, comparing after each step. */
class RandomPlayTest {
  private static final List<String> IDS = List.of("a", "b", "c", "d");
  private static final List<String> GROUP = List.of("a", "b");

  private final Toy toy = new Toy();
  private final NaiveModel model = new NaiveModel();
  private final List<SceneInstance> instances =
      Arrays.asList(null, null, new SceneInstance(GROUP), new SceneInstance(GROUP));
  private Random random;
  private int names;
  private int linkedSeen;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFieldMatchesTheModelAfterEveryStep(int seed) {
    random = new Random(seed);
    toy.announces = seed % 2 == 0;
    toy.manager.addListener(new ThrowingListener(new Random(seed)));
    for (String id : IDS) {
      Room room = toy.create(id);
      model.load(room, null);
      spawn(room);
      save(List.of(room));
    }
    for (int step = 0; step < 300; step++) {
      int action = act();
      compare("step " + step + ", action " + action);
    }
    assertThat(linkedSeen).isGreaterThan(0);
    assertThat(Set.of(Cause.LISTENER_FAILED, Cause.TARGET_MISSING))
        .containsAtLeastElementsIn(new HashSet<>(toy.causes()));
  }

  private int act() {
    List<Room> rooms = new ArrayList<>(model.instances.keySet());
    List<Thing> things = new ArrayList<>(model.nodes.keySet());
    int action = rooms.isEmpty() ? 0 : things.isEmpty() ? 4 : random.nextInt(14);
    switch (action) {
      case 0, 1, 2 -> load(pick(IDS), pick(instances));
      case 3 -> unload(pick(rooms));
      case 4 -> spawn(pick(rooms));
      case 5 -> save(Stream.of(pick(rooms), pick(rooms)).distinct().toList());
      case 6 -> save(rooms.stream().filter(room -> model.instances.get(room) == null).toList());
      case 7 -> assign(pick(things), random.nextInt(3) == 0 ? null : pick(things));
      case 8, 9 -> link(pick(things), pick(things));
      case 10 -> link(pick(things), null);
      case 11 -> insertIntoList(pick(things));
      case 12 -> copy(pick(things));
      default -> destroy(pick(things));
    }
    return action;
  }

  private void load(String id, SceneInstance wanted) {
    SceneInstance instance = GROUP.contains(id) ? wanted : null;
    if (model.instances.keySet().stream()
        .noneMatch(room -> room.id.equals(id) && model.instances.get(room) == instance)) {
      Room room = toy.read(id);
      model.load(room, instance);
      toy.scenes.load(List.of(room), instance);
    }
  }

  private void unload(Room room) {
    toy.scenes.unload(room);
    model.adopt(model.nodes.keySet());
    model.instances.remove(room);
    model.remove(room.things);
  }

  private Thing spawn(Room room) {
    Thing thing = room.add("t" + names++);
    model.spawn(thing);
    return thing;
  }

  private void save(List<Room> rooms) {
    boolean oneFileEach = rooms.stream().map(room -> room.id).distinct().count() == rooms.size();
    if (oneFileEach && rooms.stream().allMatch(model::canSave)) {
      toy.save(rooms.toArray(Room[]::new));
      model.save(rooms);
    }
  }

  private void assign(Thing holder, Thing value) {
    holder.link = value;
    model.nodes.get(holder).cells.get(0).value = value;
  }

  private void link(Thing holder, Thing target) {
    List<NaiveModel.Cell> cells = model.nodes.get(holder).cells;
    int cell = random.nextInt(cells.size() + (target == null ? 0 : 1));
    if (cell == cells.size()) {
      cells.add(new NaiveModel.Cell());
    }
    if (target == null) {
      toy.manager.unlink(holder, key(cell));
    } else {
      toy.manager.link(holder, key(cell), target);
    }
    model.link(holder, cells.get(cell), target);
  }

  private void insertIntoList(Thing holder) {
    int index = random.nextInt(holder.list.size() + 1);
    NaiveModel.Cell cell = new NaiveModel.Cell();
    cell.value = spawn(holder.room);
    holder.list.add(index, cell.value);
    model.nodes.get(holder).cells.add(index + 1, cell);
  }

  private void copy(Thing original) {
    Thing copy = original.room.add("t" + names++);
    copy.link = original.link;
    copy.list.addAll(original.list);
    toy.scenes.catchUp(copy);
    toy.scenes.links.copied(Map.of(original, copy));
    model.copy(original, copy);
  }

  private void destroy(Thing thing) {
    toy.manager.drain();
    model.instances.keySet().forEach(room -> toy.scenes.links.catchUp(room.live));
    thing.room.remove(thing);
    toy.scenes.destroyed(List.of(thing));
    model.destroy(thing);
  }

  private void compare(String when) {
    model.nodes.forEach(
        (thing, node) -> {
          List<Thing> actual = new ArrayList<>(thing.list);
          actual.add(0, thing.link);
          List<Thing> expected = node.cells.stream().map(cell -> cell.value).toList();
          if (!actual.equals(expected)) {
            assertWithMessage("%s at %s", thing, when).that(actual).isEqualTo(expected);
          }
          linkedSeen += node.cells.stream().anyMatch(c -> c.stands() && c.value != null) ? 1 : 0;
        });
    if (random.nextInt(10) == 0) {
      long waiting =
          model.nodes.values().stream()
              .flatMap(node -> node.cells.stream())
              .filter(cell -> cell.stands() && cell.value == null)
              .count();
      assertWithMessage(when).that(toy.manager.unresolved()).hasSize((int) waiting);
    }
  }

  private static String key(int cell) {
    return cell == 0 ? "link" : "list[" + (cell - 1) + "]";
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private record ThrowingListener(Random random) implements LinkListener {
    @Override
    public void linked(LinkEvent event) {
      if (random.nextBoolean()) {
        throw new IllegalStateException("A listener's bug");
      }
    }

    @Override
    public void unlinked(LinkEvent event) {
      linked(event);
    }
  }
}
