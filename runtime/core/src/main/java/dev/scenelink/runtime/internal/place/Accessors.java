package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import dev.scenelink.runtime.internal.state.SavedClass;
import dev.scenelink.runtime.internal.state.SavedClasses;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Everything that the generated entries describe, by class. */
final class Accessors {
  private final IdentityHashMap<Class<?>, Declaration> declarations = new IdentityHashMap<>();
  private final Map<String, ProxyType> proxies = new TreeMap<>();
  private final Set<Class<?>> targetTypes = new HashSet<>();
  private final StepCounter steps;
  private final SavedClasses saved;
  private int fieldsMet;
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
    HolderClass found =
        new HolderClass(holder, LinkListener.class.isAssignableFrom(holder), fieldsMet, steps);
    for (Class<?> type = holder; type != null; type = type.getSuperclass()) {
      Declaration declared = declarations.get(type);
      if (declared != null) {
        found.declare(declared.entry, type, declared.name, declared.classHash, declared.fields);
      }
    }
    for (ProxyType proxy : proxies.values()) {
      if (proxy.holderType.isAssignableFrom(holder)) {
        found.proxies.add(proxy);
      }
    }
    SavedClass fields = saved.of(holder);
    if (fields != null) {
      found.setSaved(fields);
    }
    for (Class<?> type : targetTypes) {
      found.mayBeTarget |= type.isAssignableFrom(holder);
    }
    found.mayHaveHandle = hasHandles;
    fieldsMet += found.fields.size();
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
          targetTypes.add(field.targetType());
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
      targetTypes.add(valueType);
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
