package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.SavedFields;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code @Saved} fields of one class, inherited ones first.
 *
 * <p>A snapshot packs the primitive fields into 64-bit words, as a {@code Long} if one will do and
 * else as a {@code long[]}. If there are other fields, it is an array of their frozen values, with
 * the words in its last element.
 *
 * <p>{@link #snapshot}, {@link #changed} and {@link #text} throw a {@link LinkException} that names
 * the field if its value has a cycle, is past a limit, or is of a subclass whose fields would be
 * lost.
 */
public final class SavedClass {
  /** The name that the lowest class with such fields was compiled with. */
  public final String className;

  private final SavedField[] fields;
  private final List<String> names;
  private final Map<String, Integer> indexByName = new HashMap<>();
  private final int words;
  private final int others;

  /** Takes the classes that declare fields, from the top down. */
  SavedClass(List<SavedFields> hierarchy) {
    List<SavedField> all = new ArrayList<>();
    List<String> current = new ArrayList<>();
    int word = 0;
    int usedBits = 0;
    int other = 0;
    for (SavedFields declarer : hierarchy) {
      for (int i = 0; i < declarer.count(); i++) {
        if (declarer.type(i).isPrimitive()) {
          int width = ((Scalar) declarer.type(i)).width();
          if (usedBits + width > Long.SIZE) {
            word++;
            usedBits = 0;
          }
          all.add(new SavedField(declarer, i, word, usedBits));
          usedBits += width;
        } else {
          all.add(new SavedField(declarer, i, other++, 0));
        }
        current.add(declarer.names(i).get(0));
        nameLast(all, declarer.names(i));
      }
    }
    this.fields = all.toArray(new SavedField[0]);
    this.names = Collections.unmodifiableList(current);
    this.words = word + 1;
    this.others = other;
    this.className = hierarchy.isEmpty() ? "" : hierarchy.get(hierarchy.size() - 1).name();
  }

  private void nameLast(List<SavedField> all, List<String> names) {
    int last = all.size() - 1;
    for (String name : names) {
      Integer earlier = indexByName.put(name, last);
      if (earlier != null) {
        throw new LinkException(
            all.get(last)
                + " and "
                + all.get(earlier)
                + " are both saved as \""
                + name
                + "\". Rename one.");
      }
    }
  }

  /** Why a text is no value of any type, or null if it is one. */
  public static @Nullable String damage(String text) {
    try {
      TextParser.parse(text);
      return null;
    } catch (Misfit e) {
      return e.getMessage();
    }
  }

  /** The names of the fields, by which their numbers go. */
  public List<String> names() {
    return names;
  }

  /** The number of the field that has or had this name, or -1. */
  public int indexOf(String name) {
    Integer index = indexByName.get(name);
    return index == null ? -1 : index;
  }

  /** The values as they are now. Only one thread at a time may use it. */
  public Object snapshot(Object holder) {
    Object primitives = words == 1 ? Long.valueOf(onlyWord(holder)) : allWords(holder);
    if (others == 0) {
      return primitives;
    }
    @Nullable Object[] snapshot = new Object[others + 1];
    for (SavedField field : fields) {
      if (!field.isPrimitive) {
        snapshot[field.place] = field.frozen(holder);
      }
    }
    snapshot[others] = primitives;
    return snapshot;
  }

  private long onlyWord(Object holder) {
    long word = 0;
    for (SavedField field : fields) {
      if (field.isPrimitive) {
        word |= field.packed(holder);
      }
    }
    return word;
  }

  private long[] allWords(Object holder) {
    long[] all = new long[words];
    for (SavedField field : fields) {
      if (field.isPrimitive) {
        all[field.place] |= field.packed(holder);
      }
    }
    return all;
  }

  /** The field's text if its value differs from the snapshot's, and else null. */
  public @Nullable String changed(Object holder, Object snapshot, int field) {
    SavedField saved = fields[field];
    boolean same;
    if (saved.isPrimitive) {
      Object primitives = others == 0 ? snapshot : ((Object[]) snapshot)[others];
      same =
          saved.isAsIn(words == 1 ? (Long) primitives : ((long[]) primitives)[saved.place], holder);
    } else {
      same = saved.isAs(((Object[]) snapshot)[saved.place], holder);
    }
    return same ? null : saved.text(holder);
  }

  /** The field's value as one word of printable ASCII, which {@link TextParser} specifies. */
  public String text(Object holder, int field) {
    return fields[field].text(holder);
  }

  /**
   * Gives the field the value of a text.
   *
   * @return null if it was set, or else a clause that says why the text does not fit. The field is
   *     then as it was.
   */
  public @Nullable String apply(Object holder, int field, String text) {
    try {
      fields[field].set(holder, TextParser.parse(text));
      return null;
    } catch (Misfit e) {
      return e.getMessage();
    } catch (RuntimeException e) {
      return "the game's class did not accept it: " + e;
    }
  }
}
