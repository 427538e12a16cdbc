package dev.scenelink.check.internal.classes;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes values of a JSON text, in the text's own layout, and keeps every other character. */
public final class JsonEdits {
  private static final Pattern FIRST_INDENT = Pattern.compile("(\r?\n)([ \t]*)");

  private record Splice(int start, int end, String text) {}

  private final String text;

  /** Both are empty for a text of one line. */
  private final String newline;

  private final String step;
  private final Map<Node, @Nullable Object> replaced = new LinkedHashMap<>();
  private final Map<Node, List<Object>> newItems = new LinkedHashMap<>();
  private final Map<Node, Map<String, @Nullable Object>> newMembers = new LinkedHashMap<>();

  public JsonEdits(String text) {
    this.text = text;
    Matcher first = FIRST_INDENT.matcher(text.strip());
    boolean hasLines = first.find();
    this.newline = hasLines ? first.group(1) : "";
    this.step = hasLines ? first.group(2) : "";
  }

  /** An object, from its keys and values in turn. */
  public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  /** Gives a member a value, and returns whether it had another. */
  public boolean set(Node object, String key, @Nullable Object value) {
    Node old = object.get(key);
    if (old == null) {
      newMembers.computeIfAbsent(object, any -> new LinkedHashMap<>()).put(key, value);
    } else if (same(old.plain(), value)) {
      return false;
    } else {
      replaced.put(old, value);
    }
    return true;
  }

  /** Adds to the end of an array, which is made if it is absent. */
  public void append(Node object, String key, Object item) {
    Node array = object.get(key);
    if (array != null) {
      newItems.computeIfAbsent(array, any -> new ArrayList<>()).add(item);
      return;
    }
    List<Object> items = new ArrayList<>();
    if (newMembers.getOrDefault(object, Map.of()).get(key) instanceof List<?> earlier) {
      items.addAll(earlier);
    }
    items.add(item);
    set(object, key, items);
  }

  /** An editor may write 2.0 as 2, and members in another order. */
  private static boolean same(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Number x && b instanceof Number y) {
      return x.doubleValue() == y.doubleValue();
    } else if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
      return x.keySet().equals(y.keySet())
          && x.keySet().stream().allMatch(key -> same(x.get(key), y.get(key)));
    } else if (a instanceof List<?> x && b instanceof List<?> y) {
      return x.size() == y.size()
          && IntStream.range(0, x.size()).allMatch(i -> same(x.get(i), y.get(i)));
    }
    return a == null ? b == null : a.equals(b);
  }

  public String result() {
    List<Splice> splices = new ArrayList<>();
    replaced.forEach(
        (node, value) ->
            splices.add(new Splice(node.start, node.end(), write(value, indentAt(node.start)))));
    newItems.forEach((array, items) -> splices.add(extend(array, items)));
    newMembers.forEach((object, members) -> splices.add(extend(object, members)));
    splices.sort(Comparator.comparingInt(Splice::start));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Splice splice : splices) {
      result.append(text, done, splice.start).append(splice.text);
      done = splice.end;
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Only inserts, after the last thing that the array or object holds. */
  private Splice extend(Node container, Object additions) {
    int close = container.end() - 1;
    int at = close;
    while (Character.isWhitespace(text.charAt(at - 1))) {
      at--;
    }
    String indent = indentAt(container.start);
    boolean isEmpty = at == container.start + 1;
    String added = contents(additions, indent + step);
    String ending = isEmpty && at == close ? newline + indent : "";
    return new Splice(at, at, (isEmpty ? "" : ",") + added + ending);
  }

  private String indentAt(int offset) {
    int start = text.lastIndexOf('\n', offset) + 1;
    int end = start;
    while (!newline.isEmpty() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return text.substring(start, end);
  }

  private String write(@Nullable Object value, String indent) {
    if (value instanceof String string) {
      return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(string)) + '"';
    } else if (!(value instanceof Map || value instanceof List)) {
      return String.valueOf(value);
    }
    String contents = contents(value, indent + step);
    String inner = contents.isEmpty() ? "" : contents + newline + indent;
    return value instanceof Map ? "{" + inner + "}" : "[" + inner + "]";
  }

  private String contents(Object container, String indent) {
    List<String> lines = new ArrayList<>();
    String colon = newline.isEmpty() ? ":" : ": ";
    if (container instanceof Map<?, ?> members) {
      members.forEach(
          (key, value) ->
              lines.add(newline + indent + write(key, "") + colon + write(value, indent)));
    } else {
      ((List<?>) container).forEach(item -> lines.add(newline + indent + write(item, indent)));
    }
    return String.join(",", lines);
  }
}
