package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.system.JmeSystem;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** CI runs this on jMonkeyEngine 3.6, whose glTF loader drops the names of objects with meshes. */
final class OldEngineLevelsTest extends HubAndDungeon {
  @Test
  void aGltfLevelIsRefusedWithTheCause() throws IOException {
    assumeTrue(JmeSystem.getFullName().contains(" 3.6."), "Later engines keep the names.");
    Files.writeString(
        folder.resolve("crypt.gltf"),
        """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Door"}]}
        """);
    Levels levels = Jme3Levels.of(scenes);

    assertThat(assertThrows(LevelException.class, () -> levels.load("crypt.gltf")))
        .hasMessageThat()
        .containsMatch("crypt.gltf.*names an object after its mesh");
    assertThat(scenes.loaded()).containsExactly(hub, dungeon);
  }
}
