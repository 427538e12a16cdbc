package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Node.Quotes;
import java.util.List;

/** Writes documents in the layout of Unity's text format, with no scalar on more than one line. */
public final class YamlWriter {
  public static final String PREAMBLE = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  static final String FILE_ID = "fileID";

  /** Numbers the objects that references lead to. */
  public interface Numbers {
    /** The number of {@code target}, which a field of {@code holder} refers to, or 0 for null. */
    long of(Object target, Object holder, String field);
  }

  private final StringBuilder out = new StringBuilder(PREAMBLE);
  private final Numbers ids;
  private Object holder = this;
  private String field = "";

  public YamlWriter(Numbers ids) {
    this.ids = ids;
  }

  public void document(int classId, String title, long id, Object holder, List<Field> fields) {
    this.holder = holder;
    out.append("--- !u!").append(classId).append(" &").append(id).append('\n');
    out.append(title).append(":\n");
    for (Field each : fields) {
      field = each.name();
      out.append("  ");
      blockField(each, false, 2);
    }
  }

  public String text() {
    return out.toString();
  }

  private void blockField(Field field, boolean alone, int indent) {
    name(field.name(), alone);
    Node value = field.value();
    if (isBlock(value)) {
      // As in Unity's files, a list is not indented below its name.
      int inner = value instanceof Node.Sequence ? indent : indent + 2;
      indent(out.append('\n'), inner);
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
        indent(out, before);
        out.append("- ");
        block(item, indent + 2);
        before = indent;
      }
    } else if (node instanceof Node.Mapping mapping) {
      for (int i = 0; i < mapping.fields().size(); i++) {
        indent(out, i == 0 ? 0 : indent);
        blockField(mapping.fields().get(i), mapping.fields().size() == 1, indent);
      }
    }
  }

  private void inline(Node node, boolean inFlow) {
    if (node instanceof Node.Scalar scalar) {
      Strings.append(out, isAbsent(scalar) ? "null" : scalar.text(), scalar.quotes(), inFlow);
    } else if (node instanceof Node.Ref ref) {
      long id = ref.target() == null ? 0 : ids.of(ref.target(), holder, field);
      out.append("{" + FILE_ID + ": ").append(id).append('}');
    } else if (node instanceof Node.Sequence sequence) {
      out.append('[');
      String before = "";
      for (Node item : sequence.items()) {
        out.append(before);
        inline(item, true);
        before = ", ";
      }
      out.append(']');
    } else if (node instanceof Node.Mapping mapping) {
      out.append('{');
      for (int i = 0; i < mapping.fields().size(); i++) {
        out.append(i == 0 ? "" : ", ");
        name(mapping.fields().get(i).name(), mapping.fields().size() == 1);
        out.append(' ');
        inline(mapping.fields().get(i).value(), true);
      }
      out.append('}');
    }
  }

  private void name(String name, boolean alone) {
    // Unquoted, a value whose only field is called fileID would be a reference.
    if ((alone && name.equals(FILE_ID)) || Strings.needsQuotes(name)) {
      Strings.append(out, name, Quotes.DOUBLE, true);
    } else {
      out.append(name);
    }
    out.append(':');
  }

  private static void indent(StringBuilder out, int columns) {
    for (int i = 0; i < columns; i++) {
      out.append(' ');
    }
  }

  private static boolean isAbsent(Node.Scalar scalar) {
    return scalar.quotes() == Quotes.NONE && scalar.text().isEmpty();
  }

  private static boolean isBlock(Node node) {
    return (node instanceof Node.Sequence list && !list.flow() && !list.items().isEmpty())
        || (node instanceof Node.Mapping map && !map.flow() && !map.fields().isEmpty());
  }
}
