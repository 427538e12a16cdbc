package dev.scenelink.levels.internal.ldtk;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Project;
import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An LDtk project. Levels within its file are read with it, and separate ones when asked for. */
public final class LdtkProject implements Project {
  private static final JsonReader READER =
      new JsonReader(
          "jsonVersion worlds levels worldLayout identifier iid uid worldX worldY worldDepth pxWid"
              + " pxHei externalRelPath __neighbours levelIid levelUid layerInstances __identifier"
              + " __pxTotalOffsetX __pxTotalOffsetY entityInstances px width height"
              + " fieldInstances __type __pivot __tags __smartColor __tile tilesetUid x y w h srcRect"
              + " defUid visible __opacity __bgColor realEditorValues "
              + Definitions.KEYS,
          "__value");

  final Definitions definitions;

  private final Source source;
  private final String file;
  private final Map<String, Info> levels = new LinkedHashMap<>();
  private final Map<String, Content> embedded = new HashMap<>();

  /** What each reader found of the levels within the project's file, by their ids. */
  private final Map<JsonReader, Map<String, Json>> readAgain = new HashMap<>();

  /** Where the project names each separate file. */
  private final Map<String, Integer> lines = new HashMap<>();

  /** The iids that several entities have, since LDtk 1.1.0 copied them along with a level. */
  private final Set<String> repeated = new HashSet<>();

  public LdtkProject(Source source, String file) {
    this.source = source;
    this.file = file;
    Json project = Source.required(file, source.json(file, READER));
    if (project.get("levels") == null && project.get("worlds") == null) {
      throw project.error("It has no \"levels\", so it is no LDtk project. Open the .ldtk file.");
    }
    definitions = new Definitions(project);
    Map<Info, Json> inside = new LinkedHashMap<>();
    addWorld(project, inside);
    project.objects("worlds").forEach(world -> addWorld(world, inside));
    findRepeated(inside.values());
    inside.forEach((level, json) -> embedded.put(level.id(), LdtkLevel.read(this, level, json)));
  }

  private void addWorld(Json world, Map<Info, Json> inside) {
    String layout = world.text("worldLayout", "");
    boolean inRow = layout.equals("LinearHorizontal");
    boolean linear = inRow || layout.equals("LinearVertical");
    List<Json> all = world.objects("levels");
    Map<Object, String> idsByUid = new HashMap<>();
    all.forEach(json -> idsByUid.put(json.get("uid"), idOf(json)));
    double along = 0;
    for (int i = 0; i < all.size(); i++) {
      Json json = all.get(i);
      Info level = addLevel(json, inside);
      double width = json.number("pxWid", 0);
      double height = json.number("pxHei", 0);
      // A linear layout stores no places and no neighbours, only an order.
      double x = linear ? (inRow ? along : 0) : json.number("worldX", 0);
      double y = linear ? (inRow ? 0 : along) : json.number("worldY", 0);
      along += inRow ? width : height;
      level.place(
          world.text("identifier", ""), x, y, width, height, (int) json.number("worldDepth", 0));
      level.setNeighbours(linear ? beside(all, i) : neighbours(json, idsByUid));
    }
  }

  private Info addLevel(Json json, Map<Info, Json> inside) {
    String name = json.requiredText("identifier");
    String separate = json.get("layerInstances") == null ? json.text("externalRelPath") : null;
    if (separate != null && FilePaths.isRemote(separate)) {
      throw json.error(
          "The level \""
              + name
              + "\" is at "
              + separate
              + ", which is never fetched. Save the project again in LDtk.");
    }
    String path = separate == null ? file : FilePaths.resolve(FilePaths.parent(file), separate);
    Info level = new Info(idOf(json), name, /* file= */ path, /* pathsFrom= */ file);
    Info other = levels.put(level.id(), level);
    if (other != null) {
      throw json.error(
          "The levels \""
              + other.name()
              + "\" and \""
              + name
              + "\" have the same iid. Duplicate one in LDtk, and delete its original.");
    }
    if (separate == null) {
      inside.put(level, json);
    } else {
      lines.put(level.id(), json.line());
    }
    return level;
  }

  /** A project from before iids has numbers, which last as long. */
  private static String idOf(Json level) {
    String iid = level.text("iid", "");
    return !iid.isEmpty() ? iid : "level-" + Decimals.toLong(level.number("uid", 0));
  }

  private static List<String> beside(List<Json> all, int index) {
    List<String> ids = new ArrayList<>();
    if (index > 0) {
      ids.add(idOf(all.get(index - 1)));
    }
    if (index + 1 < all.size()) {
      ids.add(idOf(all.get(index + 1)));
    }
    return ids;
  }

  private static List<String> neighbours(Json level, Map<Object, String> idsByUid) {
    Set<String> ids = new LinkedHashSet<>();
    for (Json neighbour : level.objects("__neighbours")) {
      String iid = neighbour.text("levelIid");
      String id = iid != null ? iid : idsByUid.get(neighbour.get("levelUid"));
      if (id != null) {
        ids.add(id);
      }
    }
    return new ArrayList<>(ids);
  }

  private void findRepeated(Collection<Json> inside) {
    Set<String> seen = new HashSet<>();
    for (Json level : inside) {
      for (Json layer : level.objects("layerInstances")) {
        for (Json entity : layer.objects("entityInstances")) {
          String iid = entity.text("iid");
          if (iid != null && !seen.add(iid)) {
            repeated.add(iid);
          }
        }
      }
    }
  }

  /** The ID that an iid stands for, or null if it has to be derived from the level as well. */
  @Nullable LinkId linkIdOf(String iid) {
    try {
      return repeated.contains(iid) ? null : LinkId.fromUuid(iid);
    } catch (IllegalArgumentException writtenByAnotherTool) {
      return null;
    }
  }

  @Override
  public List<Info> levels() {
    return new ArrayList<>(levels.values());
  }

  @Override
  public @Nullable Info withId(String id) {
    return levels.get(id);
  }

  @Override
  public Content read(Info level) {
    Content content = embedded.get(level.id());
    return content != null ? content : LdtkLevel.read(this, level, readSeparate(level, READER));
  }

  /** Other members of a level. One pass serves all the levels within the project's file. */
  Json readAgain(Info level, JsonReader reader) {
    if (!embedded.containsKey(level.id())) {
      return readSeparate(level, reader);
    }
    Json json;
    synchronized (readAgain) {
      json = readAgain.computeIfAbsent(reader, this::readEmbedded).get(level.id());
    }
    if (json == null) {
      throw new LevelException(
          file, 0, "It no longer has the level \"" + level.name() + "\". Open the project anew.");
    }
    return json;
  }

  private Map<String, Json> readEmbedded(JsonReader reader) {
    Json project = Source.required(file, source.json(file, reader));
    List<Json> worlds = project.objects("worlds");
    worlds.add(project);
    Map<String, Json> found = new HashMap<>();
    worlds.forEach(world -> world.objects("levels").forEach(it -> found.put(idOf(it), it)));
    return found;
  }

  private Json readSeparate(Info level, JsonReader reader) {
    Json json = source.json(level.file(), reader);
    if (json == null) {
      throw new LevelException(
          file,
          lines.getOrDefault(level.id(), 0),
          "The file of " + level + " is missing. Restore it, or delete the level in LDtk.");
    }
    if (!idOf(json).equals(level.id()) || json.get("layerInstances") == null) {
      throw json.error(
          "This is not the level \""
              + level.name()
              + "\" that "
              + file
              + " expects here. Save the project again in LDtk, and open it anew.");
    }
    return json;
  }
}
