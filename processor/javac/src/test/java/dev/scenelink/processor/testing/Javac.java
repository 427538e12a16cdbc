package dev.scenelink.processor.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.scenelink.processor.SceneLinkProcessor;
import dev.scenelink.processor.internal.rules.Problem;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** Compiles sources in memory with the processor, as strictly as a user's build can. */
public final class Javac {
  public static final List<String> STRICT = List.of("-Xlint:all,-processing,-options", "-Werror");

  /** The scenes module needs the processor to build, so codecs are compiled against its source. */
  public static final List<String> WITH_SCENES =
      List.of("-sourcepath", "../../runtime/scenes/src/main/java", "-implicit:none");

  private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?:class|interface|record|enum) (\\S+?)[ <(]");
  private static final String HEADER =
      "package game; import dev.scenelink.annotations.*; import dev.scenelink.runtime.*;"
          + " import java.util.*; ";

  private Javac() {}

  /** A file named after its first type. Without a package it gets {@code game} and some imports. */
  public static JavaFileObject source(String text) {
    String whole = withHeader(text);
    return JavaFileObjects.forSourceString(nameOf(whole), whole);
  }

  static String withHeader(String text) {
    return text.startsWith("package ") || text.startsWith("import ") ? text : HEADER + text;
  }

  static String nameOf(String text) {
    Matcher inPackage = PACKAGE.matcher(text);
    Matcher type = TYPE.matcher(text);
    assertThat(type.find()).isTrue();
    return (inPackage.lookingAt() ? inPackage.group(1) + "." : "") + type.group(1);
  }

  public static Compiler compiler(List<String> options, Processor... others) {
    List<Processor> processors = new ArrayList<>(List.of(new SceneLinkProcessor()));
    processors.addAll(List.of(others));
    return Compiler.javac()
        .withProcessors(processors)
        .withClasspath(libraries(false))
        .withOptions(Stream.concat(STRICT.stream(), options.stream()).toList());
  }

  public static Compilation compile(String... sources) {
    return compile(List.of(), sources);
  }

  public static Compilation compile(List<String> options, String... sources) {
    List<JavaFileObject> files = Stream.of(sources).map(Javac::source).toList();
    Compilation compilation = compiler(options).compile(files);
    try {
      for (SecondProcessor second : ServiceLoader.load(SecondProcessor.class)) {
        second.assertAgrees(options, files, compilation);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return compilation;
  }

  /** This test's class path, with or without the scenes module, which only KSP's tests have. */
  public static List<File> libraries(boolean withScenes) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> withScenes || !entry.matches(".*scenes(.target.classes|-[\\d.]+jar)"))
        .filter(entry -> !entry.contains("symbol-processing"))
        .map(File::new)
        .toList();
  }

  /** Asserts that the only error is this problem, on the line marked {@code // here}. */
  public static void assertRefused(Problem problem, String messagePart, String... sources) {
    Compilation compilation = compile(sources);
    assertThat(compilation).hadErrorCount(1);
    assertReported(compilation, problem, messagePart);
  }

  /** Asserts that one of the errors is this problem, on the line marked {@code // here}. */
  public static void assertReported(Compilation compilation, Problem problem, String messagePart) {
    assertThat(compilation).hadErrorContaining(messagePart);
    JavaFileObject file =
        compilation.errors().stream()
            .filter(error -> error.getMessage(null).contains(problem.tag()))
            .map(error -> (JavaFileObject) error.getSource())
            .findFirst()
            .orElse(null);
    assertWithMessage("%s among %s", problem.tag(), compilation.errors()).that(file).isNotNull();
    assertThat(compilation)
        .hadErrorContaining("[" + problem.tag() + "]")
        .inFile(file)
        .onLineContaining("// here");
  }
}
