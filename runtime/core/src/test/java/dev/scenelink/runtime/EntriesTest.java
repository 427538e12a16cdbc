package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import org.junit.jupiter.api.Test;

class EntriesTest {
  /** An entry as a jar would have it, which declares one class. */
  private static LinkEntry entry(int contract, Class<?> type, int hash) {
    return new LinkEntry(contract) {
      @Override
      public void describe(Catalog catalog) {
        catalog.holder(type, type.getName(), hash, LinkField.single("x", 1, Object.class, false));
      }

      @Override
      public void set(int classHash, int fieldHash, Object target, Object value, Object context) {
        throw new AssertionError("Nothing may be set after a refusal");
      }

      @Override
      public Object get(int classHash, int fieldHash, Object target, Object context) {
        return null;
      }
    };
  }

  private static String refusal(LinkEntry... entries) {
    var resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(1, "x", "dungeon", LinkId.of(0, 1));
    var manager = new CrossSceneReferenceManager(entries);
    return assertThrows(LinkException.class, () -> manager.register(resolver)).getMessage();
  }

  @Test
  void aHashCollisionBetweenJarsNamesBothClasses() {
    assertThat(refusal(entry(3, Integer.class, 7), entry(3, String.class, 7)))
        .containsMatch("Integer and .*String have the same hash");
  }

  @Test
  void aSuperclassInAnotherJarThatTakesAFieldsNameIsNamed() {
    assertThat(refusal(entry(3, Integer.class, 7), entry(3, Number.class, 8)))
        .containsMatch("Integer and its superclass .*Number .* x");
  }

  @Test
  void codeForAnotherContractIsToldToCompileAgain() {
    for (int contract : new int[] {1, 2, 4}) {
      assertThat(assertThrows(LinkException.class, () -> entry(contract, Integer.class, 7)))
          .hasMessageThat()
          .containsMatch("contract " + contract + ",.* Compile its module again");
    }
  }
}
