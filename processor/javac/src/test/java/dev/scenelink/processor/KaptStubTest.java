package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.processor.testing.Compiled;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Kotlin's classes as kapt shows them to javac. KSP never meets such stubs. */
class KaptStubTest {
  @Test
  void aKotlinPropertyThatStartsWithIsHasTheAccessorsThatKaptShows() {
    Compiled stub =
        Compiled.from(
            """
            package kotlin;
            public @interface Metadata {}
            """,
            """
            @kotlin.Metadata class Guard {
              @CrossSceneReference private String isAt;
              public final String isAt() { return isAt; }
              public final void setAt(String value) { isAt = value; }

              private String isNear;
              public final String isNear() { return isNear; }
              @CrossSceneReference public final void setNear(String value) { isNear = value; }

              @CrossSceneReference private String island;
              public final String getIsland() { return island; }
              public final void setIsland(String value) { island = value; }
            }
            """);
    Object guard = stub.create("game.Guard");

    for (String name : List.of("isAt", "isNear", "island")) {
      stub.set("game.Guard#" + name, guard, name);
      assertThat(stub.get("game.Guard#" + name, guard)).isEqualTo(name);
    }
  }
}
