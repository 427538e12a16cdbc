package dev.scenelink.check.internal.output;

import dev.scenelink.scenes.internal.survey.Overview;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.io.Writer;

/** Draws which scenes link into which, for Graphviz. */
public final class Dot {
  private static final String RED = ", style=dashed, color=\"#d32f2f\", fontcolor=\"#d32f2f\"";

  private Dot() {}

  public static void write(Overview overview, Writer out) throws IOException {
    out.write("digraph scenes {\n  rankdir=LR;\n  node [shape=box];\n");
    int number = 0;
    for (Overview.Node node : overview.nodes()) {
      String label = escape(node.name()) + (node.missing() ? " (missing)" : "");
      out.write("  s" + number++ + attributes(label, node.missing()));
    }
    for (Overview.Arrow arrow : overview.arrows()) {
      String label = arrow.count() + (arrow.broken() ? " broken" : "");
      out.write("  s" + arrow.from() + " -> s" + arrow.to() + attributes(label, arrow.broken()));
    }
    out.write("}\n");
  }

  private static String attributes(String label, boolean red) {
    return " [label=\"" + label + '"' + (red ? RED : "") + "];\n";
  }

  /** Graphviz expands escapes such as {@code \N} in a label, and HTML's entities too. */
  private static String escape(String name) {
    return Wording.oneLine(name).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
