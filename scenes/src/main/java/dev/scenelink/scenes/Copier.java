package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.generated.ComponentCodec;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a tree of objects as a save and a load would, without the text between them. */
final class Copier implements ValueReader.Source {
  private final Codecs codecs;
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
  private final List<Runnable> secondPass = new ArrayList<>();

  private Copier(Codecs codecs) {
    this.codecs = codecs;
  }

  static GameObject copy(GameObject root, Scene to, @Nullable GameObject parent) {
    Scene from = root.liveScene();
    Scenes host = Scenes.hostOf(from, to, "copy " + root.path());
    Copier copier = new Copier(host.format().codecs);
    // The copy is built in a scene of its own, so a failure leaves no half of it behind.
    Scene draft = new Scene(to.id());
    try {
      for (GameObject original : Hierarchy.walk(List.of(root))) {
        copier.copyObject(original, draft);
      }
      copier.secondPass.forEach(Runnable::run);
    } catch (Refusal e) {
      throw new LinkException(root + " was not copied: " + e.getMessage(), e);
    }
    GameObject copy = draft.roots().get(0);
    draft.objects().forEach(to::adopt);
    Hierarchy.attach(copy, parent);
    host.links.copied(from, to, copier.copies);
    return copy;
  }

  private void copyObject(GameObject original, Scene draft) {
    GameObject copy = new GameObject(draft, original.name());
    Hierarchy.attach(copy, (GameObject) copies.get(original.parent));
    copy.transform().setPosition(original.transform().position());
    copy.transform().setRotation(original.transform().rotation());
    copy.transform().setScale(original.transform().scale());
    copyLeftovers(original, original, copy, copy);
    copyLeftovers(original, original.transform(), copy, copy.transform());
    for (Object component : original.components) {
      if (component instanceof UnknownComponent unknown) {
        copyLeftovers(original, unknown, copy, copy.add(new UnknownComponent(unknown.id())));
      } else {
        copyComponent(original, component, copy);
      }
    }
  }

  private void copyLeftovers(GameObject original, Object part, GameObject copy, Object partCopy) {
    copies.put(part, partCopy);
    Leftovers from = original.leftoversOf(part);
    Leftovers to = copy.leftoversOf(partCopy);
    secondPass.add(() -> from.copyTo(to, part, partCopy, ref -> Node.Ref.to(resolve(ref))));
  }

  private void copyComponent(GameObject original, Object component, GameObject copy) {
    ComponentCodec<?> codec = codecs.of(original, component);
    Fields fields = new Fields(ValueWriter.fieldsOf(original, component, codecs), 0);
    requireNonNull(fields.take(Keys.GAME_OBJECT));
    requireNonNull(fields.take(Keys.SCRIPT));
    ValueReader reader = new ValueReader(this, fields, copy.leftovers);
    Object instance = copy.add(reader.create(codec));
    copies.put(component, instance);
    secondPass.add(() -> reader.readObject(codec, instance));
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
