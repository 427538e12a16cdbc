package dev.scenelink.processor.testing;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** A compilation, loaded and driven through its entry as the runtime does. */
public final class Compiled extends ClassLoader implements Catalog {
  private static final List<String> OPTIONS =
      List.of("--release", "8", "-Ascenelink.entry=game.Links");

  public final LinkEntry entry;
  public final Map<String, Integer> classHashes = new LinkedHashMap<>();
  public final Map<String, List<LinkField>> fields = new LinkedHashMap<>();
  public final List<String> proxies = new ArrayList<>();
  private final Compilation compilation;

  public Compiled(Compilation compilation) {
    super(Compiled.class.getClassLoader());
    assertThat(compilation).succeededWithoutWarnings();
    this.compilation = compilation;
    this.entry = (LinkEntry) create("game.Links");
    entry.describe(this);
  }

  /** Compiles for Java 8, with the entry {@code game.Links}. */
  public static Compiled from(String... sources) {
    return new Compiled(Javac.compile(OPTIONS, sources));
  }

  public Object create(String name) {
    try {
      Constructor<?> constructor = loadClass(name).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  /** The field named as {@code game.Lever#door}. */
  public LinkField field(String link) {
    return fields.get(holderOf(link)).stream()
        .filter(field -> link.endsWith("#" + field.name()))
        .findFirst()
        .orElseThrow();
  }

  public void set(String link, Object holder, Object value) {
    entry.set(classHashes.get(holderOf(link)), field(link).hash(), holder, value, null);
  }

  public Object get(String link, Object holder) {
    return entry.get(classHashes.get(holderOf(link)), field(link).hash(), holder, null);
  }

  private static String holderOf(String link) {
    return link.substring(0, link.indexOf('#'));
  }

  @Override
  public void holder(Class<?> type, String name, int classHash, LinkField... declared) {
    classHashes.put(type.getName(), classHash);
    fields.put(name, List.of(declared));
  }

  @Override
  public void proxy(
      String id,
      String name,
      int classHash,
      Class<?> holderType,
      Class<?> valueType,
      CrossSceneReferenceProxy<?, ?, ?, ?> proxy) {
    classHashes.put(proxy.getClass().getName(), classHash);
    proxies.add(String.join(" ", id, name, holderType.getName(), valueType.getName()));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    JavaFileObject file =
        compilation
            .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
            .orElseThrow(() -> new ClassNotFoundException(name));
    try (InputStream in = file.openInputStream()) {
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
