package dev.scenelink.scenes.internal.values;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.ComponentCodec;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.graph.Trees;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a tree of objects as a save and a load would, without the text between them. */
public final class Copier implements ValueReader.Source {
  /** A copied tree, and the copy of each object, transform and component by its original. */
  public record Copy(GameObject root, Map<Object, Object> ofOriginals) {}

  private final GraphAccess graph = GraphAccess.get();
  private final ComponentCodecs codecs;
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
  private final List<Runnable> secondPass = new ArrayList<>();

  private Copier(ComponentCodecs codecs) {
    this.codecs = codecs;
  }

  /**
   * Copies a tree into a scene of its own that is not loaded, so that a failure leaves no half of
   * it behind. The caller then takes the copy from there.
   */
  public static Copy copy(GameObject root, String sceneId, ComponentCodecs codecs) {
    Copier copier = new Copier(codecs);
    Scene draft = new Scene(sceneId);
    try {
      for (GameObject original : Trees.walk(List.of(root))) {
        copier.copyObject(original, draft);
      }
      copier.secondPass.forEach(Runnable::run);
    } catch (Refusal e) {
      throw new LinkException(root + " was not copied: " + e.getMessage(), e);
    }
    return new Copy(draft.roots().get(0), copier.copies);
  }

  private void copyObject(GameObject original, Scene draft) {
    GameObject parent = (GameObject) copies.get(original.parent());
    GameObject copy = parent == null ? draft.spawn(original.name()) : parent.spawn(original.name());
    copy.transform().setPosition(original.transform().position());
    copy.transform().setRotation(original.transform().rotation());
    copy.transform().setScale(original.transform().scale());
    copyLeftovers(original, original, copy, copy);
    copyLeftovers(original, original.transform(), copy, copy.transform());
    for (Object component : original.components()) {
      if (component instanceof UnknownComponent unknown) {
        copyLeftovers(original, unknown, copy, copy.add(graph.newUnknownComponent(unknown.id())));
      } else {
        copyComponent(original, component, copy);
      }
    }
  }

  private void copyLeftovers(GameObject original, Object part, GameObject copy, Object partCopy) {
    register(original, part, copy, partCopy);
    Leftovers from = graph.leftoversOf(original, part);
    Leftovers to = graph.leftoversOf(copy, partCopy);
    secondPass.add(() -> from.copyTo(to, part, partCopy, ref -> Node.Ref.to(resolve(ref))));
  }

  private void copyComponent(GameObject original, Object component, GameObject copy) {
    ComponentCodec<?> codec = codecs.of(original, component);
    List<Node.Field> fields = FieldNames.componentHeader(original, codec.id());
    ValueWriter.addFields(fields, original, component, codecs, (value, declared) -> {});
    NamedValues values = new NamedValues(fields, 0);
    requireNonNull(values.take(FieldNames.GAME_OBJECT));
    requireNonNull(values.take(FieldNames.SCRIPT));
    ValueReader reader = new ValueReader(this, values, graph.leftoversOf(copy, copy));
    Object instance = copy.add(reader.create(codec));
    register(original, component, copy, instance);
    secondPass.add(() -> reader.readObject(codec, instance));
  }

  private void register(GameObject original, Object part, GameObject copy, Object partCopy) {
    copies.put(part, partCopy);
    graph
        .leftoversOf(copy, copy)
        .keepComments(partCopy, graph.leftoversOf(original, original).commentsOf(part));
  }

  @Override
  public @Nullable Object resolve(Node.Ref ref) {
    return copies.getOrDefault(ref.target(), ref.target());
  }

  @Override
  public void warn(int line, String message) {
    // The original's file has reported it.
  }
}
