package dev.scenelink.scenes.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.internal.format.SceneDocument.Kind;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.values.ValueWriter;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a scene as text with counted file IDs, which the canonicalizer then replaces. */
public final class SceneEncoder {
  private final GraphAccess graph = GraphAccess.get();
  private final Scene scene;
  private final ComponentCodecs codecs;
  private final SaveGuard guard;

  private final IdentityHashMap<Object, Long> ids = new IdentityHashMap<>();
  private final YamlWriter out = new YamlWriter(this::idOf);
  private @Nullable Set<Object> destroyed;

  private SceneEncoder(Scene scene, ComponentCodecs codecs, SaveGuard guard) {
    this.scene = scene;
    this.codecs = codecs;
    this.guard = guard;
  }

  /** The canonical bytes of a scene, under the id {@code sceneId}. */
  public static byte[] encode(
      Scene scene, String sceneId, ComponentCodecs codecs, SaveGuard guard) {
    byte[] text = new SceneEncoder(scene, codecs, guard).writeScene(sceneId).getBytes(UTF_8);
    try {
      return SceneCanonicalizer.canonicalize(text);
    } catch (MalformedSceneException e) {
      throw new LinkException("The " + scene + " cannot be saved: " + e.reason(), e);
    }
  }

  private String writeScene(String sceneId) {
    List<GameObject> objects = scene.objects();
    for (GameObject object : objects) {
      long id = number(object);
      if (object.entity() != null) {
        ids.put(object.entity(), id);
      }
      number(object.transform());
      object.components().forEach(this::number);
    }
    Map<GameObject, List<LinkRecord>> records = new HashMap<>();
    scene.records().stream()
        .sorted(Comparator.comparing(record -> ids.get(record.object())))
        .forEach(
            record ->
                records
                    .computeIfAbsent(scene.ownerOf(record.object()), owner -> new ArrayList<>())
                    .add(record));
    for (GameObject object : objects) {
      writeObject(object, records.getOrDefault(object, List.of()));
    }
    List<Field> fields = new ArrayList<>();
    fields.add(
        new Field(FieldNames.FORMAT, Node.Scalar.plain(Integer.toString(SceneDecoder.VERSION))));
    fields.add(new Field(FieldNames.SCENE_ID, Node.Scalar.string(sceneId)));
    fields.add(new Field(FieldNames.ROOTS, transformsOf(scene.roots())));
    out.document(
        Kind.ROOTS.classId,
        Kind.ROOTS.title,
        Long.MAX_VALUE,
        scene,
        graph.leftoversOf(scene).restore(scene, fields));
    return out.text();
  }

  private long number(Object part) {
    long id = ids.size() + 1L;
    ids.put(part, id);
    return id;
  }

  private void writeObject(GameObject object, List<LinkRecord> records) {
    List<Node> components = new ArrayList<>();
    components.add(listing(object.transform()));
    writeTransform(object);
    for (Object component : object.components()) {
      components.add(listing(component));
      write(Kind.COMPONENT, component, ValueWriter.fieldsOf(object, component, codecs));
    }
    if (!records.isEmpty()) {
      for (List<Field> fields : LinkComponents.write(object, records)) {
        // These components have no object, so their fields stand for them.
        number(fields);
        components.add(listing(fields));
        write(Kind.COMPONENT, fields, fields);
      }
    }
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(FieldNames.NAME, Node.Scalar.string(object.name())));
    fields.add(new Field(FieldNames.COMPONENTS, new Node.Sequence(components, false, 0)));
    write(Kind.GAME_OBJECT, object, graph.leftoversOf(object, object).restore(object, fields));
  }

  private void writeTransform(GameObject object) {
    Transform transform = object.transform();
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(FieldNames.GAME_OBJECT, Node.Ref.to(object)));
    TransformFields.write(transform, fields);
    if (!object.children().isEmpty()) {
      fields.add(new Field(FieldNames.CHILDREN, transformsOf(object.children())));
    }
    if (object.parent() != null) {
      fields.add(new Field(FieldNames.FATHER, Node.Ref.to(object.parent().transform())));
    }
    write(Kind.TRANSFORM, transform, graph.leftoversOf(object, object).restore(transform, fields));
  }

  private void write(Kind kind, Object part, List<Field> fields) {
    out.document(kind.classId, kind.title, idOf(part, part, ""), part, fields);
  }

  private static Node listing(Object component) {
    return new Node.Mapping(
        List.of(new Field(FieldNames.COMPONENT, Node.Ref.to(component))), false, 0);
  }

  private static Node transformsOf(Collection<GameObject> objects) {
    List<Node> transforms = new ArrayList<>(objects.size());
    objects.forEach(object -> transforms.add(Node.Ref.to(object.transform())));
    return new Node.Sequence(transforms, false, 0);
  }

  private long idOf(Object target, Object holder, String field) {
    Long id = ids.get(target);
    if (id != null) {
      return id;
    }
    guard.check(holder, field, target);
    if (wasDestroyed(target)) {
      return 0;
    }
    GameObject owner = scene.ownerOf(holder);
    throw new LinkException(
        ("The field %s of %s in %s holds a %s that is not in that scene or in a loaded one. If its"
                + " scene has unloaded, load that and assign the field again. Add it to an object"
                + " if it is on none, clear the field, or make the field transient. To be saved as"
                + " a plain value, it must be of exactly the field's class.")
            .formatted(
                field,
                owner == null ? "the roots" : codecs.pathOf(owner, holder),
                scene,
                target.getClass().getName()));
  }

  private boolean wasDestroyed(Object target) {
    if (destroyed == null) {
      destroyed = graph.destroyedParts(scene);
    }
    return destroyed.contains(target);
  }
}
