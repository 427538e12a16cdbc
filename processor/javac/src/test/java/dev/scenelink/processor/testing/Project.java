package dev.scenelink.processor.testing;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.processor.SceneLinkProcessor;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A class folder that is compiled into again and again, as an IDE does. */
public final class Project {
  public final Path classes;
  private final Path sources;
  private final List<String> options = new ArrayList<>(Javac.STRICT);
  private String classPath = System.getProperty("java.class.path");

  public Project(Path folder, String... options) throws IOException {
    this.classes = Files.createDirectories(folder.resolve("classes"));
    this.sources = folder.resolve("src");
    this.options.addAll(List.of(options));
    dependOn(this);
  }

  public void dependOn(Project other) {
    classPath += File.pathSeparator + other.classes;
  }

  /** Compiles only these sources, and returns what javac printed. */
  public String compile(String... texts) throws IOException {
    return compile(true, new ArrayList<>(), texts);
  }

  /** Returns what javac printed when it refused these sources as a module. */
  public String refuseModule(String descriptor, String... texts) throws IOException {
    Path file = Files.createDirectories(sources).resolve("module-info.java");
    return compile(false, new ArrayList<>(List.of(Files.writeString(file, descriptor))), texts);
  }

  private String compile(boolean succeeds, List<Path> files, String... texts) throws IOException {
    for (String text : texts) {
      String whole = Javac.withHeader(text);
      Path file = sources.resolve(Javac.nameOf(whole).replace('.', '/') + ".java");
      Files.createDirectories(file.getParent());
      files.add(Files.writeString(file, whole));
    }
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-cp", classPath, "-d", classes.toString()));
    arguments.addAll(List.of("-s", Files.createDirectories(sources.resolve("gen")).toString()));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              printed, manager, null, arguments, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(List.of(new SceneLinkProcessor()));
      boolean succeeded = task.call();
      assertWithMessage(printed.toString()).that(succeeded).isEqualTo(succeeds);
    }
    return printed.toString();
  }

  /** The entries that {@code ServiceLoader} finds, each with its links as {@code Class#field}. */
  public Map<String, List<String>> entries() throws IOException {
    Map<String, List<String>> entries = new TreeMap<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      for (LinkEntry entry : ServiceLoader.load(LinkEntry.class, loader)) {
        List<String> links = new ArrayList<>();
        entry.describe(
            new Catalog() {
              @Override
              public void holder(Class<?> type, String name, int hash, LinkField... fields) {
                List.of(fields).forEach(field -> links.add(name + "#" + field.name()));
              }
            });
        entries.put(entry.getClass().getName(), links);
      }
    }
    return entries;
  }

  public List<String> links() throws IOException {
    return entries().values().stream().flatMap(List::stream).toList();
  }
}
