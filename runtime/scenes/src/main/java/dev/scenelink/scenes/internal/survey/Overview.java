package dev.scenelink.scenes.internal.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Which scenes link into which, and how often, in an order that depends on no file's order. */
public record Overview(List<Node> nodes, List<Arrow> arrows) {
  /** A scene. Files of one project with one scene id share a node. */
  public record Node(String name, String id, String project, boolean missing) {
    private static final Comparator<Node> ORDER =
        Comparator.comparing(Node::name)
            .thenComparing(Node::id)
            .thenComparing(Node::project)
            .thenComparing(Node::missing);

    private static Node of(Outline scene) {
      String project = scene.format == Outline.Format.SCENE ? "" : scene.project;
      return new Node(scene.name, scene.id, project, false);
    }

    private static Node after(Connection connection) {
      String named = connection.link().scene();
      return connection.to() == null ? new Node(named, named, "", true) : of(connection.to());
    }
  }

  /** The links, working or broken, between the nodes at two indexes. */
  public record Arrow(int from, int to, boolean broken, int count) {
    private static final Comparator<Arrow> ORDER =
        Comparator.comparingInt(Arrow::from)
            .thenComparingInt(Arrow::to)
            .thenComparing(Arrow::broken);
  }

  public static Overview of(Survey survey) {
    Map<Node, Integer> numbers = new TreeMap<>(Node.ORDER);
    drawnScenes(survey).forEach(scene -> numbers.put(Node.of(scene), 0));
    survey.connections.forEach(connection -> numbers.put(Node.after(connection), 0));
    List<Node> nodes = List.copyOf(numbers.keySet());
    for (int i = 0; i < nodes.size(); i++) {
      numbers.put(nodes.get(i), i);
    }
    Map<Arrow, Integer> counts = new TreeMap<>(Arrow.ORDER);
    for (Connection connection : survey.connections) {
      int from = numbers.getOrDefault(Node.of(connection.from()), 0);
      int to = numbers.getOrDefault(Node.after(connection), 0);
      counts.merge(new Arrow(from, to, connection.broken() != null, 0), 1, Integer::sum);
    }
    List<Arrow> arrows = new ArrayList<>();
    counts.forEach((key, count) -> arrows.add(new Arrow(key.from, key.to, key.broken, count)));
    return new Overview(nodes, arrows);
  }

  /** A game has hundreds of models, so a glTF file is drawn only if a link touches it. */
  public static List<Outline> drawnScenes(Survey survey) {
    Set<Outline> linked = new HashSet<>();
    for (Connection connection : survey.connections) {
      linked.add(connection.from());
      linked.add(connection.to() == null ? connection.from() : connection.to());
    }
    return survey.scenes.stream()
        .filter(scene -> scene.format != Outline.Format.GLTF || linked.contains(scene))
        .toList();
  }
}
