package dev.scenelink.check.internal.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.check.internal.classes.GameClasses.Choices;
import dev.scenelink.check.internal.classes.GameClasses.Field;
import dev.scenelink.check.internal.classes.GameClasses.Kind;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the descriptions that the processor left in folders of classes and in jars. */
public final class Descriptions {
  private static final String ENTRIES =
      "META-INF/services/dev.scenelink.runtime.generated.LinkEntry";
  private static final int VERSION = 1;

  private interface Root {
    @Nullable String read(String name) throws IOException;
  }

  private final GameClasses classes = new GameClasses();

  /** The types that two modules claim. Only a spawner can settle them, so they are unknown. */
  private final Set<String> contested = new HashSet<>();

  private Descriptions() {}

  /**
   * Reads a class path. Files on it that are no jars are passed over.
   *
   * @throws IOException if a path is missing, or a description is damaged or of a later version
   */
  public static GameClasses read(List<Path> classPath) throws IOException {
    Descriptions all = new Descriptions();
    for (Path path : classPath) {
      try {
        all.open(path);
      } catch (LevelException e) {
        throw new IOException(e.getMessage(), e);
      } catch (ZipException e) {
        throw new IOException(path + ": This jar is damaged. Build it again.", e);
      }
    }
    all.classes.types.keySet().removeAll(all.contested);
    return all.classes;
  }

  private void open(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      addAll(
          path + "/",
          name -> Files.exists(path.resolve(name)) ? Files.readString(path.resolve(name)) : null);
    } else if (!Files.exists(path)) {
      throw new NoSuchFileException(
          path.toString(), null, "no such folder or jar; compile the game first");
    } else if (Names.fold(path.toString()).endsWith(".jar")) {
      try (ZipFile jar = new ZipFile(path.toFile())) {
        addAll(path + "!/", name -> textOf(jar, name));
      }
    }
  }

  private static @Nullable String textOf(ZipFile jar, String name) throws IOException {
    ZipEntry entry = jar.getEntry(name);
    if (entry == null) {
      return null;
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private void addAll(String place, Root root) throws IOException {
    String entries = root.read(ENTRIES);
    for (String line : entries == null ? List.<String>of() : entries.lines().toList()) {
      String name = "META-INF/scenelink/" + line.replaceFirst("#.*", "").strip() + ".json";
      String text = root.read(name);
      if (text != null) {
        add(Node.parse(place + name, text, Set.of()));
      }
    }
  }

  private void add(Node description) {
    if (description.whole("version") != VERSION) {
      throw description.refusal(
          "This description has version %s, and only %s is known here. Use the release of SceneLink that compiled the game."
              .formatted(description.whole("version"), VERSION));
    }
    for (Node each : description.objects("enums")) {
      Map<String, String> formerly = new LinkedHashMap<>();
      if (each.plain("formerly") instanceof Map<?, ?> names) {
        names.forEach((old, now) -> formerly.put(String.valueOf(old), String.valueOf(now)));
      }
      classes.enums.putIfAbsent(
          each.text("class"), new Choices(each.text("name"), each.texts("constants"), formerly));
    }
    List<GameClasses.Type> described = new ArrayList<>();
    for (Node each : description.objects("classes")) {
      GameClasses.Type type = type(each);
      described.add(type);
      classes.nested.putIfAbsent(type.className(), type);
    }
    for (Node each : description.objects("types")) {
      GameClasses.Type type = type(each);
      described.add(type);
      GameClasses.Type first = classes.types.putIfAbsent(Names.fold(type.name()), type);
      if (first != null && !first.className().equals(type.className())) {
        contested.add(Names.fold(type.name()));
      }
    }
    described.forEach(type -> requireWhole(type, new ArrayList<>(), description));
  }

  private void requireWhole(GameClasses.Type type, List<String> outer, Node description) {
    for (Field field : type.fields()) {
      boolean nests = field.kind() == Kind.CLASS || field.kind() == Kind.POINT;
      if (nests
          ? !classes.nested.containsKey(field.held()) || outer.contains(field.held())
          : field.kind() == Kind.ENUM && !classes.enums.containsKey(field.held())) {
        throw description.damaged(field.held() + " is not described, or holds itself");
      } else if (nests) {
        outer.add(field.held());
        requireWhole(classes.classOf(field), outer, description);
        outer.remove(field.held());
      }
    }
  }

  private static GameClasses.Type type(Node type) {
    List<Field> fields = new ArrayList<>();
    type.objects("properties").forEach(it -> fields.add(field(it, kindOf(it), "class")));
    type.objects("links").forEach(it -> fields.add(field(it, Kind.LINK, "target")));
    return new GameClasses.Type(
        type.text("name"), type.text("class"), type.texts("supertypes"), fields);
  }

  private static Kind kindOf(Node property) {
    String type = property.text("type");
    return Stream.of(Kind.values())
        .filter(kind -> kind.name().equalsIgnoreCase(type))
        .findFirst()
        .orElseThrow(() -> property.damaged("\"" + type + "\" is no type"));
  }

  private static Field field(Node field, Kind kind, String classKey) {
    return new Field(
        Stream.concat(Stream.of(field.text("name")), field.texts("formerly").stream()).toList(),
        kind,
        field.is("list", true),
        field.text(classKey, ""),
        field.whole("min", Long.MIN_VALUE),
        field.whole("max", Long.MAX_VALUE),
        field.plain("default"));
  }
}
