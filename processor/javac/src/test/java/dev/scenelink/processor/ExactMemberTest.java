package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.processor.testing.Javac;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Generated code calls the very member that the rules found. Each wrong overload throws a checked
 * exception, so code that chose it would not compile.
 */
class ExactMemberTest {
  @Test
  void aPrimitivesSetterIsChosenOverOverloadsForItsBox() {
    StringBuilder members = new StringBuilder();
    for (String type :
        List.of("boolean", "byte", "short", "char", "int", "long", "float", "double")) {
      members.append(
          """
          private %1$s my%1$s;
          %1$s getMy%1$s() { return my%1$s; }
          void setMy%1$s(%1$s value) {}
          void setMy%1$s(Object value) throws Exception {}
          """
              .formatted(type));
    }

    assertCompiles(
        "@SceneComponent(\"door\") class Door {"
            + members
            + """
            void setMyint(Number value) throws Exception {}
            void setMylong(Long value) throws Exception {}
            private Integer boxed;
            Integer getBoxed() { return boxed; }
            void setBoxed(Integer value) {}
            void setBoxed(int value) throws Exception {}
            record Size(int width, Integer height) {
              Size(Integer width, Integer height) throws Exception { this(0, height); }
              Size(int width, int height) throws Exception { this(width, Integer.valueOf(height)); }
            }
            Size size;
            }
            """);
  }

  @Test
  void aGenericSetterIsChosenOverAnOverloadForTheActualType() {
    assertCompiles(
        """
        package base;
        public class Base<T> {
          int hidden;
          private T item;
          public T getItem() { return item; }
          public void setItem(T item) {}
          public void setItem(CharSequence item) throws Exception {}
        }
        """,
        "@SceneComponent(\"door\") class Door extends base.Base<String> {}",
        """
        class Box<U> extends base.Base<String> {
          @CrossSceneReference @Override public String getItem() { return null; }
        }
        """);
  }

  @Test
  void anAnnotatedAccessorIsChosenOverOneWithTheUsualName() {
    Compiled model =
        Compiled.from(
            """
            class Lever {
              private String held;
              @CrossSceneReference String door() { return held; }
              @CrossSceneReference void door(String door) { held = door; }
              String getDoor() { return "the wrong getter"; }
              void setDoor(String door) { held = "the wrong setter"; }
            }
            """);
    Object lever = model.create("game.Lever");

    model.set("game.Lever#door", lever, "gate");

    assertWithMessage("door").that(model.get("game.Lever#door", lever)).isEqualTo("gate");
  }

  @Test
  void aProxyIsCalledThroughItsInterface() {
    assertCompiles(
        """
        @CrossSceneProxy("map") class Doors implements CrossSceneReferenceProxy<List<String>, List<String>, String, String> {
          public List<String> acquire(List<String> holder) { return holder; }
          public Iterable<String> targets(List<String> list) { return list; }
          public String route(List<String> list, String key) { return key; }
          public String passthrough(List<String> list, String key) { return key; }
          public void set(List<String> list, String key, String value) {}
          public void set(List<Integer> list, CharSequence key, String value) throws Exception {}
        }
        """);
  }

  @Test
  void lombokPromisesNoSetterBesideAnOverload() {
    Compilation compilation =
        Javac.compile(
            Stream.concat(Javac.WITH_SCENES.stream(), Stream.of("-proc:only")).toList(),
            "package lombok; public @interface Data {}",
            "package lombok.experimental; public @interface Tolerate {}",
            """
            @lombok.Data @SceneComponent("door") class Door {
              private int health; // here
              void setHealth(Number percent) {}
              private int width;
              @lombok.experimental.Tolerate void setWidth(Number metres) {}
            }
            """);

    assertThat(compilation).hadErrorCount(1);
    Javac.assertReported(compilation, Problem.UNREACHABLE_FIELD, "game.Door.health");
  }

  private static void assertCompiles(String... sources) {
    assertThat(Javac.compile(Javac.WITH_SCENES, sources)).succeededWithoutWarnings();
  }
}
