package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.processor.testing.Javac.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.runtime.LinkException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProxyTest {
  private static final String MAP_PROXY =
      """
      abstract class MapProxy<V>
          implements CrossSceneReferenceProxy<Map<String, V>, Map<String, V>, String, V> {
        public Map<String, V> acquire(Map<String, V> holder) { return holder; }
        public Iterable<String> targets(Map<String, V> map) { return map.keySet(); }
        public String route(Map<String, V> map, String key) { return key; }
        public V passthrough(Map<String, V> map, String key) { return map.get(key); }
        public void set(Map<String, V> map, String key, V value) { map.put(key, value); }
      }
      """;

  private static final Compiled SCORES =
      Compiled.from(
          MAP_PROXY, "@CrossSceneProxy(\"map\") class Scores extends MapProxy<Number> {}");
  private static final int HASH = SCORES.classHashes.get("game.Scores");

  private final Map<String, Object> map = new HashMap<>();

  @Test
  void aProxyStatesTheTypesThatItInherits() {
    assertThat(SCORES.proxies).containsExactly("map game.Scores java.util.Map java.lang.Number");
  }

  @Test
  void theEntrySetsReadsAndClearsThroughTheProxy() {
    SCORES.entry.set(HASH, 0, "best", 7, map);
    assertThat(map).containsExactly("best", 7);
    assertThat(SCORES.entry.get(HASH, 0, "best", map)).isEqualTo(7);

    SCORES.entry.set(HASH, 0, "best", null, map);
    assertThat(map).containsExactly("best", null);
  }

  @Test
  void aValueTargetOrContextOfAnotherTypeNeverReachesTheProxy() {
    assertThat(assertThrows(LinkException.class, () -> SCORES.entry.set(HASH, 0, "a", "7", map)))
        .hasMessageThat()
        .contains("game.Scores.value holds java.lang.Number and was given java.lang.String");
    assertThrows(LinkException.class, () -> SCORES.entry.set(HASH, 0, 1, 7, map));
    assertThrows(LinkException.class, () -> SCORES.entry.get(HASH, 0, "best", "no map"));
    assertThat(map).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Scores", "Scores extends MapProxy", "Scores<V> extends MapProxy<V>"})
  void aProxyMustFixItsFourTypes(String declaration) {
    assertRefused(
        Problem.NOT_A_PROXY,
        "game.Scores must implement",
        MAP_PROXY,
        "\n@CrossSceneProxy(\"map\") class " + declaration + " {} // here");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"private Scores() {}", "Scores(int a) {}", "Scores() throws Exception {}"})
  void aProxyNeedsAConstructorThatGeneratedCodeCanCall(String constructor) {
    assertRefused(
        Problem.PROXY_CONSTRUCTOR,
        "game.Scores cannot be created",
        MAP_PROXY,
        scores("map", constructor));
  }

  @Test
  void aProxyCannotHoldLinksItself() {
    assertRefused(
        Problem.PROXY_WITH_LINKS,
        "keeps no state",
        MAP_PROXY,
        scores("map", "@CrossSceneReference Object door;"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a:b", "two words"})
  void anIdThatASavedLinkCouldNotHoldIsRefused(String id) {
    assertRefused(Problem.INVALID_ID, "\"" + id + "\"", MAP_PROXY, scores(id, ""));
  }

  @Test
  void twoProxiesWithOneIdAreBothNamed() {
    assertRefused(
        Problem.DUPLICATE_ID,
        "game.Scores and game.Names",
        MAP_PROXY,
        "@CrossSceneProxy(\"map\") class Names extends MapProxy<String> {}",
        scores("map", ""));
  }

  private static String scores(String id, String members) {
    return "@CrossSceneProxy(\"%s\")\nclass Scores extends MapProxy<Number> { // here\n%s }"
        .formatted(id, members);
  }
}
