package dev.scenelink.samples.jme3;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TourTest {
  @Test
  void theGameCanBePlayedToItsEndWithoutADisplay(@TempDir Path folder) {
    Castle castle = new Castle(folder);

    new Tour(castle, null).play();

    assertThat(castle.player.body.getLocalTranslation().distance(Room.GALLERY.middle()))
        .isLessThan(0.01f);
  }
}
