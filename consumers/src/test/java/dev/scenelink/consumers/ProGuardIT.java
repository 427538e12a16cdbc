package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ProGuardIT {
  @Test
  void anObfuscatedGameLoadsTheScenesThatItSavedBefore(@TempDir Path folder) throws Exception {
    Game game = Game.copyOf("games/whole", folder).compile();
    game.play("save").succeeds();
    Files.writeString(
        folder.resolve("game.pro"),
        Manual.snippet("docs/builds.md", "proguard-snippet")
                .replace("/path/to/scenelink-runtime-1.1.0.jar", "" + Jars.of("scenelink-runtime"))
                .replace(
                    "/path/to/scenelink-canonicalizer-1.1.0.jar",
                    "" + Jars.of("scenelink-canonicalizer"))
            + """
            -injars target/classes%s%s(**.class,!**module-info.class)
            -outjars obfuscated.jar
            -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
            -keep class game.Main { public static void main(java.lang.String[]); }
            -printmapping mapping.txt
            """
                .formatted(File.pathSeparator, Jars.LIBRARIES));

    java(folder, System.getProperty("java.class.path"), "proguard.ProGuard", "@game.pro");

    assertThat(java(folder, "obfuscated.jar", "game.Main", "load"))
        .contains("6 links to a door AJAR at 30.0");
    String mapping = Files.readString(folder.resolve("mapping.txt"));
    assertThat(mapping).containsMatch("game\\.Lever -> game\\.[a-z]:");
    assertThat(mapping).containsMatch("game\\.Door door -> [a-z]\\R");
    assertThat(mapping).doesNotContainMatch("(?m)^(game\\.(?!Main|SceneLinks_)\\S+) -> \\1:");
    assertThat(mapping).doesNotContainMatch("(?m)^ +game\\.\\S+ (\\w\\w+) -> \\1$");
  }

  private static String java(Path folder, Object... classPathAndArguments) throws Exception {
    return new Command(folder, Command.THIS_JDK.resolve("bin/java"))
        .with("-cp")
        .with(classPathAndArguments)
        .succeeds();
  }
}
