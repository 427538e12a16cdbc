package dev.scenelink.processor.pipeline;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import java.util.function.Consumer;

/**
 * The public class to generate beside an annotated class.
 *
 * @param owner the annotated class
 * @param id what no other companion of this kind may share
 * @param writer adds the members, among them the {@code public static void describe(Catalog)} that
 *     the entry calls
 */
public record Companion(Kind kind, ClassName owner, String id, Consumer<TypeSpec.Builder> writer) {
  /** What the owner is. One class can be of several kinds. */
  public enum Kind {
    HOLDER("_SceneLinks"),
    PROXY("_SceneProxy"),
    COMPONENT("_SceneCodec");

    private final String suffix;

    Kind(String suffix) {
      this.suffix = suffix;
    }

    /** Joins nested names with {@code $}, since {@code _} would clash with a top-level class. */
    public ClassName companionOf(ClassName owner) {
      return ClassName.get(owner.packageName(), String.join("$", owner.simpleNames()) + suffix);
    }
  }

  /** The generated class's name. */
  public ClassName name() {
    return kind.companionOf(owner);
  }
}
