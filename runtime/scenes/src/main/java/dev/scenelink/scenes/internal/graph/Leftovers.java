package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.yaml.Comments;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a file said of some objects that their classes cannot hold, kept for the next save. */
public final class Leftovers {
  /**
   * Stands in {@link Leftover#index} for a field that the class has, and could hold only in part.
   */
  private static final int KNOWN = -1;

  private record Leftover(int index, Field field) {}

  private @Nullable IdentityHashMap<Object, List<Leftover>> byOwner;
  private @Nullable IdentityHashMap<Object, Comments> comments;

  /** Keeps a field that the owner's class lacks, and its place. Call in order of place. */
  public void keepUnknown(Object owner, int index, Field field) {
    if (byOwner == null) {
      byOwner = new IdentityHashMap<>(2);
    }
    byOwner.computeIfAbsent(owner, key -> new ArrayList<>()).add(new Leftover(index, field));
  }

  /** Keeps a field in which references to unknown components had to be read as null. */
  public void keepUnfit(Object owner, Field field) {
    keepUnknown(owner, KNOWN, field);
  }

  public void keepComments(Object owner, @Nullable Comments typed) {
    if (typed != null) {
      comments = comments != null ? comments : new IdentityHashMap<>(2);
      comments.put(owner, typed);
    }
  }

  public @Nullable Comments commentsOf(Object owner) {
    return comments == null ? null : comments.get(owner);
  }

  public void forget(Object owner) {
    if (comments != null) {
      comments.remove(owner);
    }
    if (byOwner != null) {
      byOwner.remove(owner);
    }
  }

  public void copyTo(Leftovers other, Object owner, Object copy, UnaryOperator<Node.Ref> replace) {
    for (Leftover each : of(owner)) {
      Field field = new Field(each.field.name(), each.field.value().withRefs(replace));
      other.keepUnknown(copy, each.index, field);
    }
  }

  /** Puts what was kept for an owner back among its written fields. */
  public List<Field> restore(Object owner, List<Field> written) {
    for (Leftover each : of(owner)) {
      Field kept = each.field;
      if (each.index == KNOWN) {
        written.replaceAll(
            field ->
                field.name().equals(kept.name())
                    ? new Field(kept.name(), refill(field.value(), kept.value()))
                    : field);
      } else {
        written.add(Math.min(each.index, written.size()), kept);
      }
    }
    return written;
  }

  private List<Leftover> of(Object owner) {
    return byOwner == null ? List.of() : byOwner.getOrDefault(owner, List.of());
  }

  /** Points the references that are still null at the unknown components that they led to. */
  private static Node refill(Node written, Node kept) {
    if (written instanceof Node.Sequence now && kept instanceof Node.Sequence before) {
      List<Node> items = new ArrayList<>(now.items());
      Iterator<Node> earlier = before.items().iterator();
      for (int i = 0; i < items.size() && earlier.hasNext(); i++) {
        items.set(i, refill(items.get(i), earlier.next()));
      }
      return new Node.Sequence(items, now.flow() && before.flow(), 0);
    }
    boolean empty =
        written.equals(Node.Scalar.NULL)
            || (written instanceof Node.Ref ref && ref.target() == null);
    return empty && kept instanceof Node.Ref ref && ref.target() instanceof UnknownComponent
        ? kept
        : written;
  }
}
