package dev.scenelink.scenes.internal.values;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.ComponentCodec;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The component classes that a program can save. A file can make no other class. */
public final class ComponentCodecs {
  private final Map<String, ComponentCodec<?>> byId = new HashMap<>();
  private final Map<Class<?>, ComponentCodec<?>> byClass = new HashMap<>();

  public ComponentCodecs(List<? extends LinkEntry> entries) {
    Catalog catalog =
        new Catalog() {
          @Override
          public void component(ComponentCodec<?> codec) {
            add(codec);
          }
        };
    entries.forEach(entry -> entry.describe(catalog));
  }

  private void add(ComponentCodec<?> codec) {
    ComponentCodec<?> earlier = byId.put(codec.id(), codec);
    if (earlier != null && earlier.type() != codec.type()) {
      throw new LinkException(
          "%s and %s both have @SceneComponent(\"%s\"). Give one of them another id."
              .formatted(earlier.type().getName(), codec.type().getName(), codec.id()));
    }
    byClass.put(codec.type(), codec);
  }

  public @Nullable ComponentCodec<?> withId(String id) {
    return byId.get(id);
  }

  public boolean isComponent(Object value) {
    return byClass.containsKey(value.getClass());
  }

  /** The codec of a component that is about to be saved or copied. */
  public ComponentCodec<?> of(GameObject owner, Object component) {
    ComponentCodec<?> codec = byClass.get(component.getClass());
    if (codec == null) {
      throw new LinkException(
          ("The %s on %s cannot be saved or copied. Put @SceneComponent(\"some-id\") on that very"
                  + " class. If it is there, the processor did not run: add scenelink-processor to"
                  + " the annotation processor path.")
              .formatted(component.getClass().getName(), owner));
    }
    return codec;
  }

  public String idOf(GameObject owner, Object component) {
    return component instanceof UnknownComponent unknown ? unknown.id() : of(owner, component).id();
  }

  /** Names a part of an object. Derived link IDs come from this, so it prefers stable ids. */
  public String pathOf(GameObject owner, Object part) {
    if (part == owner || part == GraphAccess.get().entityOf(owner)) {
      return owner.path();
    }
    boolean hasId = part instanceof UnknownComponent || byClass.containsKey(part.getClass());
    String className = part instanceof Transform ? "Transform" : part.getClass().getSimpleName();
    return owner.path() + " (" + (hasId ? idOf(owner, part) : className) + ")";
  }
}
