package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.scenes.internal.yaml.Node.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named values of one mapping, which remembers those that its reader has asked for. */
public final class NamedValues {
  public final List<Field> all;
  public final int line;

  private final boolean[] taken;
  private int next;

  public NamedValues(List<Field> all, int line) {
    this.all = all;
    this.line = line;
    this.taken = new boolean[all.size()];
  }

  public static NamedValues of(Node node) {
    if (node instanceof Node.Mapping mapping) {
      return new NamedValues(mapping.fields(), node.line());
    }
    throw Refusal.expected("named values, as in {name: value},", node);
  }

  public static List<Node> itemsOf(Node node) {
    if (node instanceof Node.Sequence sequence) {
      return sequence.items();
    }
    throw Refusal.expected("a list, as in [a, b],", node);
  }

  /** Takes a field, or returns null. Fields are mostly asked for in the order they were written. */
  public @Nullable Field take(String name) {
    for (int step = 0; step < taken.length; step++) {
      int index = next + step < taken.length ? next + step : next + step - taken.length;
      if (all.get(index).name().equals(name)) {
        taken[index] = true;
        next = index + 1;
        return all.get(index);
      }
    }
    return null;
  }

  public Node require(String name) {
    Field field = take(name);
    if (field == null) {
      throw new Refusal(line, "The field " + name + " is missing here. Add it.");
    }
    return field.value();
  }

  /** Takes a list, which is empty if it is left out or has no items below its name. */
  public List<Node> list(String name) {
    Field field = take(name);
    return field == null || (field.value() instanceof Node.Scalar scalar && scalar.isNull())
        ? List.of()
        : itemsOf(field.value());
  }

  public boolean hasRest() {
    for (boolean each : taken) {
      if (!each) {
        return true;
      }
    }
    return false;
  }

  public boolean restRefers() {
    for (int i = 0; i < taken.length; i++) {
      if (!taken[i] && all.get(i).value().refers()) {
        return true;
      }
    }
    return false;
  }

  public boolean isTaken(int index) {
    return taken[index];
  }

  /** Refuses what has not been taken, where there is no object to keep it with. */
  public void refuseRest() {
    for (int i = 0; i < taken.length; i++) {
      if (!taken[i]) {
        Field field = all.get(i);
        throw new Refusal(
            field.line(),
            "No field "
                + Refusal.excerpt(field.name())
                + " belongs here. Correct its name, or delete it.");
      }
    }
  }
}
