package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.runtime.generated.LinkEntry;
import org.jspecify.annotations.Nullable;

/** A proxy, with what its entry says about it. */
public final class ProxyType {
  public final String id;
  final String name;
  final Class<?> holderType;
  final Class<?> valueType;
  final CrossSceneReferenceProxy<Object, Object, Object, Object> proxy;
  private final LinkEntry entry;
  private final int classHash;

  @SuppressWarnings("unchecked") // It is given only holderType's instances and its own results.
  ProxyType(
      LinkEntry entry,
      String id,
      String name,
      int classHash,
      Class<?> holderType,
      Class<?> valueType,
      CrossSceneReferenceProxy<?, ?, ?, ?> proxy) {
    this.entry = entry;
    this.id = id;
    this.name = name;
    this.classHash = classHash;
    this.holderType = holderType;
    this.valueType = valueType;
    this.proxy = (CrossSceneReferenceProxy<Object, Object, Object, Object>) proxy;
  }

  public String key(String route) {
    return id + ':' + route;
  }

  public @Nullable Object get(Object context, Object target) {
    return entry.get(classHash, 0, target, context);
  }

  void set(Object context, Object target, @Nullable Object value) {
    entry.set(classHash, 0, target, value, context);
  }
}
