package dev.scenelink.scenes.internal.survey;

import java.util.ArrayList;
import java.util.List;

/** Draws which scenes link into which, as a Mermaid flowchart. */
public final class Mermaid {
  /** Mermaid draws no more than this unless a site raises its {@code maxEdges}. */
  public static final int MAX_ARROWS = 500;

  private static final String RED = "stroke:#d32f2f,color:#d32f2f";

  private Mermaid() {}

  public static String draw(Overview overview) {
    List<String> lines = new ArrayList<>();
    List<String> styles = new ArrayList<>();
    for (Overview.Node node : overview.nodes()) {
      // Nodes are numbered, since a scene may be called "end" or anything else.
      String name = "s" + lines.size();
      lines.add(name + "[\"" + escape(node.name()) + (node.missing() ? " (missing)" : "") + "\"]");
      if (node.missing()) {
        styles.add("style " + name + " fill:none,stroke-dasharray:4," + RED);
      }
    }
    for (Overview.Arrow arrow : overview.arrows()) {
      if (arrow.broken()) {
        styles.add("linkStyle " + (lines.size() - overview.nodes().size()) + " " + RED);
      }
      int count = arrow.count();
      String shaft = arrow.broken() ? " -.->|" + count + " broken| " : " -->|" + count + "| ";
      lines.add("s" + arrow.from() + shaft + "s" + arrow.to());
    }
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
