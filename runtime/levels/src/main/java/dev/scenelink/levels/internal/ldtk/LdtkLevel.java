package dev.scenelink.levels.internal.ldtk;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Layer;
import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Target;
import dev.scenelink.levels.internal.content.Values;
import dev.scenelink.levels.internal.content.WithDefaults;
import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelObject.Shape;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the entities and fields of one LDtk level. */
final class LdtkLevel {
  private final LdtkProject project;
  private final Info level;

  private LdtkLevel(LdtkProject project, Info level) {
    this.project = project;
    this.level = level;
  }

  static Content read(LdtkProject project, Info level, Json json) {
    LdtkLevel reader = new LdtkLevel(project, level);
    Item root = reader.withFields(json);
    LinkId id = project.linkIdOf(level.id());
    root.linkId = id != null ? id : LinkId.derive(level.id(), "");
    root.width = (float) json.number("pxWid", 0);
    root.height = (float) json.number("pxHei", 0);
    root.shape = Shape.RECTANGLE;
    root.bounds = new LevelBounds(0, 0, root.width, root.height);
    root.color = Colors.parse(json.text("__bgColor"), 0);
    List<Item> entities = new ArrayList<>();
    List<Layer> layers = new ArrayList<>();
    for (Json drawn : json.objects("layerInstances")) {
      Layer layer =
          new Layer(level, drawn.line(), drawn.text("__identifier", ""), Collections.emptyMap());
      layer.visible = !Boolean.FALSE.equals(drawn.get("visible"));
      layer.opacity = (float) drawn.number("__opacity", 1);
      layers.add(layer);
      for (Json each : drawn.objects("entityInstances")) {
        Item entity = reader.entity(each, drawn, entities.size());
        layer.add(entity);
        entities.add(entity);
      }
    }
    Collections.reverse(layers); // LDtk lists the top one first.
    return new Content(root, entities, false, Collections.emptyList())
        .withLayers(layers)
        .withCells(new LdtkCells(project, level));
  }

  private Item entity(Json json, Json layer, int position) {
    Item entity = withFields(json);
    entity.type = json.requiredText("__identifier");
    entity.id = Content.key(json.text("iid", String.valueOf(position + 1)));
    entity.linkId = project.linkIdOf(entity.id);
    entity.name = entity.get("name") instanceof String ? entity.getString("name") : "";
    entity.shape = project.definitions.shapeOf(json);
    entity.tile = project.definitions.tileOf(json);
    entity.color = Colors.parse(String.valueOf(json.get("__smartColor")), 0);
    entity.tags = Collections.unmodifiableList(json.texts("__tags"));
    double[] pivot = json.vector("px", 0, 0);
    entity.x = (float) (pivot[0] + layer.number("__pxTotalOffsetX", 0));
    entity.y = (float) (pivot[1] + layer.number("__pxTotalOffsetY", 0));
    entity.width = (float) json.number("width", 0);
    entity.height = (float) json.number("height", 0);
    double[] share = json.vector("__pivot", 0, 0);
    entity.bounds =
        new LevelBounds(
            entity.x - share[0] * entity.width,
            entity.y - share[1] * entity.height,
            entity.width,
            entity.height);
    return entity;
  }

  private Item withFields(Json json) {
    Set<String> set = new HashSet<>(0);
    Map<String, Object> values = new WithDefaults(set);
    List<Reference> references = new ArrayList<>();
    for (Json field : json.objects("fieldInstances")) {
      String type = field.text("__type", "");
      Object value = field.get("__value");
      if (type.equals("EntityRef")) {
        value = reference(field, -1, value, references);
      } else if (type.equals("Array<EntityRef>") && value instanceof List) {
        List<@Nullable Object> iids = new ArrayList<>();
        for (Object element : (List<?>) value) {
          iids.add(reference(field, iids.size(), element, references));
        }
        value = iids;
      } else if (type.equals("Float") || type.equals("Array<Float>")) {
        value = fractional(value);
      } else {
        value = Values.fromJson(value);
      }
      if (value != null) {
        String name = field.requiredText("__identifier");
        values.put(name, value);
        Object typed = field.get("realEditorValues");
        if (typed instanceof List && ((List<?>) typed).stream().anyMatch(Objects::nonNull)) {
          set.add(name);
        }
      }
    }
    Item item = new Item(level, json.line(), values);
    references.forEach(item::add);
    return item;
  }

  /** LDtk writes 2.0 as 2. */
  private static @Nullable Object fractional(@Nullable Object value) {
    if (value instanceof List) {
      List<@Nullable Object> numbers = new ArrayList<>();
      ((List<?>) value).forEach(element -> numbers.add(fractional(element)));
      return numbers;
    }
    return value instanceof Long ? (Object) ((Long) value).doubleValue() : Values.fromJson(value);
  }

  private @Nullable Pointer reference(
      Json field, int index, @Nullable Object value, List<Reference> references) {
    if (value == null) {
      return null;
    } else if (!(value instanceof Json)) {
      throw field.damaged("\"__value\" should be a reference to an entity");
    }
    String iid = Content.key(((Json) value).requiredText("entityIid"));
    Info home = project.withId(((Json) value).text("levelIid", "?"));
    Target target =
        home != null
            ? Target.of(home.id(), iid, project.linkIdOf(iid))
            : Target.broken(
                level.id(),
                iid,
                "It points at an entity that has been deleted (iid "
                    + iid
                    + "). Set or clear the field in LDtk.");
    references.add(new Reference(field.requiredText("__identifier"), index, field.line(), target));
    return new Pointer(iid);
  }
}
