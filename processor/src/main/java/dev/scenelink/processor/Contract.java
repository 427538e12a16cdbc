package dev.scenelink.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import java.util.HexFormat;

/** The version of the contract with the runtime's {@code LinkEntry}, and that version's hash. */
final class Contract {
  static final int VERSION = 1;

  private Contract() {}

  /** The 32-bit FNV-1a of the name's UTF-8 bytes. */
  static int hash(String name) {
    int hash = 0x811c9dc5;
    for (byte b : name.getBytes(UTF_8)) {
      hash = (hash ^ (b & 0xff)) * 0x01000193;
    }
    return hash;
  }

  static int hash(ClassName type) {
    return hash(type.reflectionName());
  }

  static String literal(int hash) {
    return "0x" + HexFormat.of().toHexDigits(hash);
  }
}
