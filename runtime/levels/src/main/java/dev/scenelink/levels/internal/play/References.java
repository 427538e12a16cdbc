package dev.scenelink.levels.internal.play;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.WarpFinder;
import dev.scenelink.levels.internal.folder.PropertyPair;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives the references that a designer drew to the link fields of what was spawned. */
final class References {
  private final LinkedScenes scenes;
  private final LevelInfo level;
  private final List<PropertyPair> pairs;
  private final LevelGuide guide;
  private final @Nullable WarpFinder warps;
  private final boolean warpsNameObjects;
  private final Map<Class<?>, Fields> fieldsByClass = new HashMap<>();

  /** The members of the object at hand, and the fields that have taken one of its references. */
  private final List<Member> holders = new ArrayList<>();

  private final List<Taken> taken = new ArrayList<>();

  References(
      LinkedScenes scenes, LevelContent content, List<PropertyPair> pairs, LevelGuide guide) {
    this.scenes = scenes;
    this.level = content.info();
    this.pairs = pairs;
    this.guide = guide;
    this.warps = ((Item) content.root()).warpFinder();
    this.warpsNameObjects = warps != null && warps.mayNameObjects();
  }

  /** Only a level's own load {@code warns}, so that each mistake is reported once. */
  void give(LevelObject object, Member whole, LiveScene into, boolean warns) {
    List<Object> parts = whole.parts();
    List<LevelReference> all = ((Item) object).drawnReferences();
    if (parts.isEmpty() && givePlainly(all, whole, into)) {
      return;
    }
    holders.clear();
    taken.clear();
    holders.add(whole);
    for (Object part : parts) {
      holders.add(requireNonNull(into.memberOf(part)));
    }

    if (all.size() == 1) {
      offer(all, into);
    } else if (!all.isEmpty()) {
      Map<String, List<LevelReference>> byName = new LinkedHashMap<>();
      all.forEach(
          reference ->
              byName.computeIfAbsent(reference.name(), name -> new ArrayList<>(1)).add(reference));
      byName.values().forEach(references -> offer(references, into));
    }
    for (int i = 0; i < holders.size(); i++) {
      Fields fields = fieldsOf(holders.get(i));
      if (fields.takesPlaces || (warpsNameObjects && !fields.all.isEmpty())) {
        offerWarps(((Item) object).warps(), holders.get(i));
      }
    }
    for (Taken field : taken) {
      link(object, field, into);
    }
    for (int i = 0; warns && i < holders.size(); i++) {
      findMistyped(object, holders.get(i));
    }
  }

  /** Most objects have no link, or one for their only field. This returns false for others. */
  private boolean givePlainly(List<LevelReference> all, Member holder, LiveScene into) {
    Fields fields = fieldsOf(holder);
    if (all.size() != fields.all.size()
        || all.size() > 1
        || fields.takesPlaces
        || warpsNameObjects) {
      return false;
    } else if (all.isEmpty()) {
      return true;
    }
    HolderField field = fields.all.get(0);
    boolean fits = !field.hasSlots() && field.key().equals(all.get(0).name());
    if (fits) {
      link(holder, field.key(), all.get(0), into);
    }
    return fits;
  }

  private void offer(List<LevelReference> references, LiveScene into) {
    // A member of a class, such as lock.key, may also go to a field that is just called key.
    String name = references.get(0).name();
    String member = name.substring(name.lastIndexOf('.') + 1);
    if (offer(name, references) || (!member.equals(name) && offer(member, references))) {
      return;
    }
    // The runtime reports a link that has no field, with the nearest one.
    Member holder = likeliest(member);
    into.explain(
        holder,
        holder.object().getClass().getName()
            + " has no link field to take this reference. Give it, or one of its parts, one of that name,"
            + " with @CrossSceneReference. If it has one, the annotation processor did not run.");
    for (LevelReference reference : references) {
      link(
          holder,
          reference.index() < 0 ? name : name + "[" + reference.index() + "]",
          reference,
          into);
    }
  }

  private boolean offer(String name, List<LevelReference> references) {
    boolean any = false;
    for (Member holder : holders) {
      HolderField field = fieldsOf(holder).named(name);
      if (field != null) {
        take(holder, field, references);
      }
      any |= field != null;
    }
    return any;
  }

  /** A field takes those of its name that suit it: the places, or else the objects. */
  private void offerWarps(List<Reference> all, Member holder) {
    Map<String, List<Reference>> byName = new LinkedHashMap<>();
    all.forEach(warp -> byName.computeIfAbsent(warp.name(), name -> new ArrayList<>(1)).add(warp));
    byName.forEach(
        (name, named) -> {
          HolderField own = fieldsOf(holder).named(name);
          HolderField field =
              own != null ? own : fieldsOf(holder).named(name.substring(name.lastIndexOf('.') + 1));
          List<LevelReference> suited = new ArrayList<>(named.size());
          int passed = 0;
          for (Reference warp : named) {
            if (field != null && takesPlaces(field) == (warp.spot() != null)) {
              suited.add(warp.placed(warp.index() - passed, warp.line()));
            } else {
              passed++;
            }
          }
          if (field != null && !suited.isEmpty()) {
            take(holder, field, suited);
          }
        });
  }

  private void take(Member holder, HolderField field, List<LevelReference> references) {
    Taken earlier = takenBy(holder, field);
    if (earlier != null) {
      earlier.rival = references.get(0).name();
    } else {
      taken.add(new Taken(holder, field, references));
    }
  }

  private static boolean takesPlaces(HolderField field) {
    return Landmark.class.isAssignableFrom(field.targetType());
  }

  private void link(LevelObject object, Taken each, LiveScene into) {
    HolderField field = each.field;
    String name = each.references.get(0).name();
    if (each.rival != null) {
      deadEnd(
          each.holder,
          key(field, 0),
          object
              + " has both \""
              + name
              + "\" and \""
              + each.rival
              + "\" for this field. Clear one in the editor.",
          into);
    } else if (!field.hasSlots() && each.references.size() > 1) {
      deadEnd(
          each.holder,
          field.key(),
          "The editor has "
              + each.references.size()
              + " links in \""
              + name
              + "\", and the field holds one. Make it a List, or remove the others.",
          into);
    } else {
      for (LevelReference reference : each.references) {
        String key = key(field, Math.max(reference.index(), 0));
        if (takesPlaces(field)
            && field.targetType() != LevelPlace.class
            && reference.problem() == null) {
          into.addLink(each.holder, key, reference.scene(), Spot.LEVEL.idIn(reference.scene()));
        } else {
          link(each.holder, key, reference, into);
        }
      }
    }
  }

  private void link(Member holder, String key, LevelReference reference, LiveScene into) {
    String problem = reference.problem();
    if (problem != null) {
      deadEnd(holder, key, problem, into);
      return;
    }
    LinkAddress address = reference.address();
    if (!into.isVisit() && !reference.target().isEmpty()) {
      guide.addTarget(address, reference.target());
    }
    into.addLink(holder, key, address.scene(), address.id());
  }

  private void deadEnd(Member holder, String key, String why, LiveScene into) {
    into.addLink(holder, key, level.id(), guide.addDeadEnd(why));
  }

  private static String key(HolderField field, int slot) {
    return field.hasSlots() ? field.key(slot) : field.key();
  }

  /** The part with the field whose name is nearest, or else the one that the game made last. */
  private Member likeliest(String name) {
    Map<String, Member> byField = new LinkedHashMap<>();
    for (Member holder : holders) {
      fieldsOf(holder).all.forEach(field -> byField.put(field.name(), holder));
    }
    return byField.getOrDefault(
        Names.nearest(name, byField.keySet()), holders.get(holders.size() - 1));
  }

  /** A value that has a link field's name and is no link was most likely meant to be one. */
  private void findMistyped(LevelObject object, Member holder) {
    for (HolderField field : fieldsOf(holder).all) {
      if (takenBy(holder, field) == null
          && !isBlank(object.get(field.name()))
          && pairs.stream().noneMatch(pair -> pair.has(field.name()))
          && !(mayTakeWarps(field)
              && warps != null
              && warps.mayBeScript(object.get(field.name())))) {
        String reason =
            field.name()
                + " of "
                + object
                + " in level \""
                + level.name()
                + "\" is \""
                + object.get(field.name())
                + "\", which is no link. "
                + howToLink(field);
        scenes.warn(
            String.valueOf(new LevelException(object.file(), object.line(), reason).getMessage()));
      }
    }
  }

  private static boolean isBlank(@Nullable Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().allMatch(References::isBlank);
    }
    String text = value == null ? "" : value.toString().trim();
    return text.isEmpty() || text.equals("0") || text.equals("{}");
  }

  private boolean mayTakeWarps(HolderField field) {
    return warpsNameObjects || takesPlaces(field);
  }

  private String howToLink(HolderField field) {
    String extension = FilePaths.extension(level.file());
    if (warps != null && takesPlaces(field)) {
      return "In Tiled, make it a file property that names a map, or name it in tiled-link.";
    } else if (extension.startsWith("ldtk")) {
      return "In LDtk, make the field an Entity ref.";
    }
    return extension.startsWith("gl")
        ? "In Blender, make it a string such as crypt.glb#Door."
        : "In Tiled, make it an object property, or a string such as dungeon.tmx#27. If another property names the map, call tiledLink. A map or a cell needs a field for a LevelPlace.";
  }

  @SuppressWarnings("ReferenceEquality") // Members and fields have no other identity.
  private @Nullable Taken takenBy(Member holder, HolderField field) {
    for (Taken each : taken) {
      if (each.holder == holder && each.field == field) {
        return each;
      }
    }
    return null;
  }

  private Fields fieldsOf(Member holder) {
    Class<?> type = holder.object().getClass();
    Fields fields = fieldsByClass.get(type);
    if (fields == null) {
      fields = new Fields(scenes.linkFieldsOf(type));
      fieldsByClass.put(type, fields);
    }
    return fields;
  }

  /** The link fields of one class. */
  private static final class Fields {
    final List<HolderField> all;
    final boolean takesPlaces;
    private final Map<String, Optional<HolderField>> byName = new HashMap<>();

    Fields(List<HolderField> all) {
      this.all = all;
      this.takesPlaces = all.stream().anyMatch(References::takesPlaces);
    }

    /**
     * The one that has a name or once had it, or else the only one that does if case is ignored.
     */
    @Nullable HolderField named(String name) {
      for (int i = 0; i < all.size(); i++) {
        if (all.get(i).key().equals(name)) {
          return all.get(i);
        }
      }
      return all.isEmpty() ? null : byName.computeIfAbsent(name, this::search).orElse(null);
    }

    private Optional<HolderField> search(String name) {
      List<Predicate<HolderField>> ways =
          Arrays.asList(
              field -> field.name().equals(name) || field.formerNames().contains(name),
              field -> field.key().equalsIgnoreCase(name),
              field ->
                  field.name().equalsIgnoreCase(name)
                      || field.formerNames().stream().anyMatch(name::equalsIgnoreCase));
      for (Predicate<HolderField> way : ways) {
        if (all.stream().filter(way).count() == 1) {
          return all.stream().filter(way).findFirst();
        }
      }
      return Optional.empty();
    }
  }

  /** A field, with the references of one name that it takes. */
  private static final class Taken {
    final Member holder;
    final HolderField field;
    final List<LevelReference> references;

    /** The name of another reference that it would take too. */
    @Nullable String rival;

    Taken(Member holder, HolderField field, List<LevelReference> references) {
      this.holder = holder;
      this.field = field;
      this.references = references;
    }
  }
}
