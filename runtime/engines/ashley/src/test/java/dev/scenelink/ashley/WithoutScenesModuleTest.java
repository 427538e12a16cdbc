package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Engine;
import com.badlogic.gdx.Gdx;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkId;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class WithoutScenesModuleTest {
  private static final List<Class<?>> ONE_OF_EACH_JAR =
      List.of(
          SceneLinkSystem.class, LinkId.class, CrossSceneReference.class, Engine.class, Gdx.class);

  @Test
  void aGameCompilesAndLinksWithTheAdapterAndTheRuntimeAlone(@TempDir Path out) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(out.toUri().toURL()));
    List<String> paths = new ArrayList<>();
    for (Class<?> type : ONE_OF_EACH_JAR) {
      URL jar = type.getProtectionDomain().getCodeSource().getLocation();
      urls.add(jar);
      paths.add(Path.of(jar.toURI()).toString());
    }
    String[] arguments = {
      "-d", out.toString(),
      "-classpath", String.join(File.pathSeparator, paths),
      "-processorpath", System.getProperty("java.class.path"),
      "src/test/java/dev/scenelink/ashley/OwnFormat.java"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isEqualTo(0);

    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader game =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      thread.setContextClassLoader(game);
      assertThrows(
          ClassNotFoundException.class, () -> game.loadClass("dev.scenelink.scenes.Scene"));

      Object main = game.loadClass(OwnFormat.class.getName()).getConstructor().newInstance();

      assertThat(((Callable<?>) main).call()).isEqualTo(true);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
