package dev.scenelink.check.internal.levels;

import dev.scenelink.levels.internal.content.Layer;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Outline.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns what {@code scenelink-levels} read into the model. */
final class LevelOutlines {
  /** Starts the key of a layer, and that of no object. */
  private static final String LAYER = "\nlayer ";

  private LevelOutlines() {}

  /** The level itself, which may hold links too, and then its objects. */
  static List<LevelObject> objectsOf(LevelContent content) {
    List<LevelObject> objects = new ArrayList<>(content.objects());
    objects.add(0, content.root());
    return objects;
  }

  /**
   * An outline with an item for each of {@link #objectsOf}, and no links yet.
   *
   * @param place what the level's world says of it
   */
  static Outline of(Format format, Path file, String name, LevelContent content, LevelInfo place) {
    Outline outline = new Outline(format, file, content.root().line(), content.info().id(), name);
    for (LevelObject object : objectsOf(content)) {
      outline.items.add(item(object, object.equals(content.root()), format != Format.GLTF));
    }
    float width = place.width() > 0 ? place.width() : content.width();
    float height = place.height() > 0 ? place.height() : content.height();
    if (width > 0 && height > 0 && format != Format.GLTF) { // Its objects are listed, not drawn.
      outline.box = new Outline.Box(place.x(), place.y(), width, height);
      if (place.isPlaced()) {
        String world = place.world().isEmpty() ? "World" : place.world();
        outline.world = place.depth() == 0 ? world : world + ", depth " + place.depth();
      }
    }
    return outline;
  }

  private static Outline.Item item(LevelObject object, boolean isLevel, boolean hasBox) {
    boolean flat = hasBox && !isLevel;
    String name = object.name();
    if (name.isEmpty()) {
      String id = object.id().isEmpty() ? "object" : "#" + object.id();
      name = object.type().isEmpty() ? id : object.type();
    }
    String type = isLevel ? "level" : object.type();
    if (type.isEmpty() && object.name().isEmpty() && !object.layer().isEmpty()) {
      type = "in layer " + object.layer();
    }
    Outline.Box box = flat ? boxOf(object) : null;
    return new Outline.Item(
        object.id(), name, type, flat ? object.id() : "", object.line(), List.of(), box);
  }

  private static Outline.Box boxOf(LevelObject object) {
    LevelBounds box = object.bounds();
    return new Outline.Box(box.x(), box.y(), box.width(), box.height());
  }

  static Outline.Link link(Outline.Item holder, LevelReference reference) {
    String field = reference.name() + (reference.index() < 0 ? "" : "[" + reference.index() + "]");
    Spot spot = ((Reference) reference).spot();
    String target = spot == null ? reference.target() : spot.toString();
    return new Outline.Link(holder, field, reference.line(), reference.scene(), target, null);
  }

  /** A layer as an end of links. It is not among its outline's items. */
  static Outline.Item item(LevelLayer layer) {
    int line = ((Layer) layer).asItem().line();
    return new Outline.Item(LAYER + layer.name(), layer.name(), "layer", "", line, List.of(), null);
  }

  static boolean isLayer(Outline.Item item) {
    return item.key().startsWith(LAYER);
  }

  /** A cell or a pixel as the target of links. It is not among its outline's items. */
  static Outline.Item target(Spot spot, LevelBounds box) {
    return new Outline.Item(
        "",
        spot.toString(),
        "",
        "",
        0,
        List.of(),
        new Outline.Box(box.x(), box.y(), box.width(), box.height()));
  }

  /** An outline's items, by the IDs that they have in one reading of its level. */
  static Map<LinkId, Outline.Item> targets(Outline outline, LevelContent content) {
    Map<LinkId, Outline.Item> targets = new HashMap<>();
    List<LevelObject> objects = objectsOf(content);
    for (int i = 0; i < Math.min(objects.size(), outline.items.size()); i++) {
      Outline.Item item = outline.items.get(i);
      targets.put(objects.get(i).address().id(), item);
      objects.get(i).aliases().forEach(alias -> targets.put(alias, item));
    }
    return targets;
  }
}
