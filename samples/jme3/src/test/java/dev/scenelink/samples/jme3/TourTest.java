package dev.scenelink.samples.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.scene.Node;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TourTest {
  @Test
  void theGameCanBePlayedToItsEndWithoutADisplay(@TempDir Path folder) throws IOException {
    new Tour(new Castle(folder), null).play();

    BinaryImporter importer = new BinaryImporter();
    importer.setAssetManager(new DesktopAssetManager(true));
    Node crypt = (Node) importer.load(folder.resolve("crypt.j3o").toFile());
    assertThat(crypt.getChild("Door").getControl(DoorControl.class).open).isTrue();
  }
}
