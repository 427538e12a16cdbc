package dev.scenelink.canonicalizer.internal.objects;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.value.Value;
import dev.scenelink.canonicalizer.internal.value.ValueParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object's index among its siblings, as Unity wrote it before 2022: a field of a transform, and
 * an override of a prefab instance.
 */
public final class RootOrder {
  public static final String NAME = "m_RootOrder";
  public static final long ABSENT = ScannedDocuments.NO_ROOT_ORDER;

  private static final byte[] OVERRIDE = Bytes.ascii("propertyPath: " + NAME);

  private RootOrder() {}

  public static long of(ScannedDocuments documents, int document) {
    if (!documents.isInstance(document)) {
      return documents.rootOrder[document];
    }
    byte[] text = documents.text;
    int end = documents.start[document + 1];
    int body = Bytes.lineEnd(text, documents.start[document]) + 1;
    int valueLine = 0;
    for (int line = body; line < end; ) {
      int first = Bytes.skipSpaces(text, line);
      line = Bytes.lineEnd(text, first) + 1;
      if (Bytes.startsWith(text, first, OVERRIDE)) {
        if (valueLine != 0) {
          return number(Overrides.ofRoot(ValueParser.parse(text, body, end), NAME), "value");
        }
        valueLine = Math.min(line, end - 1);
      }
    }
    if (valueLine == 0) {
      return ABSENT;
    }
    int first = Bytes.skipSpaces(text, valueLine);
    return number(ValueParser.parse(text, first, Math.min(end, Bytes.lineEnd(text, first))), null);
  }

  private static long number(@Nullable Value value, @Nullable String field) {
    try {
      return value == null
          ? ABSENT
          : Integer.parseInt(field == null ? value.string() : value.string(field));
    } catch (NumberFormatException e) {
      return ABSENT;
    }
  }

  /** Returns the body of a transform or an instance that has a root order, with another one. */
  public static Value with(Value body, long order) {
    Value modification = body.field("m_Modification");
    Value override = Overrides.ofRoot(body, NAME);
    Value list = modification == null ? null : modification.field(Overrides.LIST);
    if (modification == null || list == null || override == null) {
      return body.field(NAME) == null ? body : body.with(Value.of(NAME + ": " + order));
    }
    List<Value> overrides = new ArrayList<>(list.children());
    overrides.set(overrides.indexOf(override), override.with(Value.of("value: " + order)));
    return body.with(modification.with(list.withChildren(overrides)));
  }
}
