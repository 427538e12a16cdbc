package dev.scenelink.scenes;

import dev.scenelink.scenes.Document.Kind;
import dev.scenelink.scenes.DocumentTable.Entry;
import dev.scenelink.scenes.Node.Field;
import dev.scenelink.scenes.generated.ComponentCodec;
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
final class SceneDecoder implements ValueReader.Source {
  static final int VERSION = 1;

  /** A scene, with the lines of its id and records. */
  record Result(Scene scene, int idLine, LinkComponents links) {}

  private record Visit(Node transform, @Nullable GameObject parent, int depth) {}

  private final Codecs codecs;
  private final ObjectFactory factory;
  private final DocumentTable table;
  private final LinkComponents links = new LinkComponents();
  private final List<Runnable> secondPass = new ArrayList<>();
  private final Map<String, Integer> warnings = new HashMap<>();

  private SceneDecoder(DocumentTable table, Codecs codecs, ObjectFactory factory) {
    this.table = table;
    this.codecs = codecs;
    this.factory = factory;
  }

  static Result decode(byte[] bytes, String file, Codecs codecs, ObjectFactory factory)
      throws SceneFormatException {
    try {
      return new SceneDecoder(new DocumentTable(Documents.split(bytes)), codecs, factory)
          .readScene(file);
    } catch (Refusal e) {
      throw e.in(file);
    }
  }

  private Result readScene(String file) {
    Fields header = table.takeRoots();
    checkVersion(header);
    Node id = header.require(Keys.SCENE_ID);
    if (!(id instanceof Node.Scalar idText) || idText.text().isBlank()) {
      throw Refusal.expected("the scene's id", id);
    }
    Scene scene = new Scene(idText.text());
    Deque<Visit> visits = new ArrayDeque<>();
    header.list(Keys.ROOTS).forEach(root -> visits.add(new Visit(root, null, 1)));
    while (!visits.isEmpty()) {
      readObject(scene, visits.remove(), visits);
    }
    table.refuseRest();
    keepRest(scene, header, scene.leftovers, Kind.ROOTS.title);
    secondPass.forEach(Runnable::run);
    scene.setRecords(links.toRecords());
    scene.warnings =
        warnings.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
            .map(warning -> file + ":" + warning.getValue() + ": " + warning.getKey())
            .toList();
    return new Result(scene, idText.line(), links);
  }

  private static void checkVersion(Fields header) {
    Field format = header.take(Keys.FORMAT);
    if (format == null) {
      throw new Refusal(
          header.line,
          "SceneRoots has no m_Format, so this is not a SceneLink scene. Unity's own scenes can be"
              + " canonicalized, but not loaded.");
    }
    long version = Scalars.parseLong(format.value());
    if (version > VERSION) {
      throw new Refusal(
          format.line(),
          "The file has format version %s, and this SceneLink reads version %s. Upgrade SceneLink."
              .formatted(version, VERSION));
    }
    if (version < 1) {
      throw Refusal.expected("the format version, " + VERSION + ",", format.value());
    }
  }

  private void readObject(Scene scene, Visit visit, Deque<Visit> visits) {
    if (visit.depth > Hierarchy.MAX_DEPTH) {
      throw new Refusal(
          visit.transform.line(),
          "Objects are nested more than " + Hierarchy.MAX_DEPTH + " levels deep. Flatten them.");
    }
    Entry transform = table.take(visit.transform, Kind.TRANSFORM);
    Fields placement = transform.parse();
    Entry entry = table.take(placement.require(Keys.GAME_OBJECT), Kind.GAME_OBJECT);
    Fields fields = entry.parse();
    String name = Scalars.parseString(fields.require(Keys.NAME));
    GameObject object = Hierarchy.attach(new GameObject(scene, name), visit.parent);
    entry.object = object;
    transform.object = object.transform();
    Object entity = factory.newEntity();
    if (entity != null) {
      object.setEntity(entity);
    }

    Placements.read(object.transform(), placement);
    for (Node child : placement.list(Keys.CHILDREN)) {
      visits.add(new Visit(child, object, visit.depth + 1));
    }
    Field father = placement.take(Keys.FATHER);
    checkBackReference(
        father == null ? new Node.Ref(null, placement.line) : father.value(),
        visit.parent == null ? null : visit.parent.transform(),
        Keys.FATHER,
        visit.transform);
    for (Node item : fields.list(Keys.COMPONENTS)) {
      Fields listing = Fields.of(item);
      Node component = listing.require(Keys.COMPONENT);
      listing.refuseRest();
      if (table.objectAt(component) != object.transform()) {
        readComponent(object, component);
      }
    }
    keepRest(object, fields, object.leftovers, Kind.GAME_OBJECT.title);
    keepRest(object.transform(), placement, object.leftovers, Kind.TRANSFORM.title);
  }

  private void readComponent(GameObject owner, Node listing) {
    Entry entry = table.take(listing, Kind.COMPONENT);
    Fields fields = entry.parse();
    checkBackReference(fields.require(Keys.GAME_OBJECT), owner, Keys.GAME_OBJECT, listing);
    Node script = fields.require(Keys.SCRIPT);
    String id = Scalars.parseString(script);
    ComponentCodec<?> codec = codecs.withId(id);
    if (LinkComponents.isOne(id)) {
      secondPass.add(() -> links.read(id, fields, this::recordedObject));
    } else if (codec == null) {
      UnknownComponent unknown = owner.add(new UnknownComponent(id));
      entry.object = unknown;
      warn(
          script.line(),
          "No class has @SceneComponent(%s). The component is kept as it is. If its class was"
                  .formatted(Refusal.excerpt(id))
              + " renamed, give it this id; if it has it, check that the processor ran.");
      keepRest(unknown, fields, unknown.fields, null);
    } else {
      ValueReader reader = new ValueReader(this, fields, owner.leftovers);
      Object pooled = factory.newComponent(codec.type());
      Object component = owner.add(pooled == null ? reader.create(codec) : pooled);
      entry.object = component;
      whenTargetsExist(fields, () -> reader.readObject(codec, component));
    }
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
      Object owner, Fields fields, Leftovers leftovers, @Nullable String typeName) {
    if (fields.hasRest()) {
      whenTargetsExist(
          fields, () -> new ValueReader(this, fields, leftovers).keepRest(owner, typeName));
    }
  }

  /** Fields that refer to nothing are read at once, since parsed ones take much memory. */
  private void whenTargetsExist(Fields fields, Runnable read) {
    if (fields.restRefers()) {
      secondPass.add(read);
    } else {
      read.run();
    }
  }

  private Object recordedObject(Node node) {
    Object part = table.requireObjectAt(node);
    return part instanceof GameObject object && object.entity() != null ? object.entity() : part;
  }

  @Override
  public @Nullable Object resolve(Node.Ref ref) {
    return ref.target() == null ? null : table.requireObjectAt(ref);
  }

  /** Keeps only the first place of each message, since one old field can be in a thousand. */
  @Override
  public void warn(int line, String message) {
    warnings.merge(message, line, Math::min);
  }
}
