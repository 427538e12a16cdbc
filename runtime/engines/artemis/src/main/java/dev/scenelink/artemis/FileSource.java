package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.io.ComponentLookupSerializer;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.io.SaveFileFormat.ComponentIdentifiers;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.artemis.internal.json.FileSlice;
import dev.scenelink.artemis.internal.json.FileSlice.Row;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has artemis's serializer make the entities of one file: a slice at a time, or singly. */
final class FileSource implements SceneSource {
  private final EntityEngine engine;
  private final World world;
  private final ParsedScene parsed;
  private final Supplier<JsonArtemisSerializer> serializers;

  /** The scene that the file is loaded as, or null if only single entities are wanted. */
  private final @Nullable ArtemisScene own;

  private final List<FileOrigin> origins = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final List<FileSlice> sliceOfRow = new ArrayList<>();
  private volatile @Nullable Map<LinkId, Integer> positions;
  private @Nullable JsonArtemisSerializer serializer;
  private int made;

  /** The entities of the latest slice, and those of them that are not to stay. */
  private IntBag latest = new IntBag();

  private final BitVector absent = new BitVector();

  /** Any thread may make one. */
  FileSource(
      EntityEngine engine,
      ParsedScene parsed,
      List<FileSlice> slices,
      Supplier<JsonArtemisSerializer> serializers,
      @Nullable ArtemisScene own) {
    this.engine = engine;
    this.world = engine.world;
    this.parsed = parsed;
    this.serializers = serializers;
    this.own = own;
    for (FileSlice slice : slices) {
      for (Row row : slice.rows) {
        origins.add(new FileOrigin(parsed.id(), row.number, row.json.getString("key", "")));
        rows.add(row);
        sliceOfRow.add(slice);
      }
    }
  }

  @Override
  public List<? extends Origin> origins() {
    return origins;
  }

  @Override
  public int[] find(LinkId id) {
    Map<LinkId, Integer> known = positions;
    if (known == null) {
      known = new HashMap<>();
      for (int i = 0; i < rows.size(); i++) {
        known.put(origins.get(i).id(), i);
        for (JsonValue part = own == null ? rows.get(i).json.getChild("components") : null;
            part != null;
            part = part.next) {
          known.put(LinkId.derive(origins.get(i).id().toString(), part.name), i);
        }
        for (LinkRecord record : rows.get(i).records.values()) {
          if (record.id() != null) {
            known.put(record.id(), i);
          }
          for (LinkId alias : record.aliases()) {
            known.put(alias, i);
          }
        }
      }
      positions = known;
    }
    Integer position = known.get(id);
    return position == null ? new int[0] : new int[] {position};
  }

  @Override
  public @Nullable LinkAddress destinationOf(LinkId id) {
    LinkAddress from = LinkAddress.of(parsed.id(), id);
    return parsed.content.notes().stream()
        .filter(note -> note.from().equals(from) && !note.to().equals(from))
        .map(ForwardingNote::to)
        .findAny()
        .orElse(null);
  }

  @Override
  public @Nullable Member spawn(int position, LiveScene into) {
    Member member = make(position, into);
    forgetAbsent(position);
    return member;
  }

  private @Nullable Member make(int position, LiveScene into) {
    FileSlice slice = sliceOfRow.get(position);
    if (own != null && position < made) {
      return null; // It came with the first of its slice.
    } else if (position == 0) {
      engine.watches.checkPending();
    }
    TakenTags tags = own != null ? own.tags : new TakenTags(engine);
    slice.rows.forEach(row -> tags.note(row.json.getString("tag", "")));
    BitVector before = new BitVector(engine.pending.changed);
    try {
      return admit(slice, position, load(slice), into, tags);
    } catch (RuntimeException | Error failure) {
      serializer = null; // One that has thrown is of no more use.
      BitVector now = engine.pending.changed;
      for (int entity = now.nextSetBit(0); entity >= 0; entity = now.nextSetBit(entity + 1)) {
        if (!before.get(entity) && engine.memberAt(entity) == null) {
          world.delete(entity);
        }
      }
      tags.giveBack();
      throw failure;
    }
  }

  /** Its neighbours may refer to it, so it is made, and the runtime takes it out. */
  @Override
  public void skip(int position, LiveScene into) {
    make(position, into);
    absent.set(latest.get(latest.size() - (made - position)));
    forgetAbsent(position);
  }

  /** Artemis will give their ids to strangers, so a slice that is done must not refer to them. */
  private void forgetAbsent(int position) {
    if ((own == null || position == made - 1) && !absent.isEmpty()) {
      EntityFields.forget(engine, latest, absent);
      absent.clear();
    }
  }

  private SaveFileFormat load(FileSlice slice) {
    if (serializer == null) {
      serializer = serializers.get();
      serializer.register(ComponentIdentifiers.class, new NullEntities());
    }
    try {
      return serializer.load(slice.json, SaveFileFormat.class);
    } catch (RuntimeException e) {
      throw SerializerFailure.of(parsed.file + ": artemis cannot load it.", e);
    }
  }

  private @Nullable Member admit(
      FileSlice slice, int position, SaveFileFormat save, LiveScene into, TakenTags tags) {
    Map<String, Class<? extends Component>> types = new HashMap<>();
    save.componentIdentifiers.typeToName.forEach((type, name) -> types.put(name, type));
    latest = save.entities;
    Member wanted = null;
    for (int i = 0; i < slice.rows.size(); i++) {
      Row row = slice.rows.get(i);
      int entity = save.entities.get(i);
      if (own != null) {
        admit(made++, entity, types, into).setTag(row.number);
      } else if (row.equals(rows.get(position))) {
        wanted = admit(position, entity, types, into);
      } else {
        world.delete(entity);
        absent.set(entity);
      }
      if (own == null && (into.isVisit() || !row.equals(rows.get(position)))) {
        tags.giveBack(row.json.getString("tag", ""));
      }
    }
    return wanted;
  }

  private Member admit(
      int position, int entity, Map<String, Class<? extends Component>> types, LiveScene into) {
    Row row = rows.get(position);
    FileOrigin origin = origins.get(position);
    List<Component> components = engine.freeComponentsOf(entity);
    Entity whole = world.getEntity(entity);
    Member member = into.add(whole, origin);
    engine.holdBack(entity, into);
    for (Component component : components) {
      member.addPart(
          component,
          engine.watches.on(component.getClass()).matters ? origin.of(component.getClass()) : null);
    }
    row.records.forEach(
        (name, record) -> {
          Class<? extends Component> type = types.get(name);
          Object object =
              name.isEmpty() ? whole : type == null ? null : world.getMapper(type).get(entity);
          if (object == null) {
            throw parsed.refusal(parsed.content.strayRecord(row.number + "." + name));
          }
          LinkRecord bound = new LinkRecord(object, record.id(), record.links());
          into.addRecord(record.aliases().isEmpty() ? bound : bound.withAliases(record.aliases()));
        });
    return member;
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
