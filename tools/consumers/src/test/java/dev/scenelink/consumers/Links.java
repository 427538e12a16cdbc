package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Finds out which links a build's output really has. */
final class Links implements Catalog {
  private final Map<Field, Object> targets = new LinkedHashMap<>();

  private Links() {}

  /** Links every field that the entries list to a new target, and names each as Class.field. */
  static List<String> resolvedIn(Path classes) throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      List<LinkEntry> entries = new ArrayList<>();
      ServiceLoader.load(LinkEntry.class, loader).forEach(entries::add);
      Links links = new Links();
      entries.forEach(entry -> entry.describe(links));
      return links.resolve(new CrossSceneReferenceManager(entries.toArray(new LinkEntry[0])));
    }
  }

  @Override
  public void holder(Class<?> type, String name, int classHash, LinkField... fields) {
    try {
      for (LinkField field : fields) {
        targets.put(type.getDeclaredField(field.name()), create(field.targetType()));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The entry is out of date for " + name, e);
    }
  }

  private List<String> resolve(CrossSceneReferenceManager manager)
      throws ReflectiveOperationException {
    CrossSceneReferenceResolver hub = new CrossSceneReferenceResolver("hub");
    CrossSceneReferenceLocator dungeon = new CrossSceneReferenceLocator("dungeon");
    Map<Field, Object> holders = new LinkedHashMap<>();
    for (Field field : targets.keySet()) {
      LinkId id = LinkId.random();
      holders.put(field, create(field.getDeclaringClass()));
      hub.add(holders.get(field), field.getName(), "dungeon", id);
      dungeon.add(id, targets.get(field));
    }
    manager.register(hub);
    manager.register(dungeon);

    List<String> names = new ArrayList<>();
    for (Field field : targets.keySet()) {
      field.setAccessible(true);
      assertThat(field.get(holders.get(field))).isSameInstanceAs(targets.get(field));
      names.add(field.getDeclaringClass().getSimpleName() + "." + field.getName());
    }
    return names;
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
