package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.processor.internal.model.Contract;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.LinkField;
import dev.scenelink.runtime.generated.LinkField.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessorTest {
  private static final Compiled MODEL =
      Compiled.from(
          """
          package lib;
          public class Base {
            @dev.scenelink.annotations.CrossSceneReference String door;
            @Override public String toString() { return "base " + door; }
          }
          """,
          """
          class Lever extends lib.Base {
            @WeakClassReference String door;
            @CrossSceneReference(formerly = {"bulb", "light"}) CharSequence lamp;
            @CrossSceneReference String[] row;
            @CrossSceneReference List<? extends Number> list;
            @CrossSceneReference int entity = -1;
            @Override public String toString() { return super.toString() + ", lever " + door; }
          }
          """,
          """
          class Shy {
            private final Map<String, String> slots = new TreeMap<>();
            @CrossSceneReference private String hidden;
            String getHidden() { return slots.get("hidden"); }
            void setHidden(String value) { slots.put("hidden", value); }
            void setHidden(Object value) { throw new AssertionError("the wrong overload"); }

            @CrossSceneReference private String fluent;
            String fluent() { return slots.get("fluent"); }
            Shy fluent(String value) { slots.put("fluent", value); return this; }

            @CrossSceneReference String getByGetter() { return slots.get("byGetter"); }
            void setByGetter(String value) { slots.put("byGetter", value); }

            String getURL() { return slots.get("URL"); }
            @CrossSceneReference void setURL(String value) { slots.put("URL", value); }

            @CrossSceneReference String getBoth() { return slots.get("both"); }
            @CrossSceneReference void setBoth(String value) { slots.put("both", value); }

            @Override public String toString() { return slots.toString(); }
          }
          """,
          "@WeakClassReference class Weak { @CrossSceneReference String a, b; }");

  private final Object lever = MODEL.create("game.Lever");

  @Test
  void aFieldIsSetReadAndCleared() {
    MODEL.set("game.Lever#lamp", lever, "on");
    assertThat(MODEL.get("game.Lever#lamp", lever)).isEqualTo("on");

    MODEL.set("game.Lever#lamp", lever, null);
    assertThat(MODEL.get("game.Lever#lamp", lever)).isNull();
  }

  @Test
  void aHiddenFieldOfAnotherPackageIsReachedThroughItsOwnClass() {
    MODEL.set("lib.Base#door", lever, "front");
    MODEL.set("game.Lever#door", lever, "back");

    assertThat(lever.toString()).isEqualTo("base front, lever back");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden", "fluent", "byGetter", "URL", "both"})
  void aPrivateFieldOrAPropertyGoesThroughItsAccessors(String name) {
    Object shy = MODEL.create("game.Shy");

    MODEL.set("game.Shy#" + name, shy, "door");

    assertThat(shy.toString()).isEqualTo("{" + name + "=door}");
    assertThat(MODEL.get("game.Shy#" + name, shy)).isEqualTo("door");
    assertThat(MODEL.field("game.Shy#" + name).isProperty()).isTrue();
  }

  @Test
  void aFieldAndItsAccessorsAreOneLinkEvenIfTheyLookLikeAnAcronym() {
    Compiled model =
        Compiled.from(
            """
            class Axes {
              @CrossSceneReference private String xAxis;
              @CrossSceneReference String getXAxis() { return xAxis; }
              void setXAxis(String axis) { xAxis = axis; }

              private String yAxis;
              String getYAxis() { return yAxis; }
              @CrossSceneReference void setYAxis(String axis) { yAxis = axis; }
            }
            """);

    assertThat(model.fields.get("game.Axes").stream().map(LinkField::name))
        .containsExactly("xAxis", "yAxis");
  }

  @Test
  void arraysListsAndHandlesPassWhole() {
    Object[] row = MODEL.field("game.Lever#row").newArray(2);
    List<Integer> list = List.of(1);

    MODEL.set("game.Lever#row", lever, row);
    MODEL.set("game.Lever#list", lever, list);
    MODEL.set("game.Lever#entity", lever, 0);

    assertThat(MODEL.get("game.Lever#row", lever)).isSameInstanceAs(row);
    assertThat(MODEL.get("game.Lever#list", lever)).isSameInstanceAs(list);
    assertThat(MODEL.get("game.Lever#entity", lever)).isEqualTo(0);
  }

  @Test
  void fieldsAreDescribedInTheOrderOfTheSource() {
    List<LinkField> fields = MODEL.fields.get("game.Lever");

    assertThat(fields.stream().map(LinkField::shape))
        .containsExactly(Shape.SINGLE, Shape.SINGLE, Shape.ARRAY, Shape.LIST, Shape.HANDLE)
        .inOrder();
    assertThat(fields.stream().map(LinkField::targetType))
        .containsExactly(String.class, CharSequence.class, String.class, Number.class, Object.class)
        .inOrder();
    assertThat(MODEL.field("game.Lever#lamp").formerNames()).containsExactly("bulb", "light");
  }

  @Test
  void aLinkIsOptionalIfAnyOfItsMembersSaysSo() {
    Compiled model =
        Compiled.from(
            """
            class Missile {
              @CrossSceneReference(optional = true) @Formerly("victim") Object prey;
              @CrossSceneReference(optional = false) Object owner;
              @CrossSceneReference private Object[] decoys;
              Object[] getDecoys() { return decoys; }
              @CrossSceneReference(optional = true) void setDecoys(Object[] decoys) {}
            }
            """);

    assertThat(model.field("game.Missile#prey").isOptional()).isTrue();
    assertThat(model.field("game.Missile#prey").formerNames()).containsExactly("victim");
    assertThat(model.field("game.Missile#owner").isOptional()).isFalse();
    assertThat(model.field("game.Missile#decoys").isOptional()).isTrue();
  }

  @Test
  void weaknessComesFromTheFieldOrItsClass() {
    assertThat(MODEL.field("game.Lever#door").isWeak()).isTrue();
    assertThat(MODEL.field("game.Lever#lamp").isWeak()).isFalse();
    assertThat(MODEL.fields.get("game.Weak").stream().map(LinkField::isWeak))
        .containsExactly(true, true);
  }

  @Test
  void aValueOfTheWrongTypeNamesClassFieldAndTypes() {
    assertThat(assertThrows(LinkException.class, () -> MODEL.set("game.Lever#lamp", lever, 5)))
        .hasMessageThat()
        .contains("game.Lever.lamp holds java.lang.CharSequence and was given java.lang.Integer");
    assertThrows(LinkException.class, () -> MODEL.set("game.Lever#row", lever, new Object[0]));
    assertThrows(LinkException.class, () -> MODEL.set("game.Lever#entity", lever, null));
  }

  @Test
  void anUnknownHashOrAStrangeHolderIsNamed() {
    int hash = MODEL.classHashes.get("game.Lever");

    assertThat(assertThrows(LinkException.class, () -> MODEL.entry.get(hash, 0x12, lever, null)))
        .hasMessageThat()
        .contains("game.Lever has no link field with hash 0x12");
    assertThat(assertThrows(LinkException.class, () -> MODEL.entry.get(0x34, 0, lever, null)))
        .hasMessageThat()
        .contains("game.Links has no class with hash 0x34");
    assertThat(assertThrows(LinkException.class, () -> MODEL.get("game.Lever#lamp", "text")))
        .hasMessageThat()
        .contains("game.Lever was given java.lang.String");
  }

  @Test
  void genericRawAndDeprecatedMembersCompileWithoutWarnings() {
    Compiled model =
        Compiled.from(
            "package lib; @Deprecated public class Old {}",
            """
            @Deprecated @SuppressWarnings("rawtypes")
            class Box<T extends Number & Comparable<T>> {
              @CrossSceneReference T one;
              @CrossSceneReference T[] row;
              @CrossSceneReference List raw;
              @CrossSceneReference List<?> any;
              @CrossSceneReference List<? super Integer> sink;
              @CrossSceneReference Comparable<T> other;
              @CrossSceneReference Object object;
              @CrossSceneReference lib.Old old;
              @CrossSceneReference private List<T> list;
              @Deprecated List<T> getList() { return list; }
              @Deprecated void setList(List<T> list) { this.list = list; }
              class Lid { @CrossSceneReference T hinge; }
            }
            class Auxiliary { @CrossSceneReference Auxiliary next; }
            """);

    assertThat(model.fields.keySet()).containsExactly("game.Box", "game.Box$Lid", "game.Auxiliary");
    assertThat(model.field("game.Box#one").targetType()).isEqualTo(Number.class);
    assertThat(model.field("game.Box#sink").targetType()).isEqualTo(Integer.class);
  }

  @Test
  void namesThatClashWithEachOtherOrWithGeneratedCodeStayApart() {
    String link = " @dev.scenelink.annotations.CrossSceneReference ";
    Compiled model =
        Compiled.from(
            "class Outer { static class Inner { @CrossSceneReference Object slot1a, slot2B; } }",
            "class Outer_Inner { @CrossSceneReference Object value, holder, target, tür, a$b; }",
            "package other; class Outer_Inner {" + link + "Object a; }",
            "package odd; class Errors {" + link + "Object o;" + link + "List<String> l; }",
            "package odd; class Object {}",
            "package odd; class String {}",
            "package odd; class List<T> {}");

    assertThat(model.fields.keySet())
        .containsExactly("game.Outer$Inner", "game.Outer_Inner", "other.Outer_Inner", "odd.Errors");

    assertThat(model.field("odd.Errors#o").targetType().getName()).isEqualTo("odd.Object");
  }

  @Test
  void hashesAreTheFnv1aThatTheContractPromises() {
    assertThat(MODEL.field("game.Weak#a").hash()).isEqualTo(0xe40c292c);
    assertThat(Contract.hash("foobar")).isEqualTo(0xbf9cf968);
    assertThat(MODEL.classHashes.get("game.Weak")).isEqualTo(Contract.hash("game.Weak"));
  }
}
