package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives an object of a {@code .j3o} file an ID that follows from its path there. Objects of one
 * name under one parent are told apart by their order. Stored progress holds these IDs, so the rule
 * may not change.
 */
final class FileOrigin extends Origin {
  /** The origin of the parent or host, or the scene's id for the root. */
  private final Object above;

  /** A spatial's name, or a part's class. */
  private final Object name;

  private final int number;
  private final int place;
  private @Nullable LinkId id;

  /** Hears of each spatial, then of its attachments, and then of its children. */
  interface Visitor<T> {
    T spatial(Spatial spatial, Origin origin, Object[] attachments, @Nullable T parent);

    void attachment(Object attachment, Origin origin, T host);
  }

  private FileOrigin(Object above, Spatial spatial, int number, Vector3f at, boolean counted) {
    super("", nameOf(spatial), at.x, at.y, at.z, counted);
    this.above = above;
    this.name = nameOf(spatial);
    this.number = number;
    this.place = spatial.getLocalTranslation().hashCode();
  }

  private FileOrigin(FileOrigin host, Class<?> type, int number) {
    this.above = host;
    this.name = type;
    this.number = number;
    this.place = 0;
  }

  /** Gives an origin to all that the scene's file has, or would have. Any thread may call. */
  static <T> void walk(Node root, Visitor<T> visitor) {
    Vector3f at = new Vector3f();
    String scene = requireNonNull(UserDataRecords.sceneId(root));
    new FileOrigin(scene, root, 1, at, false).walk(root, at, false, null, visitor);
  }

  private <T> void walk(
      Spatial spatial, Vector3f at, boolean counted, @Nullable T parent, Visitor<T> visitor) {
    Object[] attachments = Attachments.of(spatial);
    T visited = visitor.spatial(spatial, this, attachments, parent);
    Map<String, Integer> kinds = attachments.length > 1 ? new HashMap<>() : null;
    for (Object attachment : attachments) {
      Class<?> type = attachment.getClass();
      int count = kinds == null ? 1 : kinds.merge(type.getSimpleName(), 1, Integer::sum);
      visitor.attachment(attachment, new FileOrigin(this, type, count), visited);
    }
    List<Spatial> children = Spatials.ownChildren(spatial);
    if (children.isEmpty()) {
      return;
    }
    Map<String, int[]> namesakes = new HashMap<>(); // How many there are, and how many were met.
    children.forEach(child -> namesakes.computeIfAbsent(nameOf(child), key -> new int[2])[0]++);
    for (Spatial child : children) {
      int[] counts = requireNonNull(namesakes.get(nameOf(child)));
      boolean isCounted = counted || counts[0] > 1;
      Vector3f there = at.add(child.getLocalTranslation());
      new FileOrigin(this, child, ++counts[1], there, isCounted)
          .walk(child, there, isCounted, visited, visitor);
    }
  }

  @Override
  public LinkId id() {
    if (id == null) {
      String path =
          above instanceof String
              ? "/"
              : ((FileOrigin) above).id()
                  + (name instanceof Class ? ":" + ((Class<?>) name).getSimpleName() : "/" + name);
      id = LinkId.derive(scene(), number + " " + path);
    }
    return id;
  }

  /** Whether the spatial still has the name and the place that it had in the file. */
  boolean describes(Spatial spatial) {
    return above instanceof String
        || (name.equals(nameOf(spatial)) && place == spatial.getLocalTranslation().hashCode());
  }

  private String scene() {
    return above instanceof String ? (String) above : ((FileOrigin) above).scene();
  }

  private static String nameOf(Spatial spatial) {
    return String.valueOf(spatial.getName());
  }
}
