package dev.scenelink.processor.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;

/** The version of the contract with the runtime, and its hashes. */
public final class Contract {
  /** What an entry states. The runtime refuses any version but its own. */
  public static final int VERSION = 3;

  private Contract() {}

  /** The 32-bit FNV-1a of the name's UTF-8 bytes. */
  public static int hash(String name) {
    int hash = 0x811c9dc5;
    for (byte b : name.getBytes(UTF_8)) {
      hash = (hash ^ (b & 0xff)) * 0x01000193;
    }
    return hash;
  }

  /** The hash of a class's binary name. */
  public static int hash(ClassName type) {
    return hash(type.reflectionName());
  }
}
