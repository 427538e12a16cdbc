package dev.scenelink.canonicalizer.internal.objects;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Set;

/** Tells what an editor does to a document by itself from what a person may have done. */
public final class Upgrades {
  /** The fields that tie a document to its prefab, or name its script. No inspector shows them. */
  private static final Set<String> BOOKKEEPING =
      Set.of(
          "serializedVersion",
          "m_CorrespondingSourceObject",
          "m_PrefabParentObject",
          "m_PrefabInstance",
          "m_PrefabInternal",
          "m_PrefabAsset",
          "m_SourcePrefab",
          "m_ParentPrefab",
          "m_EditorClassIdentifier",
          RootOrder.NAME);

  private Upgrades() {}

  /**
   * Whether only an upgrade explains a change: the fields and overrides that both versions have say
   * the same, and those that came or went hold nothing that a person could have typed.
   */
  public static boolean explain(Value before, Value now) {
    return explain(before, now, now.hasKey("MonoBehaviour"));
  }

  private static boolean explain(Value before, Value now, boolean script) {
    if (now.hasKey(Overrides.LIST)) {
      return sameOverrides(withoutRootOrder(before), withoutRootOrder(now));
    }
    if (!before.isMapping() || !now.isMapping() || now.isIndivisible()) {
      return now.hasKey("serializedVersion")
          || now.hasKey(RootOrder.NAME)
          || (Noise.sameButForRounding(before, now) && before.isQuoted() == now.isQuoted());
    }
    Entries earlier = Entries.fieldsOf(before);
    Entries later = Entries.fieldsOf(now);
    for (long key : later.keys) {
      Value old = earlier.get(key);
      Value field = requireNonNull(later.get(key));
      if (old == null ? !isBlank(field) : !explain(old, field, script)) {
        return false;
      }
    }
    // Nobody but the editor takes a field from one of Unity's own classes.
    return !script
        || before.children().stream()
            .allMatch(old -> later.get(old.keyHash()) != null || isBlank(old));
  }

  private static boolean sameOverrides(Value before, Value now) {
    Entries earlier = KeyedList.OVERRIDES.itemsOf(before);
    Entries later = KeyedList.OVERRIDES.itemsOf(now);
    for (long key : later.keys) {
      if (!Noise.sameButForRounding(earlier.get(key), later.get(key))) {
        return false;
      }
    }
    return earlier.keys.length == later.keys.length;
  }

  /** Whether a field is empty, zero or null throughout. */
  private static boolean isBlank(Value field) {
    if (BOOKKEEPING.contains(field.key())) {
      return true;
    }
    if (field.isMapping()) {
      return field.children().stream().allMatch(Upgrades::isBlank);
    }
    return field.isList()
        ? field.children().isEmpty()
        : Set.of("", "0", "-0").contains(field.string());
  }

  /** Returns a document, or a list of overrides, without its place among its siblings. */
  public static Value withoutRootOrder(Value value) {
    Value modification = value.field("m_Modification");
    Value overrides = modification == null ? null : modification.field(Overrides.LIST);
    if (modification != null && overrides != null) {
      return value.with(modification.with(withoutRootOrder(overrides)));
    }
    return value.without(
        entry -> entry.hasKey(RootOrder.NAME) || Overrides.path(entry).equals(RootOrder.NAME));
  }
}
