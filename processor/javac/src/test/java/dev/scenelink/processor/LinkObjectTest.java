package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.processor.testing.Javac;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.LinkField;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkObjectTest {
  private static final String LINK = "package dev.scenelink.runtime; public final class Link<T> {}";
  private static final Compiled MODEL =
      Compiled.from(
          LINK,
          """
          class Lever {
            @CrossSceneReference Link<String> door;
            @CrossSceneReference List<Link<? extends Number>> lamps;
            @CrossSceneReference Link<?> any;
            @CrossSceneReference final Link<String> fixed = new Link<>();
            @CrossSceneReference private final List<Link<String>> shy = new ArrayList<>();
            @CrossSceneReference String plain;
            List<Link<String>> getShy() { return shy; }
          }
          """);

  private final Object lever = MODEL.create("game.Lever");

  @Test
  void itIsDescribedByItsTarget() {
    assertThat(MODEL.fields.get("game.Lever").stream().map(LinkObjectTest::describe))
        .containsExactly(
            "SINGLE String link",
            "LIST Number link",
            "SINGLE Object link",
            "SINGLE String link final",
            "LIST String link final",
            "SINGLE String")
        .inOrder();
  }

  private static String describe(LinkField field) {
    return field.shape()
        + " "
        + field.targetType().getSimpleName()
        + (field.isLink() ? " link" : "")
        + (field.isFinal() ? " final" : "");
  }

  @Test
  void theLinkOrTheListMovesAsAWhole() {
    Object link = MODEL.get("game.Lever#fixed", lever);
    List<Object> list = List.of(link);

    MODEL.set("game.Lever#door", lever, link);
    MODEL.set("game.Lever#lamps", lever, list);

    assertThat(MODEL.get("game.Lever#door", lever)).isSameInstanceAs(link);
    assertThat(MODEL.get("game.Lever#lamps", lever)).isSameInstanceAs(list);
    assertThrows(LinkException.class, () -> MODEL.set("game.Lever#door", lever, "a target"));
  }

  @Test
  void aFinalOneIsReadAndNeverAssigned() {
    assertThat(MODEL.get("game.Lever#shy", lever)).isEqualTo(List.of());
    assertThat(
            assertThrows(LinkException.class, () -> MODEL.set("game.Lever#shy", lever, List.of())))
        .hasMessageThat()
        .contains("game.Lever.shy is final");
  }

  @Test
  void anArrayOfThemIsRefused() {
    assertRefused(Problem.LINK_ARRAY, "Use a java.util.List", "Link<String>[]");
  }

  @Test
  void aRawOneIsRefused() {
    assertRefused(Problem.RAW_LINK, "Link<Door>", "Link");
    assertRefused(Problem.RAW_LINK, "Link<Door>", "List<Link>");
  }

  @Test
  void oneThatLeadsToALinkOrAListIsRefused() {
    assertRefused(Problem.LINK_TYPE, "cannot hold a link", "Link<Link<String>>");
    assertRefused(Problem.LINK_TYPE, "cannot hold a link", "Link<List<String>>");
  }

  private static void assertRefused(Problem problem, String message, String type) {
    Javac.assertRefused(
        problem, message, LINK, "class Lever { @CrossSceneReference " + type + " door; } // here");
  }
}
