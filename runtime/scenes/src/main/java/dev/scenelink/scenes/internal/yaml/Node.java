package dev.scenelink.scenes.internal.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value, between text and objects. It keeps its style, so that what this program does not
 * know is written back as it was read.
 */
public sealed interface Node {
  /** The line that this was read from, counted from 1, or 0 if it was made from an object. */
  int line();

  enum Quotes {
    NONE,
    SINGLE,
    DOUBLE
  }

  /** Text, a number or null. */
  record Scalar(String text, Quotes quotes, int line) implements Node {
    public static final Scalar NULL = plain("null");

    public static Scalar plain(String text) {
      return new Scalar(text, Quotes.NONE, 0);
    }

    /** A string, quoted if YAML would read it as anything else. */
    public static Scalar string(String text) {
      return new Scalar(text, Strings.needsQuotes(text) ? Quotes.DOUBLE : Quotes.NONE, 0);
    }

    public boolean isNull() {
      return quotes == Quotes.NONE
          && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
    }
  }

  /** {@code {fileID: N}}. The target is N as a {@code Long} when just read, and else the object. */
  record Ref(@Nullable Object target, int line) implements Node {
    public static Ref to(@Nullable Object target) {
      return new Ref(target, 0);
    }

    public static Ref read(Node fileId, int line) {
      long id = Scalars.parseLong(fileId);
      return new Ref(id == 0 ? null : id, line);
    }
  }

  /** A list, which is on one line if {@code flow}. */
  record Sequence(List<Node> items, boolean flow, int line) implements Node {}

  /** Named values in order, which are on one line if {@code flow}. */
  record Mapping(List<Field> fields, boolean flow, int line) implements Node {}

  record Field(String name, Node value, int line) {
    public Field(String name, Node value) {
      this(name, value, 0);
    }
  }

  /** Whether this value is or holds a reference other than null. */
  default boolean refers() {
    if (this instanceof Sequence sequence) {
      return !ItemList.isAllPacked(sequence.items())
          && sequence.items().stream().anyMatch(Node::refers);
    }
    if (this instanceof Mapping mapping) {
      for (Field field : mapping.fields()) {
        if (field.value().refers()) {
          return true;
        }
      }
    }
    return this instanceof Ref ref && ref.target() != null;
  }

  /** A copy of this value with each reference replaced. */
  default Node withRefs(UnaryOperator<Ref> replace) {
    if (this instanceof Ref ref) {
      return replace.apply(ref);
    }
    if (this instanceof Sequence sequence && !ItemList.isAllPacked(sequence.items())) {
      ItemList.Builder items = new ItemList.Builder();
      sequence.items().forEach(item -> items.add(item.withRefs(replace)));
      return new Sequence(items.build(), sequence.flow(), line());
    }
    if (this instanceof Mapping mapping) {
      List<Field> fields = new ArrayList<>();
      for (Field field : mapping.fields()) {
        fields.add(new Field(field.name(), field.value().withRefs(replace), field.line()));
      }
      return new Mapping(fields, mapping.flow(), line());
    }
    return this;
  }
}
