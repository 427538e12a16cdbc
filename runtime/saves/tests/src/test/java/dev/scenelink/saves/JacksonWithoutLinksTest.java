package dev.scenelink.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonManagedReference;
import com.fasterxml.jackson.annotation.JsonMerge;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.scenelink.saves.Model.Item;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Classes that no holder could be, which Jackson must treat as it does without SceneLink. */
class JacksonWithoutLinksTest {
  record Point(int x, int y) {}

  static class OwnName {
    public String sceneLink = "castle";
  }

  public static class Outer {
    public Inner inner = new Inner();

    @SuppressWarnings("ClassCanBeStatic")
    public class Inner {
      public int depth = 2;
    }
  }

  static class Open {
    private final Map<String, Object> rest =
        new TreeMap<>(Map.of("a", List.of(Map.of("sceneLink", 1))));

    @JsonAnyGetter
    Map<String, Object> rest() {
      return rest;
    }

    @JsonAnySetter
    void add(String name, Object value) {
      rest.put(name, value);
    }
  }

  record Name(String text) {
    @JsonValue
    String value() {
      return text;
    }

    @JsonCreator
    static Name of(String text) {
      return new Name(text);
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
  @JsonSubTypes({@JsonSubTypes.Type(Circle.class), @JsonSubTypes.Type(Square.class)})
  interface Shape {}

  record Circle(Point centre, int radius) implements Shape {}

  record Square(Point centre, int side) implements Shape {}

  static class Parent {
    @JsonManagedReference public List<Child> children = new ArrayList<>(List.of(new Child()));
  }

  static class Child {
    @JsonBackReference public Parent parent;
    public int age = 4;
  }

  @JsonIgnoreProperties(value = "skipped", allowGetters = true)
  static class Mixed {
    public Point skipped = new Point(8, 9);
    public List<Shape> shapes = List.of(new Circle(new Point(1, 2), 3), new Square(null, 4));
    public AtomicReference<Point> maybe = new AtomicReference<>(new Point(5, 6));
    public Map<Name, JsonNode> byName =
        Map.of(new Name("Ada"), JsonNodeFactory.instance.objectNode().put("sceneLink", 1));
    @JsonMerge public Item merged = new Item();
    public byte[] bytes = {1, 2};
  }

  static Stream<Object> values() {
    return Stream.of(
        new Point(1, 2),
        new OwnName(),
        new Outer(),
        new Open(),
        new Name("Ada"),
        new Parent(),
        new Mixed());
  }

  private final ObjectMapper plain = new ObjectMapper();
  private final ObjectMapper linked = Format.mapper(new Run().links);

  @ParameterizedTest
  @MethodSource("values")
  void itIsWrittenAndReadAsEver(Object value) throws IOException {
    String text = plain.writeValueAsString(value);
    String changed = text.replace("castle", "keep").replaceAll("\\d\\b", "7");

    assertThat(linked.writeValueAsString(value)).isEqualTo(text);
    assertThat(plain.writeValueAsString(linked.readValue(changed, value.getClass())))
        .isEqualTo(plain.writeValueAsString(plain.readValue(changed, value.getClass())));
  }

  @Test
  void anUnknownMemberIsReportedAsEver() {
    String text = "{\"colour\": 1}";

    assertThat(assertThrows(IOException.class, () -> linked.readValue(text, Item.class)))
        .hasMessageThat()
        .isEqualTo(
            assertThrows(IOException.class, () -> plain.readValue(text, Item.class)).getMessage());
  }
}
