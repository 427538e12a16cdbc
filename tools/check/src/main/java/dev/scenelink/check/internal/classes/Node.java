package dev.scenelink.check.internal.classes;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and its place in the text. What is missing or of the wrong kind is refused with a
 * {@link LevelException}.
 */
public final class Node {
  private static final JsonFactory JSON = new JsonFactory();

  public final int line;

  /** The offset of its first character. */
  public final int start;

  private final String file;
  private final JsonToken kind;
  private final Map<String, Node> members;
  private final List<Node> items;
  private @Nullable Object scalar;
  private int end;

  private Node(String file, JsonParser parser) {
    this.file = file;
    this.kind = parser.currentToken();
    this.members = kind == JsonToken.START_OBJECT ? new LinkedHashMap<>() : Collections.emptyMap();
    this.items = kind == JsonToken.START_ARRAY ? new ArrayList<>() : List.of();
    this.line = parser.currentTokenLocation().getLineNr();
    this.start = (int) parser.currentTokenLocation().getCharOffset();
  }

  /** Reads an object, and leaves out its members of these names. */
  public static Node parse(String file, String text, Set<String> skipped) throws IOException {
    char[] chars = text.toCharArray();
    if (text.startsWith("\uFEFF")) {
      chars[0] = ' ';
    }
    try (JsonParser parser = JSON.createParser(chars)) {
      Node root = parser.nextToken() == JsonToken.START_OBJECT ? read(file, parser, skipped) : null;
      if (root == null || parser.nextToken() != null) {
        throw damaged(file, parser.currentLocation().getLineNr(), "it is not one JSON object");
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw damaged(file, at == null ? 0 : Math.max(0, at.getLineNr()), "its JSON is malformed");
    }
  }

  private static Node read(String file, JsonParser parser, Set<String> skipped) throws IOException {
    Node node = new Node(file, parser);
    switch (node.kind) {
      case START_OBJECT -> {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
          String key = parser.currentName();
          parser.nextToken();
          if (skipped.contains(key)) {
            parser.skipChildren();
          } else if (node.members.put(key, read(file, parser, Set.of())) != null) {
            throw node.damaged("\"" + key + "\" is there twice");
          }
        }
      }
      case START_ARRAY -> {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          node.items.add(read(file, parser, Set.of()));
        }
      }
      case VALUE_STRING -> node.scalar = parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> node.scalar = parser.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> node.scalar = parser.getBooleanValue();
      default -> {}
    }
    node.end = (int) parser.currentLocation().getCharOffset();
    return node;
  }

  /** The offset after its last character. */
  public int end() {
    return end;
  }

  public @Nullable Node get(String key) {
    return members.get(key);
  }

  /** Those of an object, and otherwise none. */
  public Map<String, Node> members() {
    return members;
  }

  /** Those of an array, and otherwise none. */
  public List<Node> items() {
    return items;
  }

  /** The value as maps, lists, texts, numbers and flags. */
  public @Nullable Object plain() {
    if (kind == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> plain = new LinkedHashMap<>();
      members.forEach((key, member) -> plain.put(key, member.plain()));
      return plain;
    }
    return kind == JsonToken.START_ARRAY ? items.stream().map(Node::plain).toList() : scalar;
  }

  public @Nullable Object plain(String key) {
    Node member = get(key);
    return member == null ? null : member.plain();
  }

  public boolean is(String key, Object value) {
    return value.equals(plain(key));
  }

  public String text(String key) {
    if (plain(key) instanceof String text) {
      return text;
    }
    throw damaged("\"" + key + "\" should be a text");
  }

  public String text(String key, String fallback) {
    return plain(key) == null ? fallback : text(key);
  }

  public long whole(String key) {
    if (plain(key) instanceof Number number) {
      return number.longValue();
    }
    throw damaged("\"" + key + "\" should be a number");
  }

  public long whole(String key, long fallback) {
    return plain(key) == null ? fallback : whole(key);
  }

  public Node object(String key) {
    Node member = get(key);
    if (member == null || member.kind != JsonToken.START_OBJECT) {
      throw damaged("\"" + key + "\" should be an object");
    }
    return member;
  }

  /** An array of objects, which is empty if the member is absent. */
  public List<Node> objects(String key) {
    return array(key, JsonToken.START_OBJECT, "objects");
  }

  /** An array of texts, which is empty if the member is absent. */
  public List<String> texts(String key) {
    return array(key, JsonToken.VALUE_STRING, "texts").stream()
        .map(item -> String.valueOf(item.scalar))
        .toList();
  }

  private List<Node> array(String key, JsonToken of, String what) {
    Node array = get(key);
    if (array == null) {
      return List.of();
    } else if (array.kind != JsonToken.START_ARRAY
        || array.items.stream().anyMatch(item -> item.kind != of)) {
      throw array.damaged("\"" + key + "\" should be an array of " + what);
    }
    return array.items;
  }

  public LevelException refusal(String reason) {
    return new LevelException(file, line, reason);
  }

  public LevelException damaged(String what) {
    return damaged(file, line, what);
  }

  private static LevelException damaged(String file, int line, String what) {
    return new LevelException(
        file, line, "This file is damaged: " + what + ". Restore it, or have it written again.");
  }
}
