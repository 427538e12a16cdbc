package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.jme3.scene.Node;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.generated.LinkEntry;
import java.lang.reflect.Array;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A server or a tool may have the adapter on its class path, and not the engine. */
final class WithoutTheEngineTest {
  @Test
  void aManagerThatHasTheAdaptersEntryServesOtherClasses() throws Exception {
    URL[] path = {locationOf(Jme3Links.class), locationOf(CrossSceneReferenceManager.class)};
    try (URLClassLoader bare = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      assertThrows(ClassNotFoundException.class, () -> bare.loadClass(Node.class.getName()));
      Object entries = Array.newInstance(bare.loadClass(LinkEntry.class.getName()), 1);
      Array.set(
          entries, 0, bare.loadClass(Jme3Links.class.getName()).getConstructor().newInstance());
      Class<?> type = bare.loadClass(CrossSceneReferenceManager.class.getName());
      Object manager = type.getConstructor(entries.getClass()).newInstance(entries);
      Object target = new Object();

      Object scene = type.getMethod("plainScene", String.class).invoke(manager, "lobby");
      scene.getClass().getMethod("add", Object.class).invoke(scene, target);
      Object address = type.getMethod("addressOf", Object.class).invoke(manager, target);

      assertThat(type.getMethod("linksOf", Object.class).invoke(manager, target))
          .isEqualTo(List.of());
      assertThat(address.toString()).contains("lobby");
    }
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
