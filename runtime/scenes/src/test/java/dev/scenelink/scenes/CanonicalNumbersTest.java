package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A scene that is made from nothing gets the very IDs that the canonicalizer gives it. */
final class CanonicalNumbersTest {
  private static final List<String> PIECES =
      List.of(
          "Guard", "", " ", "/", "#", "\\", "\"", "'", ": ", "null", "1", "é", "門", "😀", "\n",
          "\ud800");

  private final Fixture game = new Fixture();

  private String saveCanonically(Scene scene) throws IOException {
    String saved = game.save(scene);
    assertThat(saved).contains("m_Format: 1");
    assertThat(saved).isEqualTo(Fixture.renumbered(saved));
    return saved;
  }

  @Test
  void anyNamesAndShapeGetTheCanonicalIds() throws IOException {
    Random random = new Random(3);
    Door far = game.scenes.create("far").spawn("Door").add(new Door());
    for (int round = 0; round < 40; round++) {
      Scene scene = game.scenes.create("scene " + round);
      List<GameObject> objects = new ArrayList<>();
      for (int i = random.nextInt(30); i > 0; i--) {
        String name =
            PIECES.get(random.nextInt(PIECES.size())) + PIECES.get(random.nextInt(PIECES.size()));
        int parent = random.nextInt(objects.size() + 2);
        GameObject object =
            parent < objects.size() ? objects.get(parent).spawn(name) : scene.spawn(name);
        for (int levers = random.nextInt(3); levers > 0; levers--) {
          object.add(new Lever()).door = random.nextBoolean() ? far : null;
        }
        if (random.nextBoolean()) {
          game.scenes.idOf(object);
        }
        objects.add(object);
      }

      saveCanonically(scene);
    }
  }

  @Test
  void documentsThatWantOneNumberChooseInTheOrderOfTheirKeys() throws IOException {
    Scene scene = game.scenes.create("crowd");
    scene.spawn("Zeta55937");
    scene.spawn("Alpha49898");

    assertThat(saveCanonically(scene)).containsMatch("(?s)&1090738747\n.*&1090738748\n");
  }

  @Test
  void aReservedNumberIsPassedOver() throws IOException {
    Scene scene = game.scenes.create("reserved");
    scene.spawn("Rare1385119fh");

    assertThat(saveCanonically(scene)).contains("--- !u!1 &100100001\n");
  }
}
