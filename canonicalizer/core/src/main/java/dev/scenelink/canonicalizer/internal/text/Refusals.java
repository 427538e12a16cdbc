package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.MalformedSceneException;

/** Makes the exception for a fault at one place in a text. */
public final class Refusals {
  private Refusals() {}

  /** Lines are counted only here, so that the scanner need not count them. */
  public static MalformedSceneException at(byte[] text, int offset, String reason) {
    return new MalformedSceneException(reason, Bytes.lineNumber(text, offset));
  }
}
