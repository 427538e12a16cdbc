package dev.scenelink.levels.internal.typed;

import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LevelFactory;
import dev.scenelink.runtime.generated.LevelFields;
import dev.scenelink.runtime.generated.LinkEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The game's level types and properties. It belongs to the manager's thread. */
public final class LevelTypes {
  private final Map<String, Typed> byType = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Class<?>, LevelFields> declared = new HashMap<>();
  private final IdentityHashMap<Class<?>, LevelFields[]> withInherited = new IdentityHashMap<>();

  public LevelTypes(List<LinkEntry> entries) {
    Catalog catalog =
        new Catalog() {
          @Override
          public void levelType(LevelFactory factory) {
            byType
                .computeIfAbsent(Names.composed(factory.name()), name -> new Typed())
                .add(factory);
          }

          @Override
          public void levelFields(LevelFields fields) {
            declared.put(fields.holder(), fields);
          }
        };
    entries.forEach(entry -> entry.describe(catalog));
  }

  /**
   * What makes the class of this type, ignoring case. It leaves the properties to {@link #fill}.
   */
  public @Nullable Spawner spawnerOf(String type) {
    Typed typed = byType.get(type);
    return typed != null || byType.isEmpty() ? typed : byType.get(Names.composed(type));
  }

  /** Whether any class has level properties. */
  public boolean hasProperties() {
    return !declared.isEmpty();
  }

  /**
   * Gives an object or part its own and inherited level properties, if it has any.
   *
   * @throws LevelException if a value does not fit
   */
  public void fill(Object objectOrPart, LevelObject from) {
    LevelFields[] all = withInherited.get(objectOrPart.getClass());
    if (all == null) {
      all = gather(objectOrPart.getClass());
    }
    for (LevelFields fields : all) {
      PropertyReader.fill(fields, objectOrPart, from);
    }
  }

  private LevelFields[] gather(Class<?> type) {
    List<LevelFields> found = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (declared.containsKey(each)) {
        found.add(0, declared.get(each));
      }
    }
    LevelFields[] all = found.toArray(new LevelFields[0]);
    withInherited.put(type, all);
    return all;
  }

  /** Two jars may claim one type. That is refused only on use, so that a spawner can settle it. */
  private static final class Typed implements Spawner {
    private final List<LevelFactory> factories = new ArrayList<>(1);

    void add(LevelFactory factory) {
      if (factories.isEmpty() || factories.get(0).type() != factory.type()) {
        factories.add(factory);
      }
    }

    @Override
    public Object spawn(LevelObject object) {
      if (factories.size() > 1) {
        throw new LevelException(
            object.file(),
            object.line(),
            object
                + " has two classes, "
                + factories.get(0).type().getName()
                + " and "
                + factories.get(1).type().getName()
                + ". Give one another name in its @LevelType, or give the type a spawner.");
      }
      return factories.get(0).create(object);
    }
  }
}
