package dev.scenelink.scenes.internal.values;

import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries references over when a field changes between one reference and a list of them. The single
 * reference is slot 0. While the field is single, the other slots are kept in the file as fields
 * such as {@code "doors[2]"}.
 */
final class ReferenceSlots {
  /**
   * Only slots below 1,000 come back, so that a short line cannot ask for a long list. The others
   * stay kept.
   */
  private static final Pattern SLOT = Pattern.compile("(.*)\\[([1-9][0-9]{0,2})]");

  private ReferenceSlots() {}

  /** The slots after the first that refer to something, as fields to be kept. */
  static List<Field> afterFirst(String name, Node.Sequence list, NamedValues siblings) {
    List<Field> kept = new ArrayList<>();
    int slot = 0;
    for (Node item : list.items()) {
      if (!(item instanceof Node.Ref) && !(item instanceof Node.Scalar text && text.isNull())) {
        throw Refusal.expected("a reference, as in {fileID: 0},", list);
      }
      if (slot > 0 && item.refers()) {
        Field field = new Field(name + "[" + slot + "]", item, item.line());
        Field twin = siblings.take(field.name());
        if (twin != null) {
          throw new Refusal(
              twin.line(), "The list " + name + " has this slot too. Delete one of the two.");
        }
        kept.add(field);
      }
      slot++;
    }
    return kept;
  }

  /**
   * The list that a single reference becomes. It takes the kept slots from among the field's
   * siblings.
   */
  static Node join(String name, Node.Ref first, int leastLength, NamedValues siblings) {
    List<Node> items = new ArrayList<>(Collections.nCopies(leastLength, Node.Scalar.NULL));
    if (first.refers()) {
      set(items, 0, first);
    }
    for (Field field : siblings.all) {
      Matcher slot = SLOT.matcher(field.name());
      if (slot.matches() && slot.group(1).equals(name) && siblings.take(field.name()) != null) {
        set(items, Integer.parseInt(slot.group(2)), field.value());
      }
    }
    return new Node.Sequence(items, false, first.line());
  }

  private static void set(List<Node> items, int slot, Node item) {
    while (items.size() <= slot) {
      items.add(Node.Scalar.NULL);
    }
    items.set(slot, item);
  }
}
