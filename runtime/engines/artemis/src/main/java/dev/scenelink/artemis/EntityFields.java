package dev.scenelink.artemis;

import static dev.scenelink.artemis.internal.json.FileSlice.isFollowed;

import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.FakeEntityFactory;
import com.artemis.annotations.EntityId;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Prepares the fields that refer to entities for a save, and puts them back when it is closed.
 *
 * <p>Artemis's serializer copies into the file every entity that a field refers to, even a field
 * that it does not write. So a field that leads out of the scene either stops the save or, if it
 * would not be written, is emptied.
 */
final class EntityFields implements AutoCloseable {
  private final ArtemisScene scene;
  private final EntityEngine engine;
  private final SaveGuard guard;
  private final Map<Class<?>, List<Field>> fieldsByClass = new HashMap<>();
  private final Set<Class<?>> searched = new HashSet<>();
  private final Deque<Runnable> restorers = new ArrayDeque<>();

  EntityFields(ArtemisScene scene, SaveGuard guard) {
    this.scene = scene;
    this.engine = scene.engine;
    this.guard = guard;
  }

  /** Takes some entities out of the fields that artemis has just filled for the others. */
  static void forget(EntityEngine engine, IntBag entities, BitVector absent) {
    Map<Class<?>, Field[]> fields = new HashMap<>();
    for (int i = 0; i < entities.size(); i++) {
      if (!absent.get(entities.get(i))) {
        for (Component component : engine.componentsOf(entities.get(i))) {
          for (Field field : fields.computeIfAbsent(component.getClass(), Class::getFields)) {
            if (isFollowed(field) && isWritten(component, field)) {
              field.setAccessible(true);
              set(component, field, without(get(component, field), absent));
            }
          }
        }
      }
    }
  }

  private static @Nullable Object without(@Nullable Object value, BitVector absent) {
    if (value instanceof IntBag) {
      IntBag ids = (IntBag) value;
      Iterable<?> before = elementsOf(ids);
      ids.clear();
      for (Object id : before) {
        if (!isIn(absent, id)) {
          ids.add((Integer) id);
        }
      }
    } else if (value instanceof Bag) {
      Bag<?> bag = (Bag<?>) value;
      for (int i = bag.size() - 1; i >= 0; i--) {
        if (bag.get(i) instanceof Entity && isIn(absent, bag.get(i))) {
          bag.remove(i);
        }
      }
    } else if (value != null && isIn(absent, value)) {
      return value instanceof Integer ? -1 : null;
    }
    return value;
  }

  private static boolean isIn(BitVector absent, Object entity) {
    int id = entity instanceof Entity ? ((Entity) entity).getId() : (Integer) entity;
    return id >= 0 && absent.get(id);
  }

  /** Refuses the outsiders that only the serializer finds, as in a map or a nested object. */
  @SuppressWarnings({"rawtypes", "ReferenceEquality"}) // A stand-in equals the real entity.
  void watchEntities(Json json) {
    Json.Serializer<Entity> usual = json.getSerializer(Entity.class);
    Deque<Entity> open = new ArrayDeque<>();
    json.setSerializer(
        Entity.class,
        new Json.Serializer<Entity>() {
          @Override
          public void write(Json json, Entity entity, Class knownType) {
            boolean isReal = engine.objectOf(entity.getId()) == entity;
            if (isReal && scene.memberAt(entity.getId()) == null) {
              throw refusal(
                  "A map or a nested object of %s holds entity %s, which is not in that scene. Use a"
                      + " link, or make the field transient.",
                  engine.nameOf(engine.require(open.getLast().getId())),
                  Integer.toString(entity.getId()));
            }
            open.push(entity);
            usual.write(json, entity, knownType);
            open.pop();
          }

          @Override
          public Entity read(Json json, JsonValue value, Class type) {
            return usual.read(json, value, type);
          }
        });
  }

  void keepWithinScene() {
    IntBag entities = scene.entities();
    for (int i = 0; i < entities.size(); i++) {
      for (Component component : engine.componentsOf(entities.get(i))) {
        for (Field field : fieldsByClass.computeIfAbsent(component.getClass(), this::fieldsOf)) {
          check(entities.get(i), component, field);
        }
      }
    }
  }

  private void check(int entity, Component component, Field field) {
    Object value = get(component, field);
    boolean written = isWritten(component, field);
    if (written) {
      for (Object element : elementsOf(value)) {
        if (element instanceof Component) {
          Class<? extends Component> type = ((Component) element).getClass();
          if (engine.links.memberOf(element) == null && searched.add(type)) {
            engine.watches.searchAll(engine.watches.on(type));
          }
          guard.check(component, field.getName(), element);
        }
      }
    }
    Object outsider = written || isFollowed(field) ? firstOutsider(field, value) : null;
    if (outsider == null) {
      return;
    }
    if (written) {
      guard.check(component, field.getName(), outsider);
      throw refusal(
          "%s of %s points at an entity that is in no scene, which would be copied into the file."
              + " Add it to the scene, empty the field, or make the field transient.",
          field.getName(), nameOf(entity, component));
    }
    replace(component, field, emptyValueOf(field.getType()));
  }

  /** Puts the file's numbers in the fields that artemis will translate when it loads the file. */
  void renumber() {
    Set<Component> done = Collections.newSetFromMap(new IdentityHashMap<>());
    IntBag entities = scene.entities();
    for (int i = 0; i < entities.size(); i++) {
      for (Component component : engine.componentsOf(entities.get(i))) {
        if (done.add(component)) {
          for (Field field : fieldsByClass.computeIfAbsent(component.getClass(), this::fieldsOf)) {
            if (isFollowed(field)
                && isWritten(component, field)
                && field.getDeclaringClass() == component.getClass()) {
              replace(component, field, renumbered(get(component, field)));
            }
          }
        }
      }
    }
  }

  private @Nullable Object renumbered(@Nullable Object value) {
    if (value instanceof Integer) {
      return scene.numberOf((Integer) value);
    } else if (value instanceof Entity) {
      return FakeEntityFactory.create(engine.world, scene.numberOf(((Entity) value).getId()));
    } else if (value instanceof IntBag && !((IntBag) value).isEmpty()) {
      IntBag numbers = new IntBag(((IntBag) value).size());
      elementsOf(value).forEach(id -> numbers.add(scene.numberOf((Integer) id)));
      return numbers;
    } else if (value instanceof Bag && !((Bag<?>) value).isEmpty()) {
      Bag<@Nullable Object> copy = new Bag<>(((Bag<?>) value).size());
      elementsOf(value).forEach(item -> copy.add(item instanceof Entity ? renumbered(item) : item));
      return copy;
    }
    return value;
  }

  private String nameOf(int entity, Component component) {
    return engine.nameOf(engine.require(entity))
        + " ("
        + component.getClass().getSimpleName()
        + ")";
  }

  private void replace(Component component, Field field, @Nullable Object value) {
    Object before = get(component, field);
    set(component, field, value);
    restorers.push(() -> set(component, field, before));
  }

  private static boolean isWritten(Component component, Field field) {
    return EntityEngine.isSaved(component)
        && (field.getModifiers() & (Modifier.TRANSIENT | Modifier.STATIC)) == 0;
  }

  /** The first entity in a field's value that is not this scene's. */
  private @Nullable Object firstOutsider(Field field, @Nullable Object value) {
    for (Object element : elementsOf(value)) {
      if (element instanceof Integer && field.isAnnotationPresent(EntityId.class)) {
        int id = (Integer) element;
        if (id >= 0 && scene.memberAt(id) == null) {
          return engine.memberAt(id) != null ? engine.objectOf(id) : element;
        }
      } else if (element instanceof Entity && scene.live.memberOf(element) == null) {
        return element;
      }
    }
    return null;
  }

  private static Iterable<?> elementsOf(@Nullable Object value) {
    if (value instanceof IntBag) {
      List<Integer> ids = new ArrayList<>();
      for (int i = 0; i < ((IntBag) value).size(); i++) {
        ids.add(((IntBag) value).get(i));
      }
      return ids;
    }
    if (value instanceof Object[]) {
      return Arrays.asList((Object[]) value);
    }
    // Not any Iterable, since one of a game's own may be endless or costly.
    return value instanceof Collection || value instanceof Bag || value instanceof Array
        ? (Iterable<?>) value
        : Collections.singleton(value);
  }

  /** The fields of a component class that can hold entities. */
  private List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type; level != Component.class; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if (level == type && isFollowed(field) && !Modifier.isPublic(field.getModifiers())) {
          throw refusal(
              "artemis's serializer cannot read %s of %s. Make the field public.",
              field.getName(), type.getName());
        }
        if (isFollowed(field) || !field.getType().isPrimitive()) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static @Nullable Object emptyValueOf(Class<?> type) {
    if (type == Entity.class) {
      return null;
    }
    if (type == int.class) {
      return -1;
    }
    return type == Bag.class ? new Bag<Entity>() : new IntBag();
  }

  private LinkException refusal(String reason, String field, String holder) {
    return new LinkException(
        "Scene \"" + scene.id() + "\" was not saved. " + String.format(reason, field, holder));
  }

  private static @Nullable Object get(Component component, Field field) {
    try {
      return field.get(component);
    } catch (IllegalAccessException e) {
      throw new LinkException(field + " cannot be read.", e);
    }
  }

  private static void set(Component component, Field field, @Nullable Object value) {
    try {
      field.set(component, value);
    } catch (IllegalAccessException e) {
      throw new LinkException(field + " cannot be emptied for the save.", e);
    }
  }

  @Override
  public void close() {
    restorers.forEach(Runnable::run);
  }
}
