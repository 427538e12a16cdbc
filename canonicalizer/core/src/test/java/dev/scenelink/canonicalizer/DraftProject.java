package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.canonicalizer.Draft.Document;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** A Unity project that knows where each reference should lead, whatever the IDs are. */
final class DraftProject {
  final Path root;
  private final Map<Path, File> files = new LinkedHashMap<>();
  private final Random random;

  DraftProject(Path root, long seed) throws IOException {
    this.root = root;
    random = new Random(seed);
    Files.createDirectories(root.resolve("Assets"));
    Files.createDirectories(root.resolve("ProjectSettings"));
  }

  /** A file with a root object and a script, to which references are added. */
  final class File {
    final Path path;
    final String guid = "%032x".formatted(files.size() + 1).replace('0', 'a');
    final Draft draft = new Draft(true);
    final Document script;

    /** The numbers by which other files know this one's objects, nested ones included. */
    final List<LongSupplier> objects = new ArrayList<>();

    private final Document transform;
    private final Map<Document, LongSupplier> strippedIds = new LinkedHashMap<>();

    private File(String name) {
      path = root.resolve("Assets").resolve(name);
      Document object = draft.add(1).line("  m_Name: Object" + files.size());
      transform = draft.add(4).line("  m_GameObject: ", object);
      script = draft.add(114).line("  m_GameObject: ", object);
      Stream.of(object, transform, script).forEach(document -> objects.add(() -> document.id));
      if (name.endsWith(".unity")) {
        draft.add(104);
      }
    }

    /** Adds an instance, which overrides one object of its source and exposes another. */
    Document nest(File source) {
      Document instance = draft.add(1001);
      instance
          .line("  m_SourcePrefab: {fileID: 100100000, guid: ", source.guid, ", type: 3}")
          .line("  m_Modification:")
          .line("    m_TransformParent: ", transform)
          .line("    m_Modifications:")
          .line("    - target: {fileID: ", source.any(), ", guid: ", source.guid, ", type: 3}");
      LongSupplier exposed = source.any();
      Document stripped = draft.addStripped(114, exposed, source.guid, instance);
      script.line("  child: ", stripped);
      if (FileKinds.isPrefab(path)) {
        strippedIds.put(stripped, within(instance, exposed));
      }
      source.objects.forEach(inner -> objects.add(within(instance, inner)));
      return instance;
    }

    void referTo(File prefab, Object number) {
      script.line("  prefab: {fileID: ", number, ", guid: ", prefab.guid, ",\n    type: 3}");
    }

    void referToAllOf(File prefab) {
      prefab.objects.forEach(object -> referTo(prefab, object));
    }

    private LongSupplier any() {
      return objects.get(random.nextInt(objects.size()));
    }

    String read() throws IOException {
      return Files.readString(path);
    }
  }

  private static LongSupplier within(Document instance, LongSupplier inner) {
    return () -> (instance.id ^ inner.getAsLong()) & Long.MAX_VALUE;
  }

  File add(String name) {
    File file = new File(name);
    files.put(file.path, file);
    return file;
  }

  /** Writes every file with random IDs, as Unity would. */
  void save() throws IOException {
    files.values().forEach(file -> file.draft.shuffle(random));
    for (File file : files.values()) {
      file.strippedIds.forEach((document, id) -> document.id = id.getAsLong());
      Files.createDirectories(file.path.getParent());
      Files.writeString(file.path, file.draft.text());
      Files.writeString(
          Path.of(file.path + ".meta"), "fileFormatVersion: 2\nguid: " + file.guid + "\n");
    }
  }

  Report rewrite(Mode mode) {
    return ProjectCanonicalizer.rewrite(List.of(root), mode, (done, total) -> {});
  }

  /** Checks that nothing but IDs and order has changed, and that every reference has followed. */
  void assertWhole() throws IOException {
    for (File file : files.values()) {
      if (Files.exists(file.path)) {
        file.draft.adopt(file.read());
      }
    }
    for (File file : files.values()) {
      if (Files.exists(file.path)) {
        assertWithMessage("%s", file.path).that(file.read()).isEqualTo(file.draft.text());
        file.strippedIds.forEach(
            (document, id) ->
                assertWithMessage("stripped ID in %s", file.path)
                    .that(document.id)
                    .isEqualTo(id.getAsLong()));
      }
    }
  }

  /** Returns the text of every file below the root, work files included. */
  Map<String, String> snapshot() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        texts.put(root.relativize(path).toString(), Files.readString(path));
      }
    }
    return texts;
  }

  static FileResult resultOf(Report report, File file) {
    return report.results().stream()
        .filter(r -> r.file().equals(file.path))
        .findAny()
        .orElseThrow();
  }
}
