package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.internal.format.PlannedObject.Part;
import dev.scenelink.scenes.internal.format.SceneDocument.Kind;
import dev.scenelink.scenes.internal.graph.DestroyedParts;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.values.ValueWriter;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a scene as the bytes of a file. */
public final class SceneEncoder {
  private final GraphAccess graph = GraphAccess.get();
  private final Scene scene;
  private final String sceneId;
  private final List<ForwardingNote> notes;
  private final ComponentCodecs codecs;
  private final SaveGuard guard;
  private final List<PlannedObject> objects;
  private final FileHistory history;
  private final FileNumbering numbering;

  /** The class that its field declares, for each plain value that is of another class. */
  private final IdentityHashMap<Object, Class<?>> declaredClasses = new IdentityHashMap<>();

  /** The document of all that a field can refer to. It is made when the first field does. */
  private @Nullable IdentityHashMap<Object, Part> documents;

  private SceneEncoder(
      Scene scene,
      String sceneId,
      List<LinkRecord> records,
      List<ForwardingNote> notes,
      ComponentCodecs codecs,
      SaveGuard guard) {
    this.scene = scene;
    this.sceneId = sceneId;
    this.notes = notes;
    this.codecs = codecs;
    this.guard = guard;
    this.objects = PlannedObject.allOf(scene, records);
    this.history = graph.historyOf(scene);
    this.numbering = new FileNumbering(history, objects);
  }

  /**
   * The bytes of a scene's file, under the id {@code sceneId}. The scene's objects keep the file
   * IDs in it.
   */
  public static byte[] encode(
      Scene scene,
      String sceneId,
      List<LinkRecord> records,
      List<ForwardingNote> notes,
      ComponentCodecs codecs,
      SaveGuard guard) {
    SceneEncoder encoder = new SceneEncoder(scene, sceneId, records, notes, codecs, guard);
    boolean canonical = encoder.numbering.number(encoder::seed);
    byte[] bytes = encoder.write(canonical && encoder.fitsVersion1() ? 1 : 2);
    encoder.numbering.keep();
    encoder.history.idsLast |= !guard.derivesIds();
    encoder.history.bytesInFile = bytes.length;
    return bytes;
  }

  /**
   * A derived seed is the hash of the text without its new IDs, so that different edits give
   * different IDs.
   */
  private long seed() {
    return guard.derivesIds() ? CanonicalNumbers.hash(write(2)) : LinkId.random().high();
  }

  private boolean fitsVersion1() {
    for (PlannedObject object : objects) {
      for (LinkRecord record : object.records) {
        if (!record.aliases().isEmpty()) {
          return false;
        }
      }
    }
    return notes.isEmpty();
  }

  private byte[] write(int version) {
    YamlWriter out = new YamlWriter(this::idOf, history.bytesInFile);
    history.commentsAbove.forEach(out::comment);
    for (Part document : numbering.inOrder()) {
      PlannedObject owner = document.owner();
      GameObject object = owner.object;
      switch (document.slot()) {
        case FileIds.OBJECT ->
            write(out, Kind.GAME_OBJECT, document.id(), object, objectFields(owner));
        case FileIds.TRANSFORM ->
            write(out, Kind.TRANSFORM, document.id(), object.transform(), transformFields(owner));
        case FileIds.LOCATOR ->
            write(out, Kind.COMPONENT, document.id(), object, LinkComponents.locator(owner));
        case FileIds.RESOLVER ->
            write(out, Kind.COMPONENT, document.id(), object, LinkComponents.resolver(owner));
        default -> {
          Object component = owner.components.get(document.slot() - FileIds.COMPONENTS);
          List<Field> fields =
              FieldNames.componentHeader(owner.own(), codecs.idOf(object, component));
          ValueWriter.addFields(fields, object, component, codecs, declaredClasses::put);
          write(out, Kind.COMPONENT, document.id(), component, fields);
        }
      }
      out.addToDocument(FileComments.of(document));
    }
    write(out, Kind.ROOTS, FileNumbering.ROOTS_ID, scene, rootsFields(version));
    out.addToDocument(graph.leftoversOf(scene).commentsOf(scene));
    history.commentsBelow.forEach(out::comment);
    return out.toBytes();
  }

  private static void write(YamlWriter out, Kind kind, long id, Object holder, List<Field> fields) {
    out.document(kind.classId, kind.title, id, holder, fields);
  }

  private List<Field> rootsFields(int version) {
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(FieldNames.FORMAT, Node.Scalar.plain(Integer.toString(version))));
    fields.add(new Field(FieldNames.SCENE_ID, Node.Scalar.string(sceneId)));
    fields.add(
        new Field(
            FieldNames.ROOTS,
            transformsOf(objects.stream().takeWhile(each -> each.parent == null).toList())));
    if (!notes.isEmpty()) {
      fields.add(new Field(FieldNames.MOVED, LinkComponents.notes(notes)));
    }
    return graph.leftoversOf(scene).restore(scene, fields);
  }

  private List<Field> objectFields(PlannedObject owner) {
    List<Node> listings = new ArrayList<>(owner.listed.size());
    for (Part listed : owner.listed) {
      listings.add(
          new Node.Mapping(
              List.of(new Field(FieldNames.COMPONENT, Node.Ref.to(listed))), false, 0));
    }
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(FieldNames.NAME, Node.Scalar.string(owner.object.name())));
    fields.add(new Field(FieldNames.COMPONENTS, new Node.Sequence(listings, false, 0)));
    return graph.leftoversOf(owner.object, owner.object).restore(owner.object, fields);
  }

  private List<Field> transformFields(PlannedObject owner) {
    Transform transform = owner.object.transform();
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(FieldNames.GAME_OBJECT, Node.Ref.to(owner.own())));
    TransformFields.write(transform, fields);
    if (!owner.children.isEmpty()) {
      fields.add(new Field(FieldNames.CHILDREN, transformsOf(owner.children)));
    }
    if (owner.parent != null) {
      fields.add(new Field(FieldNames.FATHER, Node.Ref.to(owner.parent.transform())));
    }
    return graph.leftoversOf(owner.object, transform).restore(transform, fields);
  }

  private static Node transformsOf(List<PlannedObject> objects) {
    List<Node> transforms = new ArrayList<>(objects.size());
    objects.forEach(object -> transforms.add(Node.Ref.to(object.transform())));
    return new Node.Sequence(transforms, false, 0);
  }

  private @Nullable Part documentOf(Object target) {
    if (documents == null) {
      IdentityHashMap<Object, Part> all = new IdentityHashMap<>(3 * objects.size());
      for (PlannedObject owner : objects) {
        owner.forEachTarget((part, slot) -> all.put(part, new Part(owner, slot)));
      }
      documents = all;
    }
    return documents.get(target);
  }

  private long idOf(Object target, Object holder, String field) {
    Part document = target instanceof Part known ? known : documentOf(target);
    if (document != null) {
      return document.id();
    }
    guard.check(holder, field, target);
    if (DestroyedParts.contains(target)) {
      return 0;
    }
    GameObject owner = scene.ownerOf(holder);
    throw new LinkException(
        "The field %s of %s in %s holds a %s%s"
            .formatted(
                field,
                owner == null ? "the roots" : codecs.pathOf(owner, holder),
                scene,
                target.getClass().getName(),
                whyNotSaved(target)));
  }

  private String whyNotSaved(Object target) {
    Class<?> declared = declaredClasses.get(target);
    if (declared != null && !codecs.isComponent(target)) {
      return (", which is a subclass of %s. A plain value must be of exactly the field's class, or the"
              + " subclass's own fields would be lost. Declare the field with the subclass, store a"
              + " plain %<s in it, or make the field transient.")
          .formatted(declared.getName());
    }
    return " that is not in that scene or in a loaded one. If its scene has unloaded, load that and"
        + " assign the field again. Add it to an object if it is on none, clear the field, or make"
        + " the field transient.";
  }
}
