package dev.scenelink.artemis;

import com.artemis.Component;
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
import dev.scenelink.artemis.internal.json.FileSlice;
import dev.scenelink.artemis.internal.json.FileSlice.Member;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has artemis's serializer make the entities of one file, and puts them in a scene. */
final class JsonLoad {
  final ArtemisScene scene;
  final List<LinkRecord> records = new ArrayList<>();

  /** Chooses the entities to keep, if the file is another scene's. */
  @Nullable Predicate<Member> only;

  private final Membership membership;
  private final World world;
  private final ParsedScene parsed;
  private final Supplier<JsonArtemisSerializer> serializers;
  private final Map<String, Entity> tagsBefore = new HashMap<>();
  private @Nullable JsonArtemisSerializer serializer;

  JsonLoad(ArtemisScene scene, ParsedScene parsed, Supplier<JsonArtemisSerializer> serializers) {
    this.scene = scene;
    this.membership = scene.membership;
    this.world = membership.world;
    this.parsed = parsed;
    this.serializers = serializers;
  }

  void make(FileSlice slice) {
    make(new ArrayDeque<>(Collections.singleton(slice)), FrameBudget.UNLIMITED);
  }

  /**
   * Takes slices while there is time. If this throws, every entity that is left is in the scene.
   */
  void make(Deque<FileSlice> slices, FrameBudget budget) {
    if (slices.isEmpty()) {
      return;
    }
    BitVector before = membership.newEntities.list();
    try {
      for (boolean first = true; !slices.isEmpty() && (!budget.isSpent() || first); first = false) {
        makeSlice(slices.remove());
      }
    } catch (RuntimeException | Error failure) {
      BitVector made = membership.newEntities.list();
      made.andNot(before);
      for (int entity = made.nextSetBit(0); entity >= 0; entity = made.nextSetBit(entity + 1)) {
        if (membership.sceneAt(entity) == null) {
          world.delete(entity);
        }
      }
      throw failure;
    }
  }

  /** A tag belongs to one entity, so a refused scene may have taken some from live ones. */
  void giveBackTags() {
    tagsBefore.forEach(this::giveBack);
    tagsBefore.clear();
  }

  private void giveBack(String tag, @Nullable Entity entity) {
    if (entity != null && entity.isActive()) {
      world.getSystem(TagManager.class).register(tag, entity);
    }
  }

  private void makeSlice(FileSlice slice) {
    TagManager tags = world.getSystem(TagManager.class);
    for (int i = 0; tags != null && i < slice.members.size(); i++) {
      String tag = tagOf(slice.members.get(i));
      if (tags.isRegistered(tag)) {
        tagsBefore.putIfAbsent(tag, tags.getEntity(tag));
      }
    }
    if (serializer == null) {
      serializer = serializers.get();
      serializer.register(ComponentIdentifiers.class, new NullEntities());
    }
    SaveFileFormat save;
    try {
      save = serializer.load(slice.json, SaveFileFormat.class);
    } catch (RuntimeException e) {
      throw SerializerFailure.of(parsed.file + ": artemis cannot load it.", e);
    }
    Map<String, Class<? extends Component>> types = new HashMap<>();
    save.componentIdentifiers.typeToName.forEach((type, name) -> types.put(name, type));
    for (int i = 0; i < slice.members.size(); i++) {
      Member member = slice.members.get(i);
      int entity = save.entities.get(i);
      if (only == null || only.test(member)) {
        admit(member, entity, types);
      } else {
        world.delete(entity);
        giveBack(tagOf(member), tagsBefore.get(tagOf(member)));
      }
    }
  }

  private void admit(Member member, int entity, Map<String, Class<? extends Component>> types) {
    membership.put(entity, scene);
    if (only == null) {
      scene.members.setNumber(entity, member.number);
    }
    if (scene.fetcher != null) {
      membership.lastingIds.set(entity, lastingIdOf(parsed, member));
    }
    member.records.forEach(
        (name, record) -> {
          Class<? extends Component> type = types.get(name);
          Object object =
              name.isEmpty()
                  ? world.getEntity(entity)
                  : type == null ? null : world.getMapper(type).get(entity);
          if (object == null) {
            throw parsed.refusal(parsed.content.strayRecord(member.number + "." + name));
          } else if (object instanceof Component) {
            membership.watches.on((Component) object);
          }
          LinkRecord own = new LinkRecord(object, record.id(), record.links());
          records.add(record.aliases().isEmpty() ? own : own.withAliases(record.aliases()));
        });
    membership.watches.sync(entity);
  }

  /** Stored progress holds these IDs, so the rule may not change. */
  static LinkId lastingIdOf(ParsedScene parsed, Member member) {
    return LinkId.derive(parsed.id(), member.number + " " + member.json.getString("key", ""));
  }

  private static String tagOf(Member member) {
    JsonValue tag = member.json.get("tag");
    return tag != null && tag.isString() ? tag.asString() : "";
  }

  /**
   * Lets a list of entities have empty slots, on which artemis's own reader throws. The component
   * names are the first thing read, and so the way to reach the serializer's {@code Json}.
   */
  @SuppressWarnings("rawtypes") // As libGDX declares them.
  private static final class NullEntities extends ComponentLookupSerializer {
    private boolean isInstalled;

    @Override
    public ComponentIdentifiers read(Json json, JsonValue names, Class type) {
      if (!isInstalled) {
        isInstalled = true;
        install(json);
      }
      return super.read(json, names, type);
    }

    private static void install(Json json) {
      Json.Serializer<Entity> entities = json.getSerializer(Entity.class);
      json.setSerializer(
          Entity.class,
          new Json.ReadOnlySerializer<Entity>() {
            @Override
            public @Nullable Entity read(Json json, JsonValue value, Class type) {
              return value.isNull() ? null : entities.read(json, value, type);
            }
          });
    }
  }
}
