package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.life.Core;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a serializer needs to keep links in a save game. The hooks for libGDX's Json, Jackson and
 * Kryo are built on it, and so can a hook for any other be.
 *
 * <p>The serializer skips each object's {@linkplain #fieldsOf link fields}, and stores the object's
 * <i>entries</i> instead. An entry's value is null, a string, or a list of strings and nulls.
 */
public final class SaveGameLinks {
  /** The key of the entry that holds the format's version and the object's own address. */
  public static final String MARK = "sceneLink";

  private static final String VERSION = "v1";
  private static final Pattern ADDRESS = Pattern.compile("(?s).*#[0-9a-fA-F]{32}");

  private final CrossSceneReferenceManager manager;
  private final Core core;
  private final String plainScene;

  /**
   * Makes the links of one kind of save game.
   *
   * @param plainScene the id of the plain scene that a holder joins when it is read, unless it was
   *     in another one when it was written
   */
  public SaveGameLinks(CrossSceneReferenceManager manager, String plainScene) {
    this.manager = requireNonNull(manager, "manager");
    this.core = Core.of(manager);
    this.plainScene = requireNonNull(plainScene, "plainScene");
  }

  /** The link fields of a class, inherited ones too. Any thread may call. */
  public List<HolderField> fieldsOf(Class<?> type) {
    return core.linkFieldsOf(type);
  }

  /**
   * The entries to store with an object, which most objects have none of. No field is changed.
   *
   * @throws LinkException if a target has no address
   */
  public Map<String, @Nullable Object> entriesOf(Object object) {
    return startWriting().entriesOf(object);
  }

  /**
   * Whether a stored value is, or lists, an address. A save from before the game took SceneLink has
   * other values under a link field's name, which are the serializer's to read.
   */
  public static boolean hasAddress(@Nullable Object value) {
    for (Object slot : slotsOf(value)) {
      if (slot instanceof String && ADDRESS.matcher((String) slot).matches()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a stored value has an address, or holds nothing: null, or a list of nulls. */
  public static boolean isEntry(@Nullable Object value) {
    List<?> slots = slotsOf(value);
    return hasAddress(value) || Collections.frequency(slots, null) == slots.size();
  }

  /** The exception with which to refuse a save, by the name of the field that it cannot keep. */
  public static LinkException refusal(Class<?> holder, String field, String why) {
    return new LinkException(
        "The game was not saved, because of the link field "
            + field
            + " of a "
            + holder.getName()
            + ": "
            + why);
  }

  /** What a link field that has this value would hold if it had no links. */
  public static @Nullable Object emptyLike(HolderField field, @Nullable Object whole) {
    if (whole == null || !field.hasSlots()) {
      return whole instanceof Link ? new Link<>() : null;
    }
    return whole instanceof List ? new ArrayList<>() : Arrays.copyOf((Object[]) whole, 0);
  }

  /**
   * Empties a field through its setter, for a serializer that cannot be told to skip it, and
   * returns what fills it again.
   */
  public static Runnable empty(Object holder, HolderField field) {
    Object whole = field.get(holder);
    if (whole == null || whole instanceof Integer) {
      return () -> {};
    }
    if (!field.hasSlots() || !(whole instanceof List)) {
      field.set(holder, field.hasSlots() ? emptyLike(field, whole) : null);
      return () -> field.set(holder, whole);
    }
    // A setter may copy its argument into the very list that the getter returned.
    List<?> slots = new ArrayList<>((List<?>) whole);
    field.set(holder, new ArrayList<>());
    return () -> field.set(holder, ((List<?>) whole).size() == slots.size() ? whole : slots);
  }

  /**
   * Gives an object's link fields the links that their namesakes have in another, waiting ones too.
   * A field whose target has no address is simply assigned.
   */
  public void copyLinks(Object from, Object to) {
    Reading reading = startReading();
    for (HolderField source : fieldsOf(from.getClass())) {
      HolderField field = fieldFor(to.getClass(), source.key());
      if (field == null) {
        continue;
      }
      Object entry;
      try {
        entry = startWriting().entryOf(from, source);
      } catch (LinkException noAddress) {
        field.place.assignLike(to, source.place, from);
        continue;
      }
      reading.addField(to, source.key(), entry);
    }
    reading.finish();
  }

  /** Every key that the entries of such an object may have, its fields' former names included. */
  public Set<String> keysOf(Class<?> type) {
    Set<String> keys = new LinkedHashSet<>();
    keys.add(MARK);
    for (HolderField field : fieldsOf(type)) {
      keys.add(field.key());
      keys.addAll(field.formerNames());
    }
    return keys;
  }

  /** Starts to write one save game. */
  public Writing startWriting() {
    return new Writing();
  }

  /** The links of one save game while it is written. No field is changed. */
  public final class Writing {
    /** For each address that a written link has, that link's holder's class and field. */
    private final Map<LinkAddress, Map.Entry<Class<?>, String>> linked = new HashMap<>();

    /** Why each address that the save leaves out is left out. */
    private final Map<LinkAddress, String> leftOut = new HashMap<>();

    private Writing() {}

    /** An object's mark, and then an entry for each link field. Most objects have none. */
    public Map<String, @Nullable Object> entriesOf(Object object) {
      String mark = markOf(object);
      if (mark == null) {
        return Collections.emptyMap();
      }
      Map<String, @Nullable Object> entries = new LinkedHashMap<>();
      entries.put(MARK, mark);
      for (HolderField field : fieldsOf(object.getClass())) {
        entries.put(field.key(), entryOf(object, field));
      }
      return Collections.unmodifiableMap(entries);
    }

    /**
     * What to store under {@link #MARK}, or null if the object has no link field or address.
     *
     * @throws LinkException if the object is a {@link Link} that leads somewhere. A serializer
     *     meets one only outside a link field, and would store it as an empty one
     */
    public @Nullable String markOf(Object object) {
      if (object instanceof Link
          && (((Link<?>) object).get() != null || ((Link<?>) object).address() != null)) {
        throw new LinkException(
            "The game was not saved, because a "
                + object
                + " is in no link field, and would come back empty. Keep each Link in a field or a"
                + " List that has @CrossSceneReference.");
      }
      LinkAddress own = core.saveGames.plainAddressOf(object);
      if (own != null) {
        return VERSION + " " + own;
      }
      return fieldsOf(object.getClass()).isEmpty() ? null : VERSION;
    }

    /**
     * What to store for one link field.
     *
     * @throws LinkException if a target has no address
     */
    public @Nullable Object entryOf(Object holder, HolderField field) {
      List<@Nullable LinkAddress> addresses = core.saveGames.addressesOf(holder, field.place);
      if (addresses == null) {
        return null;
      }
      List<@Nullable String> texts = new ArrayList<>();
      for (LinkAddress address : addresses) {
        texts.add(address == null ? null : address.toString());
        if (address != null) {
          linked.put(
              address,
              new AbstractMap.SimpleEntry<Class<?>, String>(holder.getClass(), field.key()));
          check(address);
        }
      }
      return field.hasSlots() ? texts : texts.get(0);
    }

    /**
     * Notes that an object is written with no mark, so that it will be read with no address.
     *
     * @param how a phrase such as "by a custom serializer", and then a sentence with the fix
     * @throws LinkException now or later, if a link leads to the object
     */
    public void leaveUnmarked(Object object, String how) {
      LinkAddress own = core.saveGames.plainAddressOf(object);
      if (own == null) {
        return;
      }
      String why =
          "its target, a "
              + object.getClass().getName()
              + ", would lose its address, since it is written "
              + how;
      List<LinkInfo> incoming = manager.linksTo(object);
      if (!incoming.isEmpty()) {
        throw refusal(incoming.get(0).holder().getClass(), incoming.get(0).field(), why);
      }
      leftOut.put(own, why);
      check(own);
    }

    private void check(LinkAddress address) {
      String why = leftOut.get(address);
      Map.Entry<Class<?>, String> link = linked.get(address);
      if (why != null && link != null) {
        throw refusal(link.getKey(), link.getValue(), why);
      }
    }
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
        addresses.add(() -> core.saveGames.restoreAddress(object, own));
      }
    }

    private void addField(Object holder, String key, @Nullable Object value) {
      HolderField field = fieldFor(holder.getClass(), key);
      if (field == null) {
        links.add(
            () ->
                core.linking.events.warn(
                    "The save game has a link in "
                        + describe(holder, key)
                        + ", which is no longer a link field, so it was skipped. If the field was"
                        + " renamed, list its old name under formerly."));
        return;
      }
      List<@Nullable LinkAddress> targets = value == null ? null : parseAll(holder, key, value);
      links.add(() -> core.saveGames.restoreLinks(plainScene, holder, field.place, targets));
    }
  }

  private @Nullable HolderField fieldFor(Class<?> type, String key) {
    HolderField renamed = null;
    for (HolderField field : fieldsOf(type)) {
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
    for (Object slot : slotsOf(value)) {
      addresses.add(slot == null ? null : parse(holder, key, slot));
    }
    return addresses;
  }

  private static List<?> slotsOf(@Nullable Object value) {
    return value instanceof List ? (List<?>) value : Collections.singletonList(value);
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
