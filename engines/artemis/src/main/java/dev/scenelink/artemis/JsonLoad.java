package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.io.ComponentLookupSerializer;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.io.SaveFileFormat.ComponentIdentifiers;
import com.artemis.managers.TagManager;
import com.artemis.utils.BitVector;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Has artemis's serializer make the entities of one file. The serializer changes the world as it
 * goes, so closing this undoes its work, unless {@link #keep} was called.
 */
final class JsonLoad implements AutoCloseable {
  private final World world;
  private final ParsedScene parsed;
  private final BitVector unannouncedBefore;
  private final Map<String, Entity> tagsBefore = new HashMap<>();
  private boolean kept;

  JsonLoad(World world, ParsedScene parsed) {
    this.world = world;
    this.parsed = parsed;
    this.unannouncedBefore = unannounced();
    TagManager tags = world.getSystem(TagManager.class);
    for (JsonValue entity = firstEntity(); tags != null && entity != null; entity = entity.next) {
      JsonValue tag = entity.get("tag");
      if (tag != null && tag.isString() && tags.isRegistered(tag.asString())) {
        tagsBefore.put(tag.asString(), tags.getEntity(tag.asString()));
      }
    }
  }

  void fill(ArtemisScene scene, JsonArtemisSerializer serializer) {
    serializer.register(ComponentIdentifiers.class, new NullEntities());
    SaveFileFormat save;
    try {
      save = serializer.load(parsed.content.json(), SaveFileFormat.class);
    } catch (RuntimeException e) {
      throw SerializerFailure.of(parsed.file + ": artemis cannot load it.", e);
    }
    Map<String, Entity> byNumber = new HashMap<>();
    int index = 0;
    for (JsonValue entity = firstEntity(); entity != null; entity = entity.next) {
      Entity made = world.getEntity(save.entities.get(index++));
      byNumber.put(entity.name, made);
    }
    List<LinkRecord> records = new ArrayList<>();
    parsed
        .content
        .records()
        .forEach(
            (key, record) ->
                records.add(
                    new LinkRecord(
                            find(key, byNumber, save.componentIdentifiers),
                            record.id(),
                            record.links())
                        .withAliases(record.aliases())));
    byNumber.forEach(
        (number, entity) ->
            scene.numbers.read(scene.add(entity.getId()), Integer.parseInt(number)));
    scene.membership.storeLoadedRecords(scene, records);
  }

  private Object find(String key, Map<String, Entity> byNumber, ComponentIdentifiers names) {
    int dot = key.indexOf('.');
    Entity entity = byNumber.get(dot < 0 ? key : key.substring(0, dot));
    if (entity != null && dot < 0) {
      return entity;
    }
    String name = key.substring(dot + 1);
    Object component =
        entity != null && names.typeToName.values().stream().anyMatch(name::equals)
            ? entity.getComponent(names.getType(name))
            : null;
    if (component == null) {
      throw new LinkException(
          String.format(
              "%s: line %s: The link record \"%s\" is of nothing in the file. Correct or delete it.",
              parsed.file, parsed.content.lineOf(key), key));
    }
    return component;
  }

  private @Nullable JsonValue firstEntity() {
    return parsed.content.json().getChild("entities");
  }

  void keep() {
    kept = true;
  }

  @Override
  public void close() {
    if (!kept) {
      BitVector made = unannounced();
      made.andNot(unannouncedBefore);
      for (int entity = made.nextSetBit(0); entity >= 0; entity = made.nextSetBit(entity + 1)) {
        world.delete(entity);
      }
      tagsBefore.forEach((tag, entity) -> world.getSystem(TagManager.class).register(tag, entity));
    }
  }

  /** The entities that exist and are in no subscription yet, which a serializer's new ones are. */
  private BitVector unannounced() {
    BitVector known = world.getAspectSubscriptionManager().get(Aspect.all()).getActiveEntityIds();
    BitVector found = new BitVector();
    for (int id = known.nextClearBit(0); wasEverCreated(id); id = known.nextClearBit(id + 1)) {
      found.set(id, world.getEntityManager().isActive(id));
    }
    return found;
  }

  private boolean wasEverCreated(int entity) {
    try {
      return world.getEntity(entity) != null;
    } catch (ArrayIndexOutOfBoundsException pastTheEnd) {
      return false; // Artemis does not say how many ids it has handed out.
    }
  }

  /**
   * Lets a list of entities have empty slots, on which artemis's own reader throws. The component
   * names are the first thing read, and so the way to reach the serializer's {@code Json}.
   */
  @SuppressWarnings("rawtypes") // As libGDX declares them.
  private static final class NullEntities extends ComponentLookupSerializer {
    @Override
    public ComponentIdentifiers read(Json json, JsonValue names, Class type) {
      Json.Serializer<Entity> entities = json.getSerializer(Entity.class);
      json.setSerializer(
          Entity.class,
          new Json.ReadOnlySerializer<Entity>() {
            @Override
            public @Nullable Entity read(Json json, JsonValue value, Class type) {
              return value.isNull() ? null : entities.read(json, value, type);
            }
          });
      return super.read(json, names, type);
    }
  }
}
