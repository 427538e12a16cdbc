package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.GUID;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static dev.scenelink.canonicalizer.Texts.canonical;
import static dev.scenelink.canonicalizer.Texts.canonicalIds;
import static dev.scenelink.canonicalizer.Texts.idOf;
import static dev.scenelink.canonicalizer.Texts.object;
import static dev.scenelink.canonicalizer.Texts.script;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which ID each document gets. These numbers are in users' files, so they may never change. */
final class KeysTest {
  private static final String SETTINGS = "--- !u!104 &2\nRenderSettings:\n  m_Fog: 0\n";

  private static String instance(Object id, String parent, String more) {
    return """
    --- !u!1001 &%s
    PrefabInstance:
      m_Modification:
        m_TransformParent: %s
    %s  m_SourcePrefab: {fileID: 100100000, guid: %s, type: 3}
    """
        .formatted(id, parent, more, GUID);
  }

  private static String instanceKey(String parent, String more) {
    long hash = Texts.hash(instance("ANCH", "{L}", more));
    return "PI:" + parent + ":" + GUID + ":" + Long.toHexString(hash);
  }

  private static String stripped(long id, long source, long instance) {
    return """
    --- !u!4 &%d stripped
    Transform:
      m_CorrespondingSourceObject: {fileID: %d, guid: %s, type: 3}
      m_PrefabInstance: {fileID: %d}
    """
        .formatted(id, source, GUID, instance);
  }

  private static String roots(long first, long second) {
    return "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:\n"
        + "  - {fileID: %d}\n  - {fileID: %d}\n".formatted(first, second);
  }

  @Test
  void documentsAreRenumberedAndSorted() {
    assertThat(canonical(ROOT)).isEqualTo(Texts.CANONICAL_ROOT);
  }

  @ParameterizedTest
  @CsvSource({"Root, 0, 1768227884", "a/b#c\\d, 1, 1756663633", "Café, 2, 1059639786"})
  void aRootIsKnownByNameAndOrder(String name, int order, long id) {
    assertThat(canonicalIds(object(10, name, 0, "  m_RootOrder: " + order + "\n"))).contains(id);
  }

  @Test
  void aChildIsKnownByItsPlaceInTheListBeforeItsRootOrder() {
    String children = "  m_Children:\n  - {fileID: 77}\n  - {fileID: 21}\n";

    assertThat(canonicalIds(ROOT + children + object(20, "Tile", 11, "  m_RootOrder: 9\n")))
        .contains(1021430073L);
  }

  @Test
  void aScriptsFieldsSayNothingAboutStructure() {
    String lookalikes =
        """
          m_Roots:
          - {fileID: 21}
          - {fileID: 11}
          m_Children:
          - {fileID: 21}
          nested:
            m_GameObject: {fileID: 20}
        """;
    String text = ROOT + script(12, 10, lookalikes) + object(20, "Sky", 0, "") + roots(11, 21);

    assertThat(canonicalIds(text))
        .containsAtLeast(idOf("GO:Root#0"), idOf("GO:Sky#1"), idOf("CO:Root#0:114#0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"component", "114"})
  void componentsAreCountedInTheOrderOfTheirListOldOrNew(String key) {
    String list = "  m_Component:\n  - %1$s: {fileID: 13}\n  - %1$s: {fileID: 12}\n".formatted(key);
    String text =
        ROOT.replace("  m_Name", list + "  m_Name") + script(12, 10, "") + script(13, 10, "");

    assertThat(canonical(text))
        .contains(
            list.replace(" 13}", " " + idOf("CO:Root#0:114#0") + "}")
                .replace(" 12}", " 2102077952}"));
  }

  @Test
  void everyLevelOfADeepPathIsHashed() {
    StringBuilder text = new StringBuilder();
    List<Long> expected = new ArrayList<>();
    String path = "";
    for (long level = 1; level <= 1024; level++) {
      text.append(object(level * 2, "é" + level, level == 1 ? 0 : level * 2 - 1, ""));
      path += (level == 1 ? "" : "/") + "é" + level + "#0";
      expected.addAll(List.of(idOf("GO:" + path), idOf("TR:" + path)));
    }

    assertThat(canonicalIds(text.toString())).containsExactlyElementsIn(expected);
  }

  @Test
  void aPathStartsAtADanglingFatherWhoseNumberIsNeverHandedOut() {
    String text = object(10, "Root", 0, "") + object(20, "Lost", 1768227884, "");

    assertThat(canonicalIds(text)).containsAtLeast(1768227885L, idOf("GO:SRC#1768227884/Lost#0"));
    assertThat(canonical(text)).contains("m_Father: {fileID: 1768227884}");
  }

  @Test
  void collidingKeysChooseInOrderOfKey() {
    String text = object(10, "Collision99754", 0, "") + object(20, "Collision111100", 0, "");

    assertThat(canonical(text)).contains("&639389634\nGameObject:\n  m_Name: Collision111100");
    assertThat(canonical(text)).contains("&639389635\nGameObject:\n  m_Name: Collision99754");
  }

  @Test
  void equalKeysChooseInOrderOfBodyAsStringsCompare() {
    String text = "--- !u!104 &7\nA:\n  v: Ａ\n--- !u!104 &8\nA:\n  v: 😀\n";

    assertThat(canonical(text))
        .isEqualTo("--- !u!104 &595006927\nA:\n  v: 😀\n--- !u!104 &595006928\nA:\n  v: Ａ\n");
  }

  @Test
  void thePrefabHandleStaysAndIsNeverHandedOut() {
    assertThat(canonicalIds(ROOT + "--- !u!1001 &100100000\nPrefab:\n")).contains(100100000L);
    assertThat(idOf("GO:Lampnqajsxu#0")).isEqualTo(100100000);
    assertThat(canonicalIds(object(10, "Lampnqajsxu", 0, ""))).contains(100100001L);
  }

  @Test
  void anObjectAddedToAnInstanceStartsWithTheGraft() {
    String added = "    m_AddedGameObjects:\n    - addedObject: %s\n    - addedObject: %s\n";
    String text =
        ROOT
            + SETTINGS
            + instance(30, "{fileID: 11}", added.formatted("{fileID: 0}", "{fileID: 40}"))
            + stripped(31, 4000, 30)
            + object(40, "Hat", 31, "");
    String key = instanceKey("Root#0", added.formatted("{L}", "{L}"));

    assertThat(canonicalIds(text))
        .containsAtLeast(
            idOf(key), 1622988876L, idOf("GO:SRC#4000:" + GUID + ":" + key + "#0/Hat#1"));
  }

  @Test
  void repeatedInstancesAreToldApartByPosition() {
    String text =
        instance(30, "{fileID: 0}", "")
            + stripped(31, 4000, 30)
            + instance(40, "{fileID: 0}", "")
            + stripped(41, 4000, 40)
            + roots(40, 31);
    String key = instanceKey("", "");

    assertThat(canonical(text))
        .endsWith(roots(idOf(key + "#0"), idOf("ST:4000:" + GUID + ":" + key + "#1")));
  }

  @ParameterizedTest
  @ValueSource(longs = {4000, -8679921383154817045L})
  void aStrippedDocumentOfAPrefabIsNamedAsUnityNamesIt(long source) {
    long instance = idOf(instanceKey("", ""));

    assertThat(canonicalIds(instance(30, "{fileID: 0}", "") + stripped(31, source, 30)))
        .containsExactly(instance, (instance ^ source) & Long.MAX_VALUE);
  }

  @Test
  void aStrippedDocumentWhoseNumberIsInUseTakesAnother() {
    long instance = idOf(instanceKey("", ""));
    long source = instance ^ 1768227884;

    assertThat(canonicalIds(ROOT + instance(30, "{fileID: 0}", "") + stripped(31, source, 30)))
        .containsExactly(423249860L, 1768227884L, instance, idOf("ST:" + source));
  }

  @Test
  void theFieldNamesOfOldFilesAreRead() {
    String text =
        (SETTINGS + instance(30, "{fileID: 0}", "") + stripped(31, 4000, 30))
            .replace("m_SourcePrefab", "m_ParentPrefab")
            .replace("m_CorrespondingSourceObject", "m_PrefabParentObject")
            .replace("m_PrefabInstance", "m_PrefabInternal");
    String body = instance("ANCH", "{L}", "").replace("m_SourcePrefab", "m_ParentPrefab");
    String key = "PI::" + GUID + ":" + Long.toHexString(Texts.hash(body));

    assertThat(canonicalIds(text + object(40, "Hat", 31, "")))
        .containsAtLeast(idOf(key), idOf("GO:SRC#4000:" + GUID + ":" + key + "#0/Hat#0"));
  }

  @Test
  void aStrippedDocumentWhoseInstanceIsAScriptHasNoInstance() {
    String text =
        stripped(31, 4000, 30)
            + script(30, 0, "  m_TransformParent: {fileID: 31}\n")
            + object(40, "Hat", 31, "");

    assertThat(canonicalIds(text)).contains(idOf("GO:SRC#4000:" + GUID + ":#0/Hat#0"));
  }
}
