package dev.scenelink.runtime.internal.state;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.state.Things.Chest;
import dev.scenelink.runtime.internal.state.Things.Door;
import dev.scenelink.runtime.internal.state.Things.Item;
import dev.scenelink.runtime.internal.state.Things.Tree;
import dev.scenelink.runtime.internal.state.Things.Vector;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway")
class SavedClassTest {
  private final Chest chest = filledChest();
  private final SavedClass saved = Things.of(chest);

  private static Chest filledChest() {
    Chest chest = new Chest();
    chest.place = new Vector();
    chest.items.add(new Item("key", 1000));
    chest.grid = new float[][] {{1, 2}, null};
    chest.label = "oak";
    return chest;
  }

  private List<String> changedSince(Object snapshot) {
    return saved.names().stream()
        .filter(name -> saved.changed(chest, snapshot, saved.indexOf(name)) != null)
        .toList();
  }

  @Test
  void inheritedFieldsComeFirstAndFormerNamesAreFollowed() {
    assertThat(saved.names().subList(0, 3)).containsExactly("open", "knocks", "small").inOrder();
    assertThat(saved.indexOf("ajar")).isEqualTo(0);
    assertThat(saved.indexOf("shut")).isEqualTo(-1);
    assertThat(Things.of(new Door() {}).names()).containsExactly("open", "knocks");
    assertThat(Things.CLASSES.of(Vector.class)).isNull();
  }

  @Test
  void eachChangeShowsInItsOwnFieldAlone() {
    List<Map.Entry<String, Consumer<Chest>>> changes =
        List.of(
            Map.entry("open", c -> c.open = true),
            Map.entry("knocks", c -> c.knocks = Integer.MIN_VALUE),
            Map.entry("small", c -> c.small = -1),
            Map.entry("medium", c -> c.medium = -1),
            Map.entry("letter", c -> c.letter = 0x8000),
            Map.entry("large", c -> c.large = Long.MIN_VALUE),
            Map.entry("weight", c -> c.weight = -0f),
            Map.entry("worth", c -> c.worth = Double.NaN),
            Map.entry("maybe", c -> c.maybe = 0),
            Map.entry("label", c -> c.label = null),
            Map.entry("place", c -> c.place.y = 1),
            Map.entry("place", c -> c.place = null),
            Map.entry("place", c -> c.place = new Vector()),
            Map.entry("items", c -> c.items.add(null)),
            Map.entry("items", c -> c.items.set(0, new Item("Key", 1000))),
            Map.entry("items", c -> c.items.clear()),
            Map.entry("grid", c -> c.grid[0][1] = 3),
            Map.entry("grid", c -> c.grid[1] = new float[0]),
            Map.entry("bag", c -> c.bag.pockets[1]++));
    for (Map.Entry<String, Consumer<Chest>> change : changes) {
      Object snapshot = saved.snapshot(chest);
      assertThat(changedSince(snapshot)).isEmpty();

      change.getValue().accept(chest);

      assertThat(changedSince(snapshot)).containsExactly(change.getKey());
    }
  }

  @Test
  void aValueThatIsPutBackIsNoChange() {
    Object snapshot = saved.snapshot(chest);
    chest.place.x = 1;
    assertThat(changedSince(snapshot)).containsExactly("place");

    chest.place = new Vector();

    assertThat(changedSince(snapshot)).isEmpty();
  }

  @Test
  void aSmallClassComparesWithItsOneWord() {
    Door door = new Door();
    Object snapshot = Things.of(door).snapshot(door);

    door.knocks = -1;

    assertThat(Things.of(door).changed(door, snapshot, 0)).isNull();
    assertThat(Things.of(door).changed(door, snapshot, 1)).isEqualTo("-1");
  }

  @Test
  void findingNoChangeAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Object snapshot = saved.snapshot(chest);
    assertThat(changedSince(snapshot)).isEmpty();
    int fields = saved.names().size();

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 1000 * fields; i++) {
      saved.changed(chest, snapshot, i % fields);
    }

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          large  | 7               | 7
          weight | 2               | f4
          worth  | f3fc            | d3ff8
          weight | d3ff8           | f3fc
          knocks | f4              | 2
          maybe  | 3               | 3
          metal  | #BRASS          | #GOLD
          place  | {up=f4}         | {x=f0,y=f4}
          items  | [{name='a}]     | [{name='a,count=0}]
          """)
  void aValueOfAnEarlierTypeOrNameFits(String field, String text, String now) {
    assertThat(Things.apply(chest, field, text)).isNull();
    assertThat(Things.text(chest, field)).isEqualTo(now);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          knocks | '12                     | where the field holds an int
          label  | 12                      | the value is 12, where the field holds a String
          small  | 128                     | a byte
          knocks | f3fc                    | the value is 1.5
          large  | d43e                    | a long
          weight | d3fb999999999999a       | a float
          open   | 1                       | a boolean
          knocks | N                       | the value is null
          letter | 'ab                     | a char
          metal  | #TIN                    | one of [IRON, GOLD]
          metal  | 'IRON                   | the text
          speed  | {x=f4,z=f4}             | which is no field of
          speed  | {x=f4,y=T}              | a float
          speed  | N                       | since it is final
          items  | [{name='a},3]           | an object
          bag    | {coins=5,pockets=[1,2,3]} | a final array of 2
          fixed  | ['b]                    | UnsupportedOperationException
          age    | -1                      | unborn
          grid   | [[1],                   | at its character 6
          """)
  void aValueThatDoesNotFitSaysWhyAndChangesNothing(String field, String text, String why) {
    Object snapshot = saved.snapshot(chest);

    assertThat(Things.apply(chest, field, text)).contains(why);
    assertThat(changedSince(snapshot)).isEmpty();
  }

  @Test
  void aCycleIsRefusedByName() {
    chest.tree = new Tree();
    Object snapshot = saved.snapshot(chest);
    chest.tree.children.addAll(List.of(chest.tree, chest.tree));

    assertThat(assertThrows(LinkException.class, () -> changedSince(snapshot)))
        .hasMessageThat()
        .contains("Things$Chest.tree holds itself");
    assertThrows(LinkException.class, () -> saved.snapshot(chest));
  }

  @Test
  void aValueOfASubclassIsRefusedByName() {
    chest.place = new Vector() {};

    assertThat(assertThrows(LinkException.class, () -> Things.text(chest, "place")))
        .hasMessageThat()
        .containsMatch("Chest.place holds a .* exactly that class");
  }
}
