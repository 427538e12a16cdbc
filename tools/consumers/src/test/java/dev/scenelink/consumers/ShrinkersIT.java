package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An obfuscated game loads the scenes that it saved before, with no rules but the jars' own. */
@Tag("slow")
class ShrinkersIT {
  private static final String KEEP_MAIN =
      "-keep class game.Main { public static void main(java.lang.String[]); }";

  @TempDir Path folder;

  @Test
  void r8FindsTheRulesInTheJars() throws Exception {
    saveScenes();

    obfuscateWithR8();

    assertObfuscatedAndWorking();
  }

  @Test
  void aTiledPropertyFindsItsFieldAfterR8HasRenamedIt() throws Exception {
    Game.copyOf("games/tiled", folder).compile();

    obfuscateWithR8();

    assertThat(java("obfuscated.jar", "game.Main").succeeds()).contains("Tiled: true");
    assertThat(Files.readString(folder.resolve("mapping.txt")))
        .containsMatch("game\\.Door door -> [a-z]\\R");
  }

  @Test
  void proGuardIsToldWhereTheRulesAre() throws Exception {
    saveScenes();
    Files.writeString(
        folder.resolve("game.pro"),
        Manual.snippet("docs/builds.md", "proguard-snippet")
                .replace("/path/to/scenelink-runtime-2.0.0.jar", "" + Jars.of("scenelink-runtime"))
                .replace(
                    "/path/to/scenelink-canonicalizer-2.0.0.jar",
                    "" + Jars.of("scenelink-canonicalizer"))
            + """
            -injars target/classes%s%s(!META-INF/versions/**,!module-info.class,**.class)
            -outjars obfuscated.jar
            -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
            %s
            -printmapping mapping.txt
            """
                .formatted(File.pathSeparator, Jars.LIBRARIES, KEEP_MAIN));

    java(System.getProperty("java.class.path"), "proguard.ProGuard", "@game.pro").succeeds();

    assertObfuscatedAndWorking();
  }

  private void saveScenes() throws Exception {
    Game.copyOf("games/whole", folder).compile().play("save").succeeds();
  }

  private void obfuscateWithR8() throws Exception {
    Files.writeString(folder.resolve("game.pro"), KEEP_MAIN);
    new Command(folder, Command.THIS_JDK.resolve("bin/jar"))
        .with("cf", "game.jar", "-C", "target/classes", ".")
        .succeeds();
    java(Jars.of("r8"), "com.android.tools.r8.R8", "--release", "--classfile")
        .with("--lib", Command.THIS_JDK, "--pg-conf", "game.pro")
        .with("--pg-map-output", "mapping.txt", "--output", "obfuscated.jar", "game.jar")
        .with((Object[]) Jars.LIBRARIES.split(File.pathSeparator))
        .succeeds();
  }

  private void assertObfuscatedAndWorking() throws Exception {
    assertThat(java("obfuscated.jar", "game.Main", "load").succeeds())
        .contains("6 links to a door AJAR at 30.0");
    String mapping = Files.readString(folder.resolve("mapping.txt"));
    assertThat(mapping).containsMatch("game\\.Lever -> \\w+\\.[a-z]:");
    assertThat(mapping).containsMatch("game\\.Door door -> [a-z]\\R");
    assertThat(mapping).doesNotContainMatch("(?m)^(game\\.(?!Main|SceneLinks_)\\S+) -> \\1:");
    assertThat(mapping).doesNotContainMatch("(?m)^ +game\\.\\S+ (\\w\\w+) -> \\1$");
  }

  private Command java(Object... classPathAndArguments) {
    return new Command(folder, Command.THIS_JDK.resolve("bin/java"))
        .with("-Xmx1g", "-XX:TieredStopAtLevel=1", "-cp")
        .with(classPathAndArguments);
  }
}
