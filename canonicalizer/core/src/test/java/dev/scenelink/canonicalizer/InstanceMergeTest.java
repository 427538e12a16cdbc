package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class InstanceMergeTest {
  private static String instance(String... overrides) {
    return Draft.HEAD
        + "--- !u!1001 &7\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n"
        + String.join("", overrides);
  }

  private static String override(long target, String path, Object value) {
    return EditedScene.override(target, path, value);
  }

  @Test
  void overridesAreKeyedAndStaySorted() {
    String name = override(5, "m_Name", "Door");

    assertThat(
            Merges.of(
                    instance(name),
                    instance(name, override(9, "b", 1)),
                    instance(name, override(7, "a", 1)))
                .clean())
        .isEqualTo(instance(name, override(7, "a", 1), override(9, "b", 1)));
    Merges.Result clash =
        Merges.of(
            instance(name),
            instance(name, override(7, "a", 1)),
            instance(name, override(7, "a", 2)));
    assertThat(clash.conflicts()).containsExactly("Door (part 7) a: ours has 1, theirs has 2");
    assertThat(clash.marked())
        .isEqualTo("<<<<<<< ours: Door\n      value: 1\n=======\n      value: 2\n>>>>>>> theirs\n");
  }

  @Test
  void overridesOfOneRotationOrOfAResizedArrayAreNotMixed() {
    String name = override(5, "m_Name", "Door");
    for (List<String> paths :
        List.of(
            List.of("m_LocalRotation.x", "m_LocalRotation.y"),
            List.of("l.Array.size", "l.Array.data[2]"))) {
      String ours = instance(name, override(7, paths.get(0), 1));

      Merges.Result result =
          Merges.of(instance(name), ours, instance(name, override(7, paths.get(1), 1)));

      assertThat(result.conflicts()).hasSize(1);
      assertThat(result.forOurs()).isEqualTo(ours);
    }
  }

  @Test
  void removingAPrefabsComponentConflictsWithOverridingIt() {
    String name = override(5, "m_Name", "Door");
    String none = "    m_RemovedComponents: []\n";
    String removed =
        instance(
            name,
            "    m_RemovedComponents:\n    - {fileID: 7, guid: " + Texts.GUID + ", type: 3}\n");
    String overridden = instance(name, override(7, "speed", 1), none);

    Merges.Result result = Merges.of(instance(name, none), removed, overridden);

    assertThat(result.conflicts())
        .containsExactly("Door (part 7) speed: ours removed that part, but theirs overrode it");
    assertThat(result.forOurs()).isEqualTo(removed);
    assertThat(result.forTheirs()).isEqualTo(overridden);
  }

  @Test
  void overridesThatMayReorderAnArrayConflictWithThoseThatRelyOnItsPositions() {
    String name = override(5, "m_Name", "Door");
    String swapped =
        instance(
            name,
            override(7, "l.Array.data[0].name", "elf"),
            override(7, "l.Array.data[1].name", "orc"));
    for (String path : List.of("l.Array.data[0].count", "weights.Array.data[1]", "pick")) {
      String other = instance(name, override(7, path, 1));

      Merges.Result result = Merges.of(instance(name), swapped, other);

      assertThat(result.forOurs()).isEqualTo(swapped);
      assertThat(result.forTheirs()).isEqualTo(other);
    }
    assertThat(
            Merges.of(
                    instance(name),
                    swapped,
                    instance(name, override(7, "l.Array.data[2].count", 9)))
                .conflicts())
        .isEmpty();
  }

  /** An instance with added scripts, of which its list, if it has one, names the first few. */
  private static String withAdded(int scripts, int listed, String name) {
    StringBuilder text = new StringBuilder(instance(override(5, "m_Name", name)));
    text.append(listed > 0 ? "    m_AddedComponents:\n" : "");
    for (int i = 0; i < listed; i++) {
      text.append("    - insertIndex: -1\n      addedObject: {fileID: " + (20 + i) + "}\n");
    }
    text.append("--- !u!1 &8 stripped\nGameObject:\n");
    text.append("  m_CorrespondingSourceObject: {fileID: 5, guid: " + Texts.GUID + ", type: 3}\n");
    text.append("  m_PrefabInstance: {fileID: 7}\n");
    for (int i = 0; i < scripts; i++) {
      text.append(Texts.script(20 + i, 8, "  n: " + i + "\n"));
    }
    return text.toString();
  }

  @Test
  void aListThatAnOlderEditorDroppedIsNotTakenForAnEmptyOne() {
    Merges.Result result =
        Merges.of(withAdded(2, 2, "Door"), withAdded(2, 0, "Gate"), withAdded(3, 3, "Door"));

    assertThat(result.conflicts()).isNotEmpty();
    assertThat(result.forOurs()).isEqualTo(withAdded(3, 0, "Gate"));
    assertThat(result.forTheirs()).isEqualTo(withAdded(3, 3, "Gate"));
  }

  @Test
  void removingAPrefabsObjectConflictsWithAddingToIt() {
    String name = override(5, "m_Name", "Door");
    String removed =
        instance(
            name,
            "    m_RemovedGameObjects:\n    - {fileID: 5, guid: " + Texts.GUID + ", type: 3}\n");

    Merges.Result result = Merges.of(instance(name), removed, withAdded(1, 0, "Door"));

    assertThat(result.conflicts())
        .containsExactly(
            "Door m_RemovedGameObjects: ours removed a part that theirs added to, or refers to");
    assertThat(result.forTheirs()).isEqualTo(withAdded(1, 0, "Door"));
  }

  @Test
  void whatAnOlderEditorAddedConflictsWithANewerOnesList() {
    Merges.Result result =
        Merges.of(withAdded(2, 0, "Door"), withAdded(3, 0, "Door"), withAdded(2, 2, "Gate"));

    assertThat(result.conflicts())
        .containsExactly(
            "Door m_AddedComponents: ours added to the instance in an older editor,"
                + " so the list that theirs has would be incomplete");
    assertThat(result.forOurs()).isEqualTo(withAdded(3, 0, "Gate"));
  }
}
