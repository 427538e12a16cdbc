package dev.scenelink.processor.pipeline;

import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Reads and validates one kind of annotated class, from its source or from its class file. */
public interface CompanionReader {
  /** Whether the class is annotated as this reader's kind. */
  boolean accepts(TypeElement type);

  /**
   * Reports every problem of the class, and returns what could be read of it so that clashes with
   * other classes show in the same pass. Nothing is written once an error has been reported.
   *
   * @throws UnresolvedTypeException to have the class read again in the next round
   */
  Optional<Companion> read(TypeElement type);
}
