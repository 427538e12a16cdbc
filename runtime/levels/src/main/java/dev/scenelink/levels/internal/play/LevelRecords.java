package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.internal.folder.PropertyPair;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives one level's references to the link fields of what was spawned. It reads only the classes of
 * the game's objects, so any thread may do it.
 */
public final class LevelRecords {
  public final List<LinkRecord> records = new ArrayList<>();
  public final List<LevelException> warnings = new ArrayList<>();
  public final LevelGuide guide;

  private final CrossSceneReferenceManager manager;
  private final LevelInfo level;
  private final List<PropertyPair> pairs;

  public LevelRecords(
      CrossSceneReferenceManager manager,
      LevelContent content,
      List<PropertyPair> pairs,
      List<Spawned> objects) {
    this.manager = manager;
    this.level = content.info();
    this.pairs = pairs;
    this.guide = new LevelGuide(content);
    warnings.addAll(content.warnings());
    for (Spawned object : objects) {
      guide.addObject(object);
      if (!object.parts.isEmpty()) {
        add(object.drawn, object.parts, object.hasSpawner);
      }
    }
    guide.trim();
  }

  private void add(LevelObject object, List<?> parts, boolean hasSpawner) {
    LinkId id = object.address().id();
    List<Holder> holders = new ArrayList<>();
    parts.forEach(part -> holders.add(new Holder(part)));
    if (hasSpawner) {
      byName(object).forEach((name, references) -> give(object, name, references, holders));
      holders.forEach(holder -> findMistyped(object, holder));
    }
    records.add(holders.get(0).record(id).withAliases(object.aliases()));
    Map<String, Integer> seen = new HashMap<>();
    for (Holder part : holders.subList(1, holders.size())) {
      // Unlike a position, the name of its class lasts when the game gains another component.
      String kind = part.object.getClass().getName();
      kind = kind.substring(kind.lastIndexOf('.') + 1);
      LinkId partId = LinkId.derive(id.toString(), kind + seen.merge(kind, 1, Integer::sum));
      guide.addPart(partId);
      records.add(part.record(partId));
    }
  }

  private static Map<String, List<LevelReference>> byName(LevelObject object) {
    Map<String, List<LevelReference>> byName = new LinkedHashMap<>();
    for (LevelReference reference : object.references()) {
      byName.computeIfAbsent(reference.name(), name -> new ArrayList<>(1)).add(reference);
    }
    return byName;
  }

  private void give(
      LevelObject object, String name, List<LevelReference> references, List<Holder> holders) {
    // A member of a class, such as lock.key, may also go to a field that is just called key.
    String member = name.substring(name.lastIndexOf('.') + 1);
    if (!offer(object, name, references, holders)
        && (member.equals(name) || !offer(object, member, references, holders))) {
      // The runtime reports a link that has no field, with the nearest one.
      List<SavedLink> links = new ArrayList<>();
      for (LevelReference reference : references) {
        links.add(
            link(reference.index() < 0 ? name : name + "[" + reference.index() + "]", reference));
      }
      likeliest(member, holders).links.put(name, links);
    }
  }

  private boolean offer(
      LevelObject object, String name, List<LevelReference> references, List<Holder> holders) {
    boolean taken = false;
    for (Holder holder : holders) {
      HolderField field = manager.linkField(holder.object.getClass(), name);
      if (field != null) {
        taken = true;
        String own = references.get(0).name();
        String other = holder.sources.put(field.key(), own);
        holder.links.put(
            field.key(),
            other == null
                ? links(field, references)
                : deadEnd(
                    field,
                    object
                        + " has both \""
                        + other
                        + "\" and \""
                        + own
                        + "\" for this field. Clear one in the editor."));
      }
    }
    return taken;
  }

  private List<SavedLink> links(HolderField field, List<LevelReference> references) {
    if (!field.hasSlots() && references.size() > 1) {
      return deadEnd(
          field,
          "The editor has "
              + references.size()
              + " links in \""
              + references.get(0).name()
              + "\", and the field holds one. Make it a List, or remove the others.");
    }
    List<SavedLink> links = new ArrayList<>(references.size());
    for (LevelReference reference : references) {
      links.add(link(key(field, Math.max(reference.index(), 0)), reference));
    }
    return links;
  }

  private SavedLink link(String key, LevelReference reference) {
    String problem = reference.problem();
    if (problem != null) {
      return deadEnd(key, problem);
    }
    LinkAddress address = reference.address();
    guide.addTarget(address, reference.target());
    return new SavedLink(key, address.scene(), address.id());
  }

  private List<SavedLink> deadEnd(HolderField field, String why) {
    return Collections.singletonList(deadEnd(key(field, 0), why));
  }

  private SavedLink deadEnd(String key, String why) {
    return new SavedLink(key, level.id(), guide.addDeadEnd(why));
  }

  private static String key(HolderField field, int slot) {
    return field.hasSlots() ? field.key(slot) : field.key();
  }

  /** The part with the field whose name is nearest, or else the one that the game made last. */
  private Holder likeliest(String name, List<Holder> holders) {
    Map<String, Holder> byField = new LinkedHashMap<>();
    for (Holder holder : holders) {
      manager.linkFieldsOf(holder.object.getClass()).forEach(it -> byField.put(it.name(), holder));
    }
    return byField.getOrDefault(
        Names.nearest(name, byField.keySet()), holders.get(holders.size() - 1));
  }

  /** A value that has a link field's name and is no link was most likely meant to be one. */
  private void findMistyped(LevelObject object, Holder holder) {
    for (HolderField field : manager.linkFieldsOf(holder.object.getClass())) {
      if (!holder.links.containsKey(field.key())
          && !isBlank(object.get(field.name()))
          && pairs.stream().noneMatch(pair -> pair.has(field.name()))) {
        String value = "\"" + object.get(field.name()) + "\"";
        warnings.add(
            new LevelException(
                object.file(),
                object.line(),
                field.name()
                    + " of "
                    + object
                    + " in level \""
                    + level.name()
                    + "\" is "
                    + value
                    + ", which is no link. "
                    + howToLink()));
      }
    }
  }

  private static boolean isBlank(@Nullable Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().allMatch(LevelRecords::isBlank);
    }
    String text = value == null ? "" : value.toString().trim();
    return text.isEmpty() || text.equals("0") || text.equals("{}");
  }

  private String howToLink() {
    String extension = FilePaths.extension(level.file());
    if (extension.startsWith("ldtk")) {
      return "In LDtk, make the field an Entity ref.";
    }
    return extension.startsWith("gl")
        ? "In Blender, make it a string such as crypt.glb#Door."
        : "In Tiled, make it an object property, or a string such as dungeon.tmx#27. If another property names the map, call tiledLink.";
  }

  /** An object or part, with the links of each of its fields. */
  private static final class Holder {
    final Object object;
    final Map<String, List<SavedLink>> links = new TreeMap<>();

    /** The name of the reference that each field took. */
    final Map<String, String> sources = new TreeMap<>();

    Holder(Object object) {
      this.object = object;
    }

    LinkRecord record(LinkId id) {
      List<SavedLink> all = new ArrayList<>();
      links.values().forEach(all::addAll);
      return new LinkRecord(object, id, all);
    }
  }
}
