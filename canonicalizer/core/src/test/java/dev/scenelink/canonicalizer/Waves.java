package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A list whose items have identities that its file does not show. Indices point into it, and a
 * second list runs parallel to it.
 */
final class Waves {
  /** The ways in which a file can hold the same list. */
  enum Layout {
    UNITY,
    PACKED_WEIGHTS,
    CHOICE_IN_ANOTHER_SCRIPT,
    SCENE_FILE,
    OVERRIDES
  }

  static final class Wave {
    final int id;
    String name;
    int count;
    int weight;
    Wave then;

    Wave(int id, String name, int count, int weight) {
      this.id = id;
      this.name = name;
      this.count = count;
      this.weight = weight;
    }

    @Override
    public String toString() {
      return name + " x" + count + " w" + weight + (then == null ? "" : " then " + then.name);
    }
  }

  final List<Wave> all = new ArrayList<>();
  Wave choice;

  Wave get(int id) {
    return all.stream().filter(wave -> wave.id == id).findFirst().orElse(null);
  }

  void remove(Wave wave) {
    all.remove(wave);
    all.stream().filter(each -> each.then == wave).forEach(each -> each.then = null);
    choice = choice == wave ? null : choice;
  }

  String text(Layout layout) {
    if (layout == Layout.OVERRIDES) {
      return overrides();
    }
    String chosen = "  choice: " + all.indexOf(choice) + "\n";
    boolean apart = layout == Layout.CHOICE_IN_ANOTHER_SCRIPT;
    String weights =
        layout == Layout.PACKED_WEIGHTS
            ? " " + each(wave -> "%08x".formatted(Integer.reverseBytes(wave.weight)))
            : each(wave -> "\n  - " + wave.weight);
    String waves =
        each(
            wave ->
                "\n  - name: %s\n    count: %d\n    then: %d"
                    .formatted(wave.name, wave.count, all.indexOf(wave.then)));
    return Draft.HEAD
        + """
        --- !u!1 &1
        GameObject:
          m_Component:
          - component: {fileID: 2}
          - component: {fileID: 3}
          - component: {fileID: 4}
          m_Name: Arena
        --- !u!4 &2
        Transform:
          m_GameObject: {fileID: 1}
          m_Children: []
          m_Father: {fileID: 0}
        """
        + Texts.script(
            3, 1, "  waves:" + waves + "\n  weights:" + weights + "\n" + (apart ? "" : chosen))
        + Texts.script(4, 1, "  m_Name: Menu\n" + (apart ? chosen : ""))
        + (layout == Layout.SCENE_FILE
            ? "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Format: 2\n  m_Roots:\n  - {fileID: 2}\n"
            : "");
  }

  private String each(Function<Wave, String> text) {
    return all.stream().map(text).collect(Collectors.joining());
  }

  private String overrides() {
    Function<Wave, String> at = wave -> ".Array.data[" + all.indexOf(wave) + "]";
    return Draft.HEAD
        + "--- !u!1001 &1\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n"
        + override("choice", all.indexOf(choice))
        + override("waves.Array.size", all.size())
        + override("weights.Array.size", all.size())
        + each(
            wave ->
                override("waves" + at.apply(wave) + ".name", wave.name)
                    + override("waves" + at.apply(wave) + ".count", wave.count)
                    + override("waves" + at.apply(wave) + ".then", all.indexOf(wave.then))
                    + override("weights" + at.apply(wave), wave.weight));
  }

  private static String override(String path, Object value) {
    return EditedScene.override(7, path, value);
  }

  /** Reads a file as a game would, and fails if an index or a length does not fit. */
  static Waves read(String text, Layout layout) {
    Map<String, String> values = valuesOf(new Snapshot(text.getBytes(UTF_8)), layout);
    Function<String, Integer> number = path -> Integer.valueOf(values.get(path));
    int size = number.apply("waves.Array.size");
    if (size != number.apply("weights.Array.size")) {
      throw new AssertionError("the lists have different lengths: " + values);
    }
    Waves waves = new Waves();
    for (int i = 0; i < size; i++) {
      String at = ".Array.data[" + i + "]";
      waves.all.add(
          new Wave(
              i,
              values.get("waves" + at + ".name"),
              number.apply("waves" + at + ".count"),
              number.apply("weights" + at)));
    }
    Function<String, Wave> pointed =
        path -> number.apply(path) < 0 ? null : waves.all.get(number.apply(path));
    waves.all.forEach(wave -> wave.then = pointed.apply("waves.Array.data[" + wave.id + "].then"));
    waves.choice = pointed.apply("choice");
    return waves;
  }

  private static Map<String, String> valuesOf(Snapshot file, Layout layout) {
    Map<String, String> values = new HashMap<>();
    if (layout == Layout.OVERRIDES) {
      Overrides.of(file.body(0)).forEach(o -> values.put(Overrides.path(o), o.string("value")));
      return values;
    }
    Value script = file.bodyOf(3);
    values.put("choice", script.string("choice") + file.bodyOf(4).string("choice"));
    List<Value> waves = script.field("waves").children();
    values.put("waves.Array.size", "" + waves.size());
    for (int i = 0; i < waves.size(); i++) {
      for (Value field : waves.get(i).children()) {
        values.put("waves.Array.data[" + i + "]." + field.key(), field.string());
      }
    }
    List<String> weights = new ArrayList<>();
    script.field("weights").children().forEach(weight -> weights.add(weight.string()));
    String packed = layout == Layout.PACKED_WEIGHTS ? script.string("weights") : "";
    for (int i = 0; i < packed.length(); i += 8) {
      weights.add("" + Integer.reverseBytes(Integer.parseUnsignedInt(packed, i, i + 8, 16)));
    }
    values.put("weights.Array.size", "" + weights.size());
    for (int i = 0; i < weights.size(); i++) {
      values.put("weights.Array.data[" + i + "]", weights.get(i));
    }
    return values;
  }
}
