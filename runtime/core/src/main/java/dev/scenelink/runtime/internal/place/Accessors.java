package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import dev.scenelink.runtime.internal.state.SavedClass;
import dev.scenelink.runtime.internal.state.SavedClasses;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Everything that the generated entries describe, by class. */
final class Accessors {
  /** The kind of all {@code int} fields. */
  private static final long HANDLES = 1;

  private final IdentityHashMap<Class<?>, Declaration> declarations = new IdentityHashMap<>();
  private final Map<String, ProxyType> proxies = new TreeMap<>();

  /** The {@linkplain Place#kind kind} of each type that some field or proxy holds. */
  private final Map<Class<?>, Long> kinds = new HashMap<>();

  /** The kinds that could hold a {@link Landmark}, whose classes only levels know. */
  long landmarkKinds;

  private final StepCounter steps;
  private final SavedClasses saved;
  private boolean hasHandles;

  Accessors(List<LinkEntry> entries, StepCounter steps) {
    this.steps = steps;
    this.saved = new SavedClasses(entries);
    Map<Integer, String> namesByHash = new HashMap<>();
    for (LinkEntry entry : entries) {
      entry.describe(new Reader(entry, namesByHash));
    }
  }

  HolderClass discover(Class<?> holder) {
    HolderClass found = new HolderClass(holder, LinkListener.class.isAssignableFrom(holder), steps);
    for (Class<?> type = holder; type != null; type = type.getSuperclass()) {
      Declaration declared = declarations.get(type);
      if (declared != null) {
        found.declare(declared.entry, type, declared.name, declared.classHash, declared.fields);
      }
    }
    for (ProxyType proxy : proxies.values()) {
      if (proxy.holderType.isAssignableFrom(holder)) {
        found.proxies.add(proxy);
        found.holds |= requireNonNull(kinds.get(proxy.valueType));
        found.unusedBits &= ~Integer.MIN_VALUE;
      }
    }
    found.concerns = found.holds; // What proxies reach may be shared too.
    SavedClass fields = saved.of(holder);
    if (fields != null) {
      found.setSaved(fields);
    }
    for (FieldPlace field : found.fields) {
      field.kind = field.isHandle() ? HANDLES : requireNonNull(kinds.get(field.field.targetType()));
      found.holds |= field.kind;
      found.concerns |= field.isPlain() ? 0 : field.kind;
      found.unusedBits &= ~(field.bit() != 0 ? field.bit() : Integer.MIN_VALUE);
    }
    for (Map.Entry<Class<?>, Long> kind : kinds.entrySet()) {
      if (kind.getKey().isAssignableFrom(holder)) {
        found.mayBeTarget = true;
        found.concerns |= kind.getValue();
      }
    }
    found.concerns |= hasHandles ? HANDLES : 0;
    found.mayHaveHandle = hasHandles;
    return found;
  }

  private static final class Declaration {
    final LinkEntry entry;
    final String name;
    final int classHash;
    final LinkField[] fields;

    Declaration(LinkEntry entry, String name, int classHash, LinkField[] fields) {
      this.entry = entry;
      this.name = name;
      this.classHash = classHash;
      this.fields = fields;
    }
  }

  private final class Reader implements Catalog {
    private final LinkEntry entry;
    private final Map<Integer, String> namesByHash;

    Reader(LinkEntry entry, Map<Integer, String> namesByHash) {
      this.entry = entry;
      this.namesByHash = namesByHash;
    }

    @Override
    public void holder(Class<?> type, String name, int classHash, LinkField... fields) {
      claim(classHash, name);
      for (LinkField field : fields) {
        if (field.shape() != LinkField.Shape.HANDLE) {
          addKind(field.targetType());
        } else {
          hasHandles = true;
        }
      }
      declarations.put(type, new Declaration(entry, name, classHash, fields));
    }

    @Override
    public void proxy(
        String id,
        String name,
        int classHash,
        Class<?> holderType,
        Class<?> valueType,
        CrossSceneReferenceProxy<?, ?, ?, ?> proxy) {
      claim(classHash, name);
      addKind(valueType);
      ProxyType other =
          proxies.put(id, new ProxyType(entry, id, name, classHash, holderType, valueType, proxy));
      if (other != null && !other.name.equals(name)) {
        throw new LinkException(
            "The proxies "
                + other.name
                + " and "
                + name
                + " both have the id \""
                + id
                + "\". Change the id in one's @CrossSceneProxy.");
      }
    }

    private void addKind(Class<?> type) {
      if (!kinds.containsKey(type)) {
        long kind = 2L << (kinds.size() % (Long.SIZE - 1));
        kinds.put(type, kind);
        if (type.isAssignableFrom(Landmark.class) || Landmark.class.isAssignableFrom(type)) {
          landmarkKinds |= kind;
        }
      }
    }

    private void claim(int classHash, String name) {
      String other = namesByHash.put(classHash, name);
      if (other != null && !other.equals(name)) {
        throw new LinkException(
            "The classes "
                + other
                + " and "
                + name
                + " have the same hash. Rename or move either one.");
      }
    }
  }
}
