package dev.scenelink.check;

/** The forms in which {@link Check#writeGraph} draws. Later releases may add some. */
public enum GraphFormat {
  /** A flowchart with a node for each scene, and arrows that count the links. */
  MERMAID,
  /** The same for Graphviz, which can lay out larger ones. */
  DOT,
  /** Every scene and link, for tools. */
  JSON,
  /** A map of the world, with links drawn between their objects. */
  SVG
}
