package dev.scenelink.processor.internal.rounds;

import static dev.scenelink.processor.internal.model.RuntimeTypes.LINK_ENTRY;

import java.util.List;

/**
 * The services file. Its comments list the annotated classes, so that a compilation of some of them
 * can keep the rest. A second resource would clash when jars are merged.
 */
final class Index {
  static final String PATH = "META-INF/services/" + LINK_ENTRY.canonicalName();

  private static final String CLASS = "# class ";

  private Index() {}

  /** The canonical names of the classes, in the order in which they were given. */
  static List<String> classesIn(String text) {
    return text.lines()
        .filter(line -> line.startsWith(CLASS))
        .map(line -> line.substring(CLASS.length()))
        .toList();
  }

  static String text(String entry, List<String> classes) {
    StringBuilder text = new StringBuilder(entry).append('\n');
    classes.forEach(name -> text.append(CLASS).append(name).append('\n'));
    return text.toString();
  }
}
