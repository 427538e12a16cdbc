package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.generated.ComponentCodec;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.format.DocumentTable.Entry;
import dev.scenelink.scenes.internal.format.SceneDocument.Kind;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.graph.ObjectFactory;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.values.ValueReader;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.Scalars;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file into a scene that nothing else has seen yet. It makes all the objects from the roots
 * down, and then reads the fields that refer to any of them.
 */
public final class SceneDecoder implements ValueReader.Source {
  private static final int NEWEST_VERSION = 2;

  /**
   * A scene, with the lines of its id and records.
   *
   * @param asSaved false if a save of the untouched scene is known to give other bytes than were
   *     read
   */
  public record Result(Scene scene, int idLine, LinkComponents links, boolean asSaved) {}

  private record Visit(Node transform, @Nullable GameObject parent, int depth) {}

  private final GraphAccess graph = GraphAccess.get();
  private final ComponentCodecs codecs;
  private final ObjectFactory factory;
  private final DocumentTable table;
  private final LinkComponents links = new LinkComponents();
  private final List<Runnable> secondPass = new ArrayList<>();
  private final Map<String, Integer> warnings = new HashMap<>();
  private boolean asSaved;

  private SceneDecoder(byte[] bytes, ComponentCodecs codecs, ObjectFactory factory) {
    this.table = new DocumentTable(SceneText.split(bytes));
    this.asSaved = SceneText.startsAsSaved(bytes);
    this.codecs = codecs;
    this.factory = factory;
  }

  public static Result decode(
      byte[] bytes, String file, ComponentCodecs codecs, ObjectFactory factory)
      throws SceneFormatException {
    try {
      return new SceneDecoder(bytes, codecs, factory).readScene(file, bytes);
    } catch (Refusal e) {
      throw GraphAccess.get().malformed(file, e);
    }
  }

  private Result readScene(String file, byte[] bytes) {
    NamedValues header = table.takeRoots();
    int version = versionOf(header);
    Node id = header.require(FieldNames.SCENE_ID);
    if (!(id instanceof Node.Scalar idText) || idText.text().isBlank()) {
      throw Refusal.expected("the scene's id", id);
    }
    Scene scene = new Scene(idText.text());
    FileHistory history = graph.historyOf(scene);
    history.versionRead = version;
    history.idsLast = true;
    history.bytesInFile = bytes.length;
    history.givesCanonicalIds = false;
    history.pastIds = table.hashOfIds();
    links.readNotes(header);
    Deque<Visit> visits = new ArrayDeque<>();
    header.list(FieldNames.ROOTS).forEach(root -> visits.add(new Visit(root, null, 1)));
    while (!visits.isEmpty()) {
      readObject(scene, visits.remove(), visits);
    }
    table.refuseRest();
    keepRest(scene, header, graph.leftoversOf(scene), Kind.ROOTS.title);
    secondPass.forEach(Runnable::run);
    if (FileComments.mayBeIn(bytes)) {
      FileComments.keep(bytes, scene);
      asSaved = false;
    }
    history.records = links.toRecords(version);
    history.notes = links.notes.stream().map(LinkComponents.Note::note).toList();
    graph.setWarnings(
        scene,
        warnings.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
            .map(warning -> file + ":" + warning.getValue() + ": " + warning.getKey())
            .toList());
    return new Result(scene, idText.line(), links, asSaved && table.isAsSaved());
  }

  private static int versionOf(NamedValues header) {
    Field format = header.take(FieldNames.FORMAT);
    if (format == null) {
      throw new Refusal(
          header.line,
          "SceneRoots has no m_Format, so this is not a SceneLink scene. Unity's own scenes can be"
              + " canonicalized, but not loaded.");
    }
    long version = Scalars.parseLong(format.value());
    if (version > NEWEST_VERSION) {
      throw new Refusal(
          format.line(),
          "The file has format version %s, and this SceneLink reads up to version %s. Upgrade SceneLink."
              .formatted(version, NEWEST_VERSION));
    }
    if (version < 1) {
      throw Refusal.expected("the format version, 1 or 2,", format.value());
    }
    return (int) version;
  }

  private void readObject(Scene scene, Visit visit, Deque<Visit> visits) {
    if (visit.depth > PlannedObject.MAX_DEPTH) {
      throw new Refusal(
          visit.transform.line(),
          "Objects are nested more than "
              + PlannedObject.MAX_DEPTH
              + " levels deep. Flatten them.");
    }
    Entry transform = table.take(visit.transform, Kind.TRANSFORM);
    NamedValues placement = transform.parse();
    Entry entry = table.take(placement.require(FieldNames.GAME_OBJECT), Kind.GAME_OBJECT);
    NamedValues fields = entry.parse();
    String name = Scalars.parseString(fields.require(FieldNames.NAME));
    GameObject object = visit.parent == null ? scene.spawn(name) : visit.parent.spawn(name);
    entry.object = object;
    transform.object = object.transform();
    Object entity = factory.newEntity();
    if (entity != null) {
      graph.setEntity(object, entity);
    }

    TransformFields.read(object.transform(), placement);
    for (Node child : placement.list(FieldNames.CHILDREN)) {
      visits.add(new Visit(child, object, visit.depth + 1));
    }
    Field father = placement.take(FieldNames.FATHER);
    checkBackReference(
        father == null ? new Node.Ref(null, placement.line) : father.value(),
        visit.parent == null ? null : visit.parent.transform(),
        FieldNames.FATHER,
        visit.transform);
    List<Node> listings = fields.list(FieldNames.COMPONENTS);
    long[] ids = new long[FileIds.COMPONENTS + listings.size()];
    ids[FileIds.OBJECT] = entry.keptId();
    ids[FileIds.TRANSFORM] = transform.keptId();
    graph.fileIdsOf(object).set(graph.historyOf(scene), ids, object);
    int slot = FileIds.COMPONENTS;
    for (Node item : listings) {
      NamedValues listing = NamedValues.of(item);
      Node component = listing.require(FieldNames.COMPONENT);
      listing.refuseRest();
      if (table.objectAt(component) != object.transform()) {
        Entry document = table.take(component, Kind.COMPONENT);
        switch (readComponent(object, document, component)) {
          case LinkComponents.LOCATOR -> ids[FileIds.LOCATOR] = document.keptId();
          case LinkComponents.RESOLVER -> ids[FileIds.RESOLVER] = document.keptId();
          default -> ids[slot++] = document.keptId();
        }
      }
    }
    keepRest(object, fields, graph.leftoversOf(object, object), Kind.GAME_OBJECT.title);
    keepRest(
        object.transform(), placement, graph.leftoversOf(object, object), Kind.TRANSFORM.title);
  }

  /** Returns the component's id. */
  private String readComponent(GameObject owner, Entry entry, Node listing) {
    NamedValues fields = entry.parse();
    checkBackReference(
        fields.require(FieldNames.GAME_OBJECT), owner, FieldNames.GAME_OBJECT, listing);
    Node script = fields.require(FieldNames.SCRIPT);
    String id = Scalars.parseString(script);
    ComponentCodec<?> codec = codecs.withId(id);
    if (LinkComponents.isOne(id)) {
      secondPass.add(() -> links.read(id, fields, this::recordedObject));
    } else if (codec == null) {
      LinkComponents.refuseMisspelt(id, script);
      UnknownComponent unknown = owner.add(graph.newUnknownComponent(id));
      entry.object = unknown;
      warn(
          script.line(),
          "No class has @SceneComponent(%s). The component is kept as it is. If its class was"
                  .formatted(Refusal.excerpt(id))
              + " renamed, give it this id; if it has it, check that the processor ran.");
      keepRest(unknown, fields, graph.leftoversOf(owner, unknown), null);
    } else {
      ValueReader reader = new ValueReader(this, fields, graph.leftoversOf(owner, owner));
      Object pooled = factory.newComponent(codec.type());
      Object component = owner.add(pooled == null ? reader.create(codec) : pooled);
      entry.object = component;
      whenTargetsExist(fields, () -> reader.readObject(codec, component));
    }
    return id;
  }

  /** The format says twice what belongs to what, and a careless merge can leave the two at odds. */
  private void checkBackReference(Node ref, @Nullable Object expected, String name, Node listing) {
    boolean isNull = ref instanceof Node.Ref known && known.target() == null;
    if (expected == null ? !isNull : table.objectAt(ref) != expected) {
      throw new Refusal(
          ref.line(),
          "This document's %s disagrees with line %s, which lists it. Correct one of the two."
              .formatted(name, listing.line()));
    }
  }

  private void keepRest(
      Object owner, NamedValues fields, Leftovers leftovers, @Nullable String typeName) {
    if (fields.hasRest()) {
      whenTargetsExist(
          fields, () -> new ValueReader(this, fields, leftovers).keepRest(owner, typeName));
    }
  }

  /** Fields that refer to nothing are read at once, since parsed ones take much memory. */
  private void whenTargetsExist(NamedValues fields, Runnable read) {
    if (fields.restRefers()) {
      secondPass.add(read);
    } else {
      read.run();
    }
  }

  private Object recordedObject(Node node) {
    Object part = table.requireObjectAt(node);
    Object entity = part instanceof GameObject object ? graph.entityOf(object) : null;
    return entity != null ? entity : part;
  }

  @Override
  public @Nullable Object resolve(Node.Ref ref) {
    return ref.target() == null ? null : table.requireObjectAt(ref);
  }

  @Override
  public void differsFromSave() {
    asSaved = false;
  }

  /** Keeps only the first place of each message, since one old field can be in a thousand. */
  @Override
  public void warn(int line, String message) {
    warnings.merge(message, line, Math::min);
  }
}
