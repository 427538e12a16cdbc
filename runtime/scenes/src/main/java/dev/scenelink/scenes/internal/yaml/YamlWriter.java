package dev.scenelink.scenes.internal.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Node.Quotes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes documents in the layout of Unity's text format, with no scalar on more than one line. */
public final class YamlWriter {
  public static final String PREAMBLE = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  static final String FILE_ID = "fileID";
  private static final byte[] HEADER = "--- !u!".getBytes(UTF_8);
  private static final byte[] REFERENCE = ("{" + FILE_ID + ": ").getBytes(UTF_8);

  /** Numbers the objects that references lead to. */
  public interface Numbers {
    /** The number of {@code target}, which a field of {@code holder} refers to, or 0 for null. */
    long of(Object target, Object holder, String field);
  }

  private final TextBuffer out;

  /** The names that were written lately, and their spellings, by the low bits of their hashes. */
  private final String[] names = new String[256];

  private final byte[][] spellings = new byte[names.length][];

  private final Numbers ids;
  private Object holder = this;
  private String field = "";
  private int documentStart;

  public YamlWriter(Numbers ids, int expectedSize) {
    this.out = new TextBuffer(expectedSize).append(PREAMBLE);
    this.ids = ids;
  }

  public void document(int classId, String title, long id, Object holder, List<Field> fields) {
    this.holder = holder;
    documentStart = out.size();
    out.append(HEADER).append(classId).append(' ').append('&').append(id).append('\n');
    name(title, false);
    out.append('\n');
    for (Field each : fields) {
      field = each.name();
      out.indent(2);
      blockField(each, false, 2);
    }
  }

  /** Puts comments into the document that was written last. */
  public void addToDocument(@Nullable Comments comments) {
    if (comments != null) {
      out.append(comments.addTo(out.takeFrom(documentStart)));
    }
  }

  public void comment(String line) {
    out.append(line).append('\n');
  }

  public byte[] toBytes() {
    return out.toBytes();
  }

  private void blockField(Field field, boolean alone, int indent) {
    name(field.name(), alone);
    Node value = field.value();
    if (isBlock(value)) {
      // As in Unity's files, a list is not indented below its name.
      int inner = value instanceof Node.Sequence ? indent : indent + 2;
      out.append('\n').indent(inner);
      block(value, inner);
    } else if (value instanceof Node.Scalar scalar && isAbsent(scalar)) {
      out.append('\n');
    } else {
      out.append(' ');
      block(value, indent);
    }
  }

  /** Writes a value to the end of its last line. The first line is indented already. */
  private void block(Node node, int indent) {
    if (!isBlock(node)) {
      inline(node, false);
      out.append('\n');
    } else if (node instanceof Node.Sequence sequence) {
      int before = 0;
      for (Node item : sequence.items()) {
        out.indent(before);
        out.append('-').append(' ');
        block(item, indent + 2);
        before = indent;
      }
    } else if (node instanceof Node.Mapping mapping) {
      for (int i = 0; i < mapping.fields().size(); i++) {
        out.indent(i == 0 ? 0 : indent);
        blockField(mapping.fields().get(i), mapping.fields().size() == 1, indent);
      }
    }
  }

  private void inline(Node node, boolean inFlow) {
    if (node instanceof Node.Scalar scalar) {
      String text = isAbsent(scalar) ? "null" : scalar.text();
      // A dash alone is the only ASCII word that cannot stay plain.
      if (scalar.quotes() != Quotes.NONE || text.equals("-") || !out.appendIfWords(text)) {
        out.append(Strings.spell(text, scalar.quotes(), inFlow));
      }
    } else if (node instanceof Node.Ref ref) {
      long id = ref.target() == null ? 0 : ids.of(ref.target(), holder, field);
      out.append(REFERENCE).append(id).append('}');
    } else if (node instanceof Node.Sequence sequence) {
      out.append('[');
      boolean first = true;
      for (Node item : sequence.items()) {
        separate(first);
        inline(item, true);
        first = false;
      }
      out.append(']');
    } else if (node instanceof Node.Mapping mapping) {
      out.append('{');
      for (int i = 0; i < mapping.fields().size(); i++) {
        separate(i == 0);
        name(mapping.fields().get(i).name(), mapping.fields().size() == 1);
        out.append(' ');
        inline(mapping.fields().get(i).value(), true);
      }
      out.append('}');
    }
  }

  private void separate(boolean first) {
    if (!first) {
      out.append(',').append(' ');
    }
  }

  private void name(String name, boolean alone) {
    if (alone && name.equals(FILE_ID)) {
      // Unquoted, a value whose only field is called fileID would be a reference.
      out.append('"' + FILE_ID + "\":");
      return;
    }
    int place = name.hashCode() & (names.length - 1);
    if (!name.equals(names[place])) {
      names[place] = name;
      spellings[place] = (Strings.spell(name) + ':').getBytes(UTF_8);
    }
    out.append(spellings[place]);
  }

  private static boolean isAbsent(Node.Scalar scalar) {
    return scalar.quotes() == Quotes.NONE && scalar.text().isEmpty();
  }

  private static boolean isBlock(Node node) {
    return (node instanceof Node.Sequence list && !list.flow() && !list.items().isEmpty())
        || (node instanceof Node.Mapping map && !map.flow() && !map.fields().isEmpty());
  }
}
