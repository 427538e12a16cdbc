package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import dev.scenelink.runtime.internal.state.SavedClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The link fields and proxies of one class, inherited ones included, by every name they go by. */
public final class HolderClass {
  private static final String BUILD_MISTAKES =
      " Either the annotation processor did not run (from JDK 23 it must be on the processor path,"
          + " or javac needs -proc:full), or its entry was not found (module-info lacks the"
          + " provides clause, or shading or shrinking dropped META-INF/services).";

  final boolean listens;
  public final List<FieldPlace> fields = new ArrayList<>();
  public final List<ProxyType> proxies = new ArrayList<>();

  /** Whether any field holds a {@code Link}, or a list of them. */
  public boolean hasLinkObjects;

  /** Whether any field is for a {@link Landmark}. */
  public boolean takesLandmarks;

  /** The {@code @Saved} fields, or null if there are none. */
  public @Nullable SavedClass saved;

  /**
   * The simple name that the class was compiled with, which neither moving nor obfuscating it
   * changes. It tells apart two parts of an object that have fields of one name.
   */
  public String name = "";

  /** Whether some link field could hold such an object, not counting handles. */
  public boolean mayBeTarget;

  /** Whether the game has any {@code int} link field, which could hold an object of any class. */
  public boolean mayHaveHandle;

  /** The {@linkplain Place#kind kinds} of its fields and proxies. */
  public long holds;

  /**
   * The kinds of the fields that must be read before such an object leaves: those that could hold
   * it, or could share a list or a {@code Link} with it.
   */
  public long concerns;

  /** The {@linkplain Place#bit bits} that stand for none of its places. */
  public int unusedBits = -1;

  private String[] savedNames = {};
  private final Class<?> type;
  private final StepCounter steps;
  private final Map<String, FieldPlace> byKey = new HashMap<>();

  /** Former names, and the weak form of a plain name or the reverse. Null marks an ambiguity. */
  private final Map<String, @Nullable FieldPlace> byAlias = new HashMap<>();

  private final Map<String, String> declarers = new HashMap<>();

  HolderClass(Class<?> type, boolean listens, StepCounter steps) {
    this.steps = steps;
    this.type = type;
    this.listens = listens;
  }

  void setSaved(SavedClass fields) {
    saved = fields;
    nameAfter(fields.className);
    savedNames = new String[fields.names().size()];
    for (int i = 0; i < savedNames.length; i++) {
      savedNames[i] = name + '.' + fields.names().get(i);
    }
  }

  /** The name of a {@code @Saved} field after that of the class, made once for all objects. */
  public String savedName(int field) {
    return savedNames[field];
  }

  /** Whether a key is a route of one of its proxies. */
  public boolean hasProxyFor(String key) {
    for (ProxyType proxy : proxies) {
      if (key.startsWith(proxy.key(""))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it has a link field or a proxy. */
  public boolean holdsLinks() {
    return holds != 0;
  }

  /** The first name that it is given, which is that of the class itself, stands. */
  void nameAfter(String className) {
    if (name.isEmpty()) {
      name =
          className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
  }

  void declare(
      LinkEntry entry, Class<?> declarer, String className, int classHash, LinkField[] declared) {
    nameAfter(className);
    for (LinkField field : declared) {
      String weakKey = className + '#' + field.name();
      String key = field.isWeak() ? weakKey : field.name();
      String other = declarers.put(key, className);
      if (other != null) {
        throw new LinkException(
            other
                + " and its superclass "
                + className
                + " both have a link named "
                + key
                + ". Rename one, or mark one @WeakClassReference.");
      }
      FieldPlace place = new FieldPlace(entry, declarer, classHash, field, key, listens, steps);
      place.position = fields.size();
      fields.add(place);
      hasLinkObjects |= field.isLink();
      takesLandmarks |= Landmark.class.isAssignableFrom(field.targetType());
      byKey.put(key, place);
      alias(field.isWeak() ? field.name() : weakKey, place);
      for (String former : field.formerNames()) {
        alias(former, place);
        alias(className + '#' + former, place);
      }
    }
  }

  private void alias(String name, FieldPlace place) {
    byAlias.put(name, byAlias.containsKey(name) && byAlias.get(name) != place ? null : place);
  }

  public @Nullable FieldPlace field(String name) {
    FieldPlace field = byKey.get(name);
    return field != null ? field : byAlias.get(name);
  }

  /** Whether a place is a route that could have been bound for this class. */
  public boolean hasRoute(Place place) {
    return place instanceof RoutePlace
        && place.holderListens == listens
        && proxies.contains(((RoutePlace) place).type);
  }

  /** Whether a key is a route, or names a field or slot exactly as a save would. */
  public boolean isCurrentKey(String key) {
    int bracket = key.indexOf('[');
    if (key.indexOf(':') >= 0) {
      return true;
    }
    for (int i = 0; i < fields.size(); i++) {
      FieldPlace field = fields.get(i);
      if (!field.hasSlots()
          ? key.equals(field.key())
          : bracket == field.key().length() && key.startsWith(field.key())) {
        return !field.hasSlots()
            || (SlotRules.slotOf(key) >= 0
                && (key.charAt(bracket + 1) != '0' || key.length() == bracket + 3));
      }
    }
    return false;
  }

  /** Explains why {@link #field} does not know the name in a key. */
  MissingPlace missingField(String key, String name) {
    if (fields.isEmpty()) {
      return new MissingPlace(
          key,
          Cause.NO_ACCESSOR,
          "no accessor was generated for "
              + type.getName()
              + "."
              + BUILD_MISTAKES
              + " If the class has no links any more, call unlink to drop this one.");
    }
    int hash = name.indexOf('#');
    String plainName = name.substring(hash + 1);
    if (hash >= 0 && !declarers.containsValue(name.substring(0, hash))) {
      return new MissingPlace(
          key,
          Cause.WEAK_CLASS_RENAMED,
          "it was saved under the class name "
              + name.substring(0, hash)
              + ", and no class of that name declares links in this holder."
              + Nearest.hint(name, new TreeSet<>(byKey.keySet()))
              + " Restore the class's name, or link the field again and unlink this one.");
    }
    return new MissingPlace(
        key,
        Cause.FIELD_MISSING,
        (byAlias.containsKey(name) ? "several link fields go" : "no link field goes")
            + " by that name."
            + Nearest.hint(name, new TreeSet<>(byKey.keySet()))
            + " If the field was renamed, add formerly = \""
            + plainName
            + "\" to its @CrossSceneReference. To drop the link, call unlink.");
  }

  MissingPlace missingProxy(String key, String id) {
    return new MissingPlace(
        key,
        Cause.NO_ACCESSOR,
        "no proxy with the id \""
            + id
            + "\" serves "
            + type.getName()
            + ". If there is one:"
            + BUILD_MISTAKES);
  }
}
