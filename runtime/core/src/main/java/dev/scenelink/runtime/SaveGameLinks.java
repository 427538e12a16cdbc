package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a serializer needs to keep links in a save game. The hooks for libGDX's Json, Jackson and
 * Kryo are built on it, and so can a hook for any other be.
 *
 * <p>The serializer skips each object's {@linkplain CrossSceneReferenceManager#linkFieldsOf link
 * fields}, and stores the object's <i>entries</i> instead. An entry's value is null, a string, or a
 * list of strings and nulls.
 */
public final class SaveGameLinks {
  /** The key of the entry that holds the format's version and the object's own address. */
  public static final String MARK = "sceneLink";

  private static final String VERSION = "v1";

  private final CrossSceneReferenceManager manager;
  private final SaveGameAccess access;

  /**
   * Makes the links of one kind of save game.
   *
   * @param plainScene the id of the plain scene that a holder joins when it is read, unless it was
   *     in another one when it was written
   */
  public SaveGameLinks(CrossSceneReferenceManager manager, String plainScene) {
    this.manager = requireNonNull(manager, "manager");
    this.access = manager.saveGameAccess(requireNonNull(plainScene, "plainScene"));
  }

  /**
   * The entries to store with an object, which most objects have none of. No field is changed.
   *
   * @throws LinkException if a target has no address
   */
  public Map<String, @Nullable Object> entriesOf(Object object) {
    List<HolderField> fields = manager.linkFieldsOf(object.getClass());
    LinkAddress own = access.plainAddressOf(object);
    if (own == null && fields.isEmpty()) {
      return Collections.emptyMap();
    }
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    entries.put(MARK, own == null ? VERSION : VERSION + " " + own);
    for (HolderField field : fields) {
      List<@Nullable LinkAddress> addresses = access.addressesOf(object, field);
      if (addresses == null) {
        entries.put(field.key(), null);
        continue;
      }
      List<@Nullable String> texts = new ArrayList<>();
      for (LinkAddress address : addresses) {
        texts.add(address == null ? null : address.toString());
      }
      entries.put(field.key(), field.hasSlots() ? texts : texts.get(0));
    }
    return Collections.unmodifiableMap(entries);
  }

  /** Every key that the entries of such an object may have, its fields' former names included. */
  public Set<String> keysOf(Class<?> type) {
    Set<String> keys = new LinkedHashSet<>();
    keys.add(MARK);
    for (HolderField field : manager.linkFieldsOf(type)) {
      keys.add(field.key());
      keys.addAll(field.formerNames());
    }
    return keys;
  }

  /** Starts to read one save game. */
  public Reading startReading() {
    return new Reading();
  }

  /**
   * The links of one save game while it is read. Nothing applies before {@link #finish}, so a save
   * that turns out to be damaged leaves the running game as it was.
   */
  public final class Reading {
    private final List<Runnable> addresses = new ArrayList<>();
    private final List<Runnable> links = new ArrayList<>();

    private Reading() {}

    /**
     * Notes the entries that were stored with an object.
     *
     * @throws LinkException if an entry is damaged, or a newer SceneLink wrote it
     */
    public void add(Object object, Map<String, ? extends @Nullable Object> entries) {
      if (entries.containsKey(MARK)) {
        addMark(object, String.valueOf(entries.get(MARK)));
      }
      for (Map.Entry<String, ? extends @Nullable Object> entry : entries.entrySet()) {
        if (!entry.getKey().equals(MARK)) {
          addField(object, entry.getKey(), entry.getValue());
        }
      }
    }

    /** Gives the objects their addresses and their links, in one batch. */
    public void finish() {
      if (addresses.isEmpty() && links.isEmpty()) {
        return;
      }
      List<Runnable> changes = new ArrayList<>(addresses);
      changes.addAll(links);
      addresses.clear();
      links.clear();
      manager.batch(
          () -> {
            for (Runnable change : changes) {
              change.run();
            }
          });
    }

    private void addMark(Object object, String mark) {
      String[] parts = mark.split(" ", 2);
      if (!parts[0].equals(VERSION)) {
        throw parts[0].matches("v[1-9][0-9]*")
            ? new LinkException(
                "A newer SceneLink wrote this save game, in format "
                    + parts[0]
                    + ". This one reads "
                    + VERSION
                    + ": update SceneLink.")
            : damaged(object, MARK, "\"" + mark + "\" does not start with a version.");
      }
      if (parts.length > 1) {
        LinkAddress own = parse(object, MARK, parts[1]);
        addresses.add(() -> access.restoreAddress(object, own));
      }
    }

    private void addField(Object holder, String key, @Nullable Object value) {
      HolderField field = fieldFor(holder.getClass(), key);
      if (field == null) {
        links.add(
            () ->
                manager.warn(
                    "The save game has a link in "
                        + describe(holder, key)
                        + ", which is no longer a link field, so it was skipped. If the field was"
                        + " renamed, list its old name under formerly."));
        return;
      }
      List<@Nullable LinkAddress> targets = value == null ? null : parseAll(holder, key, value);
      links.add(() -> access.restoreLinks(holder, field, targets));
    }
  }

  private @Nullable HolderField fieldFor(Class<?> type, String key) {
    HolderField renamed = null;
    for (HolderField field : manager.linkFieldsOf(type)) {
      if (field.key().equals(key)) {
        return field;
      }
      if (field.formerNames().contains(key)) {
        renamed = field;
      }
    }
    return renamed;
  }

  private static List<@Nullable LinkAddress> parseAll(Object holder, String key, Object value) {
    List<@Nullable LinkAddress> addresses = new ArrayList<>();
    for (Object slot : value instanceof List ? (List<?>) value : Collections.singleton(value)) {
      addresses.add(slot == null ? null : parse(holder, key, slot));
    }
    return addresses;
  }

  private static LinkAddress parse(Object holder, String key, Object value) {
    if (!(value instanceof String)) {
      throw damaged(holder, key, "It holds something other than an address.");
    }
    try {
      return LinkAddress.parse((String) value);
    } catch (IllegalArgumentException e) {
      throw damaged(holder, key, String.valueOf(e.getMessage()));
    }
  }

  private static LinkException damaged(Object holder, String key, String why) {
    return new LinkException(
        "The save game is damaged at "
            + describe(holder, key)
            + ". "
            + why
            + " Mend it, or load another save.");
  }

  private static String describe(Object holder, String key) {
    return key + " of a " + holder.getClass().getName();
  }
}
