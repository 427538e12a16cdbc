package dev.scenelink.scenes.internal.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws which scenes link into which, as a Mermaid flowchart that depends on no file's order. */
public final class Mermaid {
  private static final String RED = "stroke:#d32f2f,color:#d32f2f";

  private record Arrow(String from, String to, boolean broken) {
    static final Comparator<Arrow> ORDER =
        Comparator.comparing(Arrow::from).thenComparing(Arrow::to).thenComparing(Arrow::broken);
  }

  private Mermaid() {}

  public static String draw(LinkIndex index) {
    Map<String, String> nodes = new TreeMap<>();
    Map<Arrow, Integer> arrows = new TreeMap<>(Arrow.ORDER);
    for (Outline outline : index.outlines) {
      nodes.put(outline.sceneId(), "");
      for (Outline.Link link : outline.links()) {
        String to = link.saved().scene();
        nodes.put(to, "");
        arrows.merge(
            new Arrow(outline.sceneId(), to, !index.leadsToTarget(link.saved())), 1, Integer::sum);
      }
    }

    List<String> lines = new ArrayList<>();
    List<String> styles = new ArrayList<>();
    for (Map.Entry<String, String> node : nodes.entrySet()) {
      // Nodes are numbered, since a scene may be called "end" or anything else.
      String name = "s" + lines.size();
      node.setValue(name);
      boolean missing = index.scenesWith(node.getKey()).isEmpty();
      lines.add(name + "[\"" + escape(node.getKey()) + (missing ? " (missing)" : "") + "\"]");
      if (missing) {
        styles.add("style " + name + " fill:none,stroke-dasharray:4," + RED);
      }
    }
    arrows.forEach(
        (arrow, count) -> {
          if (arrow.broken) {
            styles.add("linkStyle " + (lines.size() - nodes.size()) + " " + RED);
          }
          String shaft = arrow.broken ? " -.->|" + count + " broken| " : " -->|" + count + "| ";
          lines.add(nodes.get(arrow.from) + shaft + nodes.get(arrow.to));
        });
    lines.addAll(styles);
    return "flowchart LR\n" + String.join("\n", lines).indent(2);
  }

  /** Gives a character code for all that Mermaid, Markdown or HTML might take as markup. */
  private static String escape(String text) {
    int[] points = text.codePoints().toArray();
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < points.length; i++) {
      boolean joinsWords =
          "_-".indexOf(points[i]) >= 0 && isLetter(points, i - 1) && isLetter(points, i + 1);
      if (isLetter(points, i) || joinsWords) {
        out.appendCodePoint(points[i]);
      } else {
        // Spaces too: Mermaid takes any line that holds "direction LR" as that statement.
        out.append('#').append(points[i]).append(';');
      }
    }
    return out.toString();
  }

  private static boolean isLetter(int[] points, int i) {
    return i >= 0 && i < points.length && Character.isLetterOrDigit(points[i]);
  }
}
