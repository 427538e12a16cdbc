package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.generated.LinkEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Turns the key under which a link is saved into the place that it names. */
public final class Binder {
  private final List<LinkEntry> given;
  private final StepCounter steps;
  private final ProxyContexts contexts;
  private @Nullable List<LinkEntry> entries;
  private @Nullable Accessors accessors;

  /** It is replaced and never changed, so that reading it takes no lock. */
  private volatile IdentityHashMap<Class<?>, HolderClass> holderClasses = new IdentityHashMap<>();

  /** If no entries are given, they are looked up on first use. */
  public Binder(List<LinkEntry> given, StepCounter steps, ProxyContexts contexts) {
    this.given = given;
    this.steps = steps;
    this.contexts = contexts;
  }

  /** Any thread may call this, as scene parsers do. */
  public synchronized List<LinkEntry> entries() {
    if (entries == null) {
      List<LinkEntry> found = new ArrayList<>(given);
      if (found.isEmpty()) {
        for (LinkEntry entry : ServiceLoader.load(LinkEntry.class)) {
          found.add(entry);
        }
      }
      entries = Collections.unmodifiableList(found);
    }
    return entries;
  }

  /** Any thread may call this. */
  public HolderClass holderClass(Class<?> type) {
    HolderClass found = holderClasses.get(type);
    return found != null ? found : discover(type);
  }

  /** The {@linkplain Place#kind kinds} of field that could hold a level or a place in one. */
  public synchronized long landmarkKinds() {
    return accessors == null ? 0 : accessors.landmarkKinds;
  }

  private synchronized HolderClass discover(Class<?> type) {
    if (accessors == null) {
      accessors = new Accessors(entries(), steps);
    }
    if (!holderClasses.containsKey(type)) {
      // Every object that joins a scene is looked up here, and a sparse map is quicker.
      IdentityHashMap<Class<?>, HolderClass> more = new IdentityHashMap<>(4 * holderClasses.size());
      more.putAll(holderClasses);
      more.put(type, accessors.discover(type));
      holderClasses = more;
    }
    return requireNonNull(holderClasses.get(type));
  }

  /**
   * Adapts a saved key to a field that has changed its shape since. A single link becomes slot 0 of
   * an array or list, and the reverse.
   */
  public String adapt(Object holder, String key) {
    HolderClass type = holderClass(holder.getClass());
    FieldPlace field = type.field(key);
    if (field != null) {
      return field.hasSlots() ? key + "[0]" : key;
    }
    field = SlotRules.slotOf(key) == 0 ? type.field(SlotRules.nameOf(key)) : null;
    return field != null && !field.hasSlots() ? field.key() : key;
  }

  /** The place that a key names. A slot joins its list in {@code lists}, or starts a new one. */
  public Place bind(
      Object holder, String key, Handles handles, DefectReporter reporter, SlotLists lists) {
    HolderClass type = holderClass(holder.getClass());
    FieldPlace field = type.field(key);
    if (field != null) {
      return field.isPlain() ? field : bindWhole(field, key, handles);
    }
    int colon = key.indexOf(':');
    if (colon >= 0) {
      String id = key.substring(0, colon);
      for (ProxyType proxy : type.proxies) {
        if (proxy.id.equals(id)) {
          return new RoutePlace(proxy, key.substring(colon + 1), reporter, contexts, type.listens);
        }
      }
      return type.missingProxy(key, id);
    }
    int bracket = key.indexOf('[');
    String name = bracket < 0 ? key : key.substring(0, bracket);
    field = type.field(name);
    return field == null ? type.missingField(key, name) : bindSlot(holder, field, key, lists);
  }

  private static Place bindWhole(FieldPlace field, String key, Handles handles) {
    if (field.hasSlots()) {
      return new MissingPlace(
          key, Cause.WRONG_TYPE, "the field has slots. Name one, as in " + key + "[0].");
    }
    return field.isHandle() ? new HandlePlace(field, handles) : new LinkPlace(field, 0);
  }

  private Place bindSlot(Object holder, FieldPlace field, String key, SlotLists lists) {
    if (!field.hasSlots()) {
      return new MissingPlace(
          key,
          Cause.WRONG_TYPE,
          "the field is no array or list, so this slot has no place. Name the"
              + " field without a slot. A saved link is kept until you call unlink for it.");
    }
    int index = SlotRules.slotOf(key);
    if (index < 0) {
      return new MissingPlace(
          key,
          Cause.FIELD_MISSING,
          "a slot is a number from 0 to " + (SlotRules.MAX_SLOTS - 1) + ". Split a longer list.");
    }
    if (field.field.isLink()) {
      return new LinkPlace(field, index);
    }
    SlotList list = lists.get(holder, field);
    return new SlotPlace(list != null ? list : new SlotList(field, holder), index);
  }
}
