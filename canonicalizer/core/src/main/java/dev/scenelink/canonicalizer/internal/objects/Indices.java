package dev.scenelink.canonicalizer.internal.objects;

import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file shows of indices into lists. It does not mark them, so most numbers may be one. */
public final class Indices {
  private static final Pattern NAME =
      Pattern.compile("(?i)index|indices|idx|select|current|DefaultQuality");

  /** Unity's own lists, in which an item is found by its content and never by its position. */
  private static final Set<String> UNINDEXED =
      Set.of(
          "m_Calls",
          "m_Curve",
          "RefIds",
          "m_TexEnvs",
          "m_Floats",
          "m_Ints",
          "m_ChildStates",
          "m_ChildStateMachines",
          "m_Transitions");

  /** Unity's own lists whose positions are those of a mesh's parts, or levels of detail. */
  private static final Set<String> SLOTS =
      Set.of("m_Materials", "m_Bones", "m_BlendShapeWeights", "m_LODs");

  /** Unity's own flags, versions and curves, which every script may have. */
  private static final Set<String> NO_INDICES =
      Set.of(
          "m_ObjectHideFlags",
          "m_EditorHideFlags",
          "m_Enabled",
          "m_IsActive",
          "m_Name",
          "m_SelectedEditorRenderState",
          "serializedVersion",
          "m_Curve",
          "m_Mode",
          "m_CallState",
          "m_BoolArgument",
          "m_FloatArgument",
          RootOrder.NAME);

  /** Unity writes a list of whole numbers or of flags as one word of hexadecimal digits. */
  public enum Packing {
    INTS(8),
    FLAGS(2);

    private final int width;

    Packing(int width) {
      this.width = width;
    }

    /** Whether a value may be such a list. An empty one is no word at all. */
    public boolean fits(Value value) {
      if (value.isList() || value.isMapping() || value.hasKey("guid")) {
        return false;
      }
      String word = value.oneLine();
      for (int i = 0; i < word.length(); i++) {
        char digit = word.charAt(i);
        boolean fits =
            this == INTS
                ? HexFormat.isHexDigit(digit)
                : digit == '0' || (digit == '1' && i % 2 == 1);
        if (!fits) {
          return false;
        }
      }
      return word.length() % width == 0;
    }

    public List<Value> items(Value value) {
      String word = value.oneLine();
      List<Value> items = new ArrayList<>();
      for (int i = 0; i < word.length(); i += width) {
        int bytes = HexFormat.fromHexDigits(word, i, i + width);
        // The sign keeps a large number from being read as a packed list in turn.
        int number = this == INTS ? Integer.reverseBytes(bytes) : bytes;
        items.add(Value.of("- " + (number > 9_999_999 ? "+" : "") + number));
      }
      return items;
    }
  }

  private Indices() {}

  /** Whether the name or path of a field says that it is an index. */
  public static boolean isNamedAsOne(String name) {
    return NAME.matcher(name).find();
  }

  public static boolean isNeverAnIndex(String key) {
    return NO_INDICES.contains(key);
  }

  /** Whether something outside the file gives each position of a list its meaning. */
  public static boolean isSlots(String key) {
    return SLOTS.contains(key);
  }

  public static boolean isNeverIndexed(String key) {
    return UNINDEXED.contains(key);
  }
}
