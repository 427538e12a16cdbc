package dev.scenelink.platforms;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The libraries of a libGDX game, as Android's tools make them for API level 21. */
final class AndroidIT {
  private static final Path ANDROID = Path.of("target/android");
  private static final Path CONFIGURATION = ANDROID.resolve("desugar_jdk_libs_configuration.jar");

  private static final List<Path> OURS =
      Stream.of("annotations", "runtime", "levels", "gdx", "saves-gdx-json", "ashley")
          .map(name -> Programs.jar("scenelink-" + name))
          .toList();
  private static final List<Path> ENGINES = List.of(Programs.jar("gdx"), Programs.jar("ashley"));
  private static final List<?> AROUND_ENGINES =
      ENGINES.stream().map(jar -> List.of("--classpath", jar)).toList();

  /** Ashley's {@code .scene} files need the optional module, which is for desktops. */
  private static final String FOR_DESKTOPS = "dev/scenelink/ashley/(SceneFiles|StoredScene)\\b.*";

  /** The calls that return futures need Android 7. {@link WebIT} shows that no other uses them. */
  private static final String FUTURES =
      ".*\\b(Futures|LevelFuture|Levels|SceneLinkSystem)[.$].*CompletableFuture.*";

  @TempDir static Path folder;

  /** Has a call that is desugared, one that is not, and a class that is nowhere. */
  private static Path faulty;

  @BeforeAll
  static void prepare() throws Exception {
    try (ZipFile jar = new ZipFile(CONFIGURATION.toFile())) {
      InputStream json = jar.getInputStream(jar.getEntry("META-INF/desugar/d8/desugar.json"));
      Files.copy(json, folder.resolve("desugar.json"));
    }
    String source =
        """
        public class Faulty {
          public static Object run(java.io.File file) {
            return java.util.List.of(file).stream().count() + "" + file.toPath() + new Absent();
          }
        }
        class Absent {}
        """;
    Path file = Files.writeString(folder.resolve("Faulty.java"), source);
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, "--release", "11", "-proc:none", "" + file))
        .isEqualTo(0);
    faulty = folder.resolve("Faulty.class");
  }

  @Test
  void onceDesugaredTheyCallOnlyWhatAndroid5Has() throws Exception {
    Path library = folder.resolve("library.jar");
    Path ours = folder.resolve("ours.jar");
    Path libraryJar = ANDROID.resolve("desugar_jdk_libs.jar");
    tool("L8", "--classfile", "--output", library, libraryJar, CONFIGURATION).succeeds();
    tool("D8", "--classfile", AROUND_ENGINES, "--output", ours, OURS, faulty).succeeds();

    List<String> faults = new ArrayList<>(unknownTo(signatureWith(library), ours));
    faults.removeIf(fault -> fault.matches(FUTURES) || fault.matches(".*" + FOR_DESKTOPS));

    assertThat(faults)
        .contains("Faulty.class: Undefined reference: java.nio.file.Path java.io.File.toPath()");
    faults.removeIf(fault -> fault.matches("Faulty.class: .*(Path|Absent).*"));
    assertThat(faults).isEmpty();
  }

  @Test
  void r8MakesDexOfAllThatAGameCanCall() throws Exception {
    String keep =
        "-keep public class !**.internal.**,!**.SceneFiles,!dev.scenelink.io.**,dev.scenelink.** {"
            + " public protected *; }";

    r8(keep, AROUND_ENGINES, OURS, Programs.jar("scenelink-io")).succeeds();

    assertThat(Files.size(folder.resolve("classes.dex"))).isGreaterThan(300_000);
  }

  @Test
  void r8RefusesAMissingClass() throws Exception {
    Programs.Result result = r8("-keep class Faulty { *; }", faulty);

    assertThat(result.code()).isNotEqualTo(0);
    assertThat(result.output()).contains("Missing class Absent");
  }

  private static Programs.Result r8(String rules, Object... inputs) throws Exception {
    Path file = Files.writeString(folder.resolve("game.pro"), rules);
    return tool("R8", "--release", "--pg-conf", file, "--output", folder, List.of(inputs));
  }

  private static Programs.Result tool(String name, Object... arguments) throws Exception {
    return Programs.java(
        Programs.jar("r8"),
        "com.android.tools.r8." + name,
        List.of("--min-api", 21, "--lib", Programs.JDK),
        List.of("--desugared-lib", folder.resolve("desugar.json")),
        List.of(arguments));
  }

  /** What a device has, with the library that desugaring puts in the app, and the engines. */
  private static byte[] signatureWith(Path library) throws Exception {
    ByteArrayOutputStream signature = new ByteArrayOutputStream();
    try (InputStream device =
        Files.newInputStream(ANDROID.resolve("android-api-level-21.signature"))) {
      PrintStream nowhere = new PrintStream(new ByteArrayOutputStream());
      SignatureBuilder builder =
          new SignatureBuilder(
              new InputStream[] {device}, signature, new PrintWriterLogger(nowhere));
      builder.process(library.toFile());
      builder.process(folder.resolve("ours.jar").toFile());
      for (Path engine : ENGINES) {
        builder.process(engine.toFile());
      }
      builder.close();
    }
    return signature.toByteArray();
  }

  private static List<String> unknownTo(byte[] signature, Path jar) throws Exception {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    SignatureChecker checker =
        new SignatureChecker(
            new ByteArrayInputStream(signature),
            Set.of(),
            new PrintWriterLogger(new PrintStream(log)));
    checker.setSourcePath(List.of());
    checker.process(jar.toFile());
    return log.toString(UTF_8)
        .lines()
        .map(line -> line.replaceFirst(".*\\.jar:", "").replaceFirst(":\\d+:", ":"))
        .distinct()
        .toList();
  }
}
