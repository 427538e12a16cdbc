package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Merges.asset;
import static dev.scenelink.canonicalizer.Merges.fields;

import java.util.List;
import org.junit.jupiter.api.Test;

final class ListMergeTest {
  private static final String ORC = "|- name: orc|  count: 5";
  private static final String ELF = "|- name: elf|  count: 5";
  private static final String MANY_ORCS = "|- name: orc|  count: 50";

  /** Asserts a conflict in which each side, if it wins, gets its own version. */
  private static List<String> eitherStandsWhole(String base, String ours, String theirs) {
    Merges.Result result = fields(base, ours, theirs);
    assertThat(result.marked()).isNotEmpty();
    assertThat(result.forOurs()).isEqualTo(asset(ours));
    assertThat(result.forTheirs()).isEqualTo(asset(theirs));
    return result.conflicts();
  }

  @Test
  void listsMergeItemByItem() {
    assertThat(fields("l: [a, b, c]", "l: [x, a, b, c]", "l: [a, b, z]").clean())
        .isEqualTo(asset("l: [x, a, b, z]"));
    assertThat(fields("l: [0, 0]", "l: [1, 0]", "l: [0, 1]").clean()).isEqualTo(asset("l: [1, 1]"));
    assertThat(fields("l:|- a", "l:|- a|- b", "l:|- a|- c").clean())
        .isEqualTo(asset("l:|- a|- b|- c"));
    assertThat(fields("l:|- m: 1|  n: 1", "l:|- m: 2|  n: 1", "l:|- m: 1|  n: 2").clean())
        .isEqualTo(asset("l:|- m: 2|  n: 2"));
  }

  @Test
  void aListConflictsWhereOnlyAGuessCouldMergeIt() {
    // Which zero went? Was the item moved or deleted? Which value has the key? Which value is
    // whose?
    assertThat(fields("l: [0, 0, 0]", "l: [0, 0]", "l: [5, 0, 0]").conflicts()).isNotEmpty();
    assertThat(fields("l: [a, b, c, d]", "l: [b, c, d, a]", "l: [b, c, d]").conflicts())
        .isNotEmpty();
    assertThat(fields("l: []", "l:|- name: a|  v: 1", "l:|- name: a|  v: 2").conflicts())
        .isNotEmpty();
    assertThat(fields("l: []", "l:|- _Gloss: 1", "l:|- _Gloss: 2").conflicts()).isNotEmpty();
    assertThat(fields("k: [a]|v: [1]", "k: [a, b]|v: [1, 2]", "k: [a, c]|v: [1, 2]").conflicts())
        .isNotEmpty();
  }

  @Test
  void anEditFollowsItsItemThroughAReorderingOrAShift() {
    String base = "l:" + ORC + ELF;
    String edited = "l:" + MANY_ORCS + ELF;
    String troll = "|- name: troll|  count: 5";

    assertThat(fields(base, "l:" + ELF + ORC, edited).clean())
        .isEqualTo(asset("l:" + ELF + MANY_ORCS));
    assertThat(fields(base, "l:" + troll + ORC, edited).clean())
        .isEqualTo(asset("l:" + troll + MANY_ORCS));
    assertThat(fields(base, "l:" + ELF + troll, edited).conflicts()).isNotEmpty();
  }

  @Test
  void anItemThatMayHaveBeenReplacedTakesNoEdit() {
    eitherStandsWhole("l:" + ORC, "l:" + ELF, "l:" + MANY_ORCS);
    eitherStandsWhole("l: [a, b, c]", "l: [b, a, c]", "l: [x, b, c]");
    eitherStandsWhole("l: [a, b, c]", "l: [b, a, c]", "l: [a, c, b]");
  }

  @Test
  void aRemovalConflictsWithAnEditOfThatItemAlone() {
    Merges.Result result = fields("l:" + ORC + ELF, "l:" + ELF, "l:" + MANY_ORCS + ELF + "0");

    assertThat(result.forOurs()).isEqualTo(asset("l:" + ELF + "0"));
    assertThat(result.forTheirs()).isEqualTo(asset("l:" + MANY_ORCS + ELF + "0"));
  }

  @Test
  void anIndexConflictsWithWhateverShiftsItsItem() {
    String base = "l: [a, b]|pick: 0";

    assertThat(eitherStandsWhole(base, "l: [a, b, c]|pick: 0", "l: [a, b, d]|pick: 2"))
        .containsExactly(
            "MonoBehaviour Loot l: ours added to it, and so did theirs, which set pick to 2,"
                + " which may be an index into it");
    eitherStandsWhole(base, "l: [x, a, b]|pick: 0", "l: [a, b]|pick: 1");
    eitherStandsWhole(base, "l: [a]|pick: 0", "l: [a, b]|pick: 1");
    eitherStandsWhole("l: []|selected: 0", "l: [a]|selected: 0", "l: [b]|selected: 0");
    eitherStandsWhole(
        "l: [a, b]|order: 00000000", "l: [b, a]|order: 00000000", "l: [a, b]|order: 01000000");
  }

  @Test
  void aNumberThatNoShiftConcernsMerges() {
    String base = "l: [a, b, c]|pick: 2";

    assertThat(fields(base, "l: [a, b, c, d]|pick: 2", "l: [a, b, c]|pick: 1").clean())
        .isEqualTo(asset("l: [a, b, c, d]|pick: 1"));
    assertThat(fields(base, "l: [a, c, b]|pick: 2", "l: [a, b, c]|pick: 0").clean())
        .isEqualTo(asset("l: [a, c, b]|pick: 0"));
    assertThat(fields(base, "l: [b, c]|pick: 2", "l: [a, b, c]|pick: 40").clean())
        .isEqualTo(asset("l: [b, c]|pick: 40"));
  }

  @Test
  void aNumberInAnUnrelatedDocumentCountsOnlyIfItsNameSaysThatItIsAnIndex() {
    for (String name : List.of("lives", "waveIndex")) {
      String other = "--- !u!114 &5\nMonoBehaviour:\n  " + name + ": ";

      Merges.Result result =
          Merges.of(
              asset("l: [a, b]") + other + "0\n",
              asset("l: [b, a]") + other + "0\n",
              asset("l: [a, b]") + other + "1\n");

      assertThat(result.conflicts()).hasSize(name.equals("lives") ? 0 : 1);
    }
  }

  @Test
  void parallelListsStayInStep() {
    String base = "k: [a, b]|v: [10, 20]";

    assertThat(fields(base, "k: [c, a, b]|v: [30, 10, 20]", "k: [a, b]|v: [10, 25]").clean())
        .isEqualTo(asset("k: [c, a, b]|v: [30, 10, 25]"));
    eitherStandsWhole(base, "k: [b]|v: [20]", "k: [a, b]|v: [15, 20]");
    eitherStandsWhole("k: [a, b]|v: [10, 10]", "k: [b, a]|v: [10, 10]", "k: [a, b]|v: [15, 10]");
    eitherStandsWhole(
        "k: [a, b, c]|v: [7, 7, 7]", "k: [b, c, x]|v: [7, 7, 7]", "k: [b, c, y]|v: [7, 7, 7]");
    eitherStandsWhole("k: [a, b]|on: 0000", "k: [b, a]|on: 0000", "k: [a, b]|on: 0100");
  }

  @Test
  void twoMaterialsForOneSlotConflict() {
    eitherStandsWhole("m_Materials: [a]", "m_Materials: [a, b]", "m_Materials: [a, c]");
    assertThat(fields("m_Materials: [a]", "m_Materials: [a, b]", "m_Materials: [c]").clean())
        .isEqualTo(asset("m_Materials: [c, b]"));
  }

  @Test
  void aCurveKeepsItsKeysInOrderOfTime() {
    String first = "m_Curve:|- time: 0|  value: 7";
    String last = "|- time: 1|  value: 9";

    eitherStandsWhole(
        first + last, first + "|- time: 0.5|  value: 8" + last, first + last.replace("1", "0.25"));
  }

  @Test
  void theKeysOfAGradientAreNotMixed() {
    String base = "g:|  key0: 1.5|  key1: 2.5|  m_NumColorKeys: 2";

    eitherStandsWhole(base, base.replace("Keys: 2", "Keys: 1"), base.replace("2.5", "3.5"));
  }
}
