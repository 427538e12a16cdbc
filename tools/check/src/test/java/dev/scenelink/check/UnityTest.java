package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unity's scenes and prefabs. A hall has a door, and the door's prefab nests a knob. */
final class UnityTest {
  private static final String KNOB = "a".repeat(32);
  private static final String DOOR = "b".repeat(32);
  private static final String MODEL = "c".repeat(32);

  private static final String HALL =
      """
      %YAML 1.1
      --- !u!1 &1
      GameObject:
        m_Name: Hall
        m_Component:
        - component: {fileID: 2}
        - component: {fileID: 3}
      --- !u!4 &2
      Transform:
        m_GameObject: {fileID: 1}
        m_Children:
        - {fileID: 5}
        m_Father: {fileID: 0}
      --- !u!114 &3
      MonoBehaviour:
        m_GameObject: {fileID: 1}
        lamps:
        - {fileID: 0}
        - {fileID: 4}
      --- !u!1 &4
      GameObject:
        m_Name: Lamp
        m_Component:
        - component: {fileID: 5}
      --- !u!4 &5
      Transform:
        m_GameObject: {fileID: 4}
        m_Children: []
        m_Father: {fileID: 2}
      """;

  private Game game;

  @BeforeEach
  void writePrefabs(@TempDir Path folder) throws IOException {
    game = new Game(folder);
    prefab("Knob", KNOB, "%YAML 1.1\n--- !u!1 &-6\nGameObject:\n  m_Name: Knob\n");
    prefab("Door", DOOR, "%YAML 1.1\n" + instance(64, KNOB, -6));
  }

  private void prefab(String name, String guid, String text) throws IOException {
    game.write("Assets/" + name + ".prefab", text);
    game.write("Assets/" + name + ".prefab.meta", "guid: " + guid + "\n");
  }

  private static String instance(long id, String guid, long overridden) {
    return """
    --- !u!1001 &%s
    PrefabInstance:
      m_Modification:
        m_TransformParent: {fileID: 0}
        m_Modifications:
        - target: {fileID: %s, guid: %s, type: 3}
          propertyPath: m_Name
          value: Front door
      m_SourcePrefab: {fileID: 100100000, guid: %3$s, type: 3}
    """
        .formatted(id, overridden, guid);
  }

  private static String referringTo(long number, String guid) {
    return HALL.replace(
        "  lamps:", "  door: {fileID: " + number + ", guid: " + guid + "}\n  lamps:");
  }

  private List<String> problemsOf(String scene) throws IOException {
    return game.problemsOf(Check.of(List.of(game.write("Assets/Hall.unity", scene))));
  }

  @Test
  void filesAreCheckedOnlyWhenNamedOrAskedFor() throws IOException {
    game.write("Assets/Hall.unity", "<<<<<<< HEAD\n");

    assertThat(game.check().files()).isEmpty();
    assertThat(Check.of(List.of(game.folder), CheckOptions.defaults().withUnity(true)).summary())
        .isEqualTo("3 scenes: 1 problem");
  }

  @Test
  void aDanglingReferenceNamesItsList() throws IOException {
    assertThat(problemsOf(HALL)).isEmpty();
    assertThat(problemsOf(HALL.replace("  - {fileID: 4}", "  - {fileID: 9}")))
        .containsExactly(
            "Assets/Hall.unity:19: The field \"lamps\" of \"Hall\" (MonoBehaviour) refers to 9,"
                + " which is not in this file. Restore that object, or assign the field again.");
  }

  @Test
  void aRepeatedIdIsADuplicate() throws IOException {
    problemsOf(HALL.replace("&4", "&3"));

    Problem problem = Check.of(List.of(game.folder.resolve("Assets/Hall.unity"))).problems().get(0);
    assertThat(problem.cause()).isEqualTo("duplicate_id");
    assertThat(problem.line()).isEqualTo(20);
  }

  @Test
  void parentsAndChildrenMustAgree() throws IOException {
    assertThat(problemsOf(HALL.replace("m_Father: {fileID: 2}", "m_Father: {fileID: 0}")).get(0))
        .contains(":12: The field \"m_Children\" of \"Hall\" (Transform) lists \"Lamp\"");
    assertThat(problemsOf(HALL.replace("  - {fileID: 5}\n", "")).get(0))
        .contains("\"m_Father\" of \"Lamp\" (Transform) names \"Hall\" (Transform) at line 8,");
    assertThat(problemsOf(HALL.replace("  - {fileID: 5}\n", "  - {fileID: 5}\n".repeat(2))).get(0))
        .endsWith("twice. Delete this line.");
  }

  @Test
  void componentsAndOwnersMustAgree() throws IOException {
    List<String> problems =
        problemsOf(HALL.replace("{fileID: 1}\n  lamps", "{fileID: 4}\n  lamps"));

    assertThat(problems).hasSize(2);
    assertThat(problems.get(0)).contains(":7: The field \"m_Component\" of \"Hall\"");
    assertThat(problems.get(1)).contains("whose m_Component does not list it");
  }

  @Test
  void aCycleOfParentsIsReportedOnce() throws IOException {
    String cycle =
        HALL.replace("m_Father: {fileID: 0}", "m_Father: {fileID: 5}")
            .replace("m_Children: []", "m_Children:\n  - {fileID: 2}");

    assertThat(problemsOf(cycle)).hasSize(1);
    assertThat(problemsOf(cycle).get(0)).contains("its own ancestor");
  }

  @Test
  void theUnmarkedStandInsOfUnity4AreSound() throws IOException {
    String standIn =
        "--- !u!4 &7\nTransform:\n  m_PrefabInternal: {fileID: 8}\n" + instance(8, KNOB, -6);

    assertThat(problemsOf(HALL.replace("m_Children: []", "m_Children:\n  - {fileID: 7}") + standIn))
        .isEmpty();
  }

  @Test
  void aReferenceIsFollowedThroughNestedPrefabs() throws IOException {
    assertThat(problemsOf(referringTo((64 ^ -6) & Long.MAX_VALUE, DOOR))).isEmpty();
    assertThat(problemsOf(referringTo(77, DOOR)).get(0))
        .containsMatch(
            ":17: The field \"door\" of \"Hall\" .* refers to 77 in .*Door.prefab, which");
  }

  @Test
  void aStaleOverrideIsAWarning() throws IOException {
    List<String> problems = problemsOf(HALL + instance(8, DOOR, 77));

    assertThat(problems).hasSize(1);
    assertThat(problems.get(0)).contains(":35: warning: The field \"target\" of \"Front door\"");
  }

  @Test
  void aStandInWithNoSourceIsAnErrorOnlyIfItIsUsed() throws IOException {
    String scene =
        HALL
            + instance(8, KNOB, -6)
            + "--- !u!1 &9 stripped\nGameObject:\n  m_CorrespondingSourceObject: {fileID: 77, guid: "
            + KNOB
            + "}\n  m_PrefabInstance: {fileID: 8}\n";

    assertThat(problemsOf(scene).get(0)).contains("warning");
    assertThat(problemsOf(scene.replace("  - {fileID: 4}", "  - {fileID: 9}")).get(0))
        .startsWith(
            "Assets/Hall.unity:19: The field \"lamps\" of \"Hall\" (MonoBehaviour) refers to 77");
  }

  @Test
  void whatMayLeadIntoAModelOrACycleIsNotJudged() throws IOException {
    prefab("Door", DOOR, "%YAML 1.1\n" + instance(64, MODEL, 1));
    prefab("Knob", KNOB, "%YAML 1.1\n" + instance(64, KNOB, 1));

    assertThat(problemsOf(referringTo(77, DOOR))).isEmpty();
    assertThat(problemsOf(referringTo(77, MODEL))).isEmpty();
    assertThat(problemsOf(referringTo(77, KNOB))).isEmpty();
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() throws IOException {
    String scene = HALL.replace("  - {fileID: 4}", "  - {fileID: 9}") + instance(8, DOOR, 77);
    List<String> clean = problemsOf(scene);

    assertThat(clean).hasSize(2);
    assertThat(problemsOf(scene.replace("\n", "\r"))).isEqualTo(clean);
    assertThat(problemsOf("\uFEFF" + scene.replace("\n", "\r\n"))).isEqualTo(clean);
  }

  @Test
  void damageNeverCrashesTheReader() throws IOException {
    String standIn =
        "--- !u!4 &9 stripped\nTransform:\n  m_CorrespondingSourceObject: {fileID: 77, guid: "
            + KNOB
            + "}\n";
    String whole = referringTo(77, DOOR) + instance(8, KNOB, -6) + standIn;
    Random random = new Random(1);
    Set<String> causes = new HashSet<>();

    for (int round = Integer.getInteger("seeds", 300); round > 0; round--) {
      prefab("Door", DOOR, damaged("%YAML 1.1\n" + instance(64, KNOB, -6), random));
      Check check = Check.of(List.of(game.write("Assets/Hall.unity", damaged(whole, random))));
      check.problems().forEach(problem -> causes.add(problem.cause()));
      check.writeGraph(GraphFormat.SVG, new StringWriter());
    }

    assertThat(causes).containsAtLeast("malformed", "missing_target", "hierarchy", "stale");
  }

  private static String damaged(String whole, Random random) {
    List<String> lines = new ArrayList<>(whole.lines().toList());
    for (int edits = random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(lines.size());
      String line = lines.get(at);
      switch (random.nextInt(5)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.add(random.nextInt(lines.size()), line);
        case 2 -> lines.set(at, line.substring(0, random.nextInt(line.length() + 1)));
        case 3 -> lines.set(at, line.replaceFirst("\\d+\\b", Integer.toString(random.nextInt(10))));
        default -> lines.subList(Math.max(at, 4), lines.size()).clear();
      }
      while (lines.size() < 4) {
        lines.add("");
      }
    }
    return String.join("\n", lines);
  }
}
