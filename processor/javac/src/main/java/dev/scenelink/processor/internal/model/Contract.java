package dev.scenelink.processor.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/**
 * The hashes and versions of the contract with the runtime. Generated code states the lowest
 * version that has all that it uses, so that it runs on the oldest libraries that it can.
 */
public final class Contract {
  private Contract() {}

  /** The version that an entry needs of {@code LinkEntry}. Version 2 added optional links. */
  public static int entryVersion(List<ClassPlan> plans) {
    boolean hasOptional =
        plans.stream()
            .anyMatch(
                plan ->
                    plan instanceof ClassPlan.Holder holder
                        && holder.links().stream().anyMatch(Link::optional));
    return hasOptional ? 2 : 1;
  }

  /**
   * The version that a codec needs of {@code ComponentCodec}. Version 2 added renamed constants.
   */
  public static int codecVersion(ClassPlan.Component component) {
    boolean hasRenamed =
        Stream.concat(Stream.of(component.codec()), component.helpers().stream())
            .flatMap(CodecFile::enums)
            .anyMatch(type -> !type.renamed().isEmpty());
    return hasRenamed ? 2 : 1;
  }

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
