package dev.scenelink.consumers;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A user's project in a scratch folder, laid out as Maven and Gradle expect. */
record Game(Path folder) {
  /** A copy of one of the games under {@code src}. */
  static Game copyOf(String original, Path folder) throws IOException {
    return new Game(Folders.copySources(Path.of("src", original), folder));
  }

  Path source(String className) {
    return folder.resolve("src/main/java/game/" + className + ".java");
  }

  Path classes() {
    return folder.resolve("target/classes");
  }

  Path generated() {
    return folder.resolve("target/generated-sources");
  }

  /** Writes a class of the package {@code game}, and returns its file. */
  Path write(String className, String members) throws IOException {
    Files.createDirectories(source(className).getParent());
    return Files.writeString(
        source(className),
        "package game; import dev.scenelink.annotations.*; class %s { %s }"
            .formatted(className, members));
  }

  /** Compiles every source with this JDK's javac, and allows no warning. */
  Game compile() throws IOException, InterruptedException {
    compile(Folders.files(folder.resolve("src/main/java"), ".java"));
    return this;
  }

  void compile(List<Path> files) throws IOException, InterruptedException {
    List<String> names = files.stream().map(file -> folder.relativize(file).toString()).toList();
    Files.write(folder.resolve("sources.txt"), names);
    javac(Command.THIS_JDK, Jars.LIBRARIES)
        .with("-processorpath", Jars.PROCESSOR, "-Xlint:all,-processing", "-Werror", "@sources.txt")
        .succeeds();
  }

  Command javac(Path jdk, String libraries) throws IOException {
    return new Command(folder, jdk.resolve("bin/javac"))
        .with("-J-XX:TieredStopAtLevel=1", "-cp", libraries + File.pathSeparator + classes())
        .with("-d", Files.createDirectories(classes()), "-s", Files.createDirectories(generated()));
  }

  Command play(Object... arguments) {
    return play(Command.THIS_JDK, classes()).with(arguments);
  }

  Command play(Path jdk, Path code) {
    return new Command(folder, jdk.resolve("bin/java"))
        .with("-cp", Jars.LIBRARIES + File.pathSeparator + code, "game.Main");
  }
}
