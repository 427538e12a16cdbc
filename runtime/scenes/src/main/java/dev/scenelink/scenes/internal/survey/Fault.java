package dev.scenelink.scenes.internal.survey;

import java.nio.file.Path;

/**
 * An error or a warning.
 *
 * @param line counted from 1, or 0 if the format has none
 * @param object the name of the object at fault, or nothing
 * @param field the name of the field at fault, or nothing
 * @param message what is wrong and the likely fix, on one line
 */
public record Fault(Path file, int line, Cause cause, String object, String field, String message) {
  /** A fault in no one object. */
  public Fault(Path file, int line, Cause cause, String message) {
    this(file, line, cause, "", "", message);
  }

  /** A fault of a link. The message goes on from the link's own description. */
  public static Fault of(Path file, Outline.Link link, Cause cause, String rest) {
    String message = link.describe() + " " + rest;
    return new Fault(file, link.line(), cause, link.holder().name(), link.field(), message);
  }
}
