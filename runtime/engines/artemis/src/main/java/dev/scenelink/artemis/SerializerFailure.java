package dev.scenelink.artemis;

import dev.scenelink.runtime.LinkException;

/** Words a failure of artemis's serializer, whose own message says where and not what. */
final class SerializerFailure {
  private SerializerFailure() {}

  static LinkException of(String context, RuntimeException thrown) {
    Throwable root = thrown;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof LinkException) {
      return (LinkException) root;
    }
    String where = root == thrown ? "" : "\n" + thrown.getMessage();
    return new LinkException(context + " " + root + where, thrown);
  }
}
