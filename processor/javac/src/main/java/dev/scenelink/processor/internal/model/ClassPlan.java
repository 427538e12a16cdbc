package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Locale;

/** The class to generate beside an annotated class. One annotated class may have several. */
public sealed interface ClassPlan {
  /** The annotated class. */
  ClassName owner();

  /** What no other plan of the same kind may share. */
  String id();

  /** The generated class. */
  ClassName generated();

  /** The classes to generate in the packages of the superclasses of what it reads and writes. */
  default List<CodecFile> helpers() {
    return List.of();
  }

  /** Whether the entry's {@code set} and {@code get} reach it, by its owner's hash. */
  default boolean hasAccessors() {
    return this instanceof Holder || this instanceof Proxy;
  }

  /** Names a class beside another. Nested names are joined by {@code $}, which cannot clash. */
  static ClassName beside(ClassName owner, String suffix) {
    return ClassName.get(owner.packageName(), String.join("$", owner.simpleNames()) + suffix);
  }

  /** For a class that declares links. */
  record Holder(ClassName owner, List<Link> links) implements ClassPlan {
    @Override
    public String id() {
      return owner.reflectionName();
    }

    @Override
    public ClassName generated() {
      return beside(owner, "_SceneLinks");
    }
  }

  /** For a proxy, with the erasures of its four type arguments. */
  record Proxy(
      ClassName owner,
      String id,
      boolean isSingleton,
      TypeName holder,
      TypeName context,
      TypeName target,
      TypeName value)
      implements ClassPlan {
    @Override
    public ClassName generated() {
      return beside(owner, "_SceneProxy");
    }
  }

  /** For a scene component. */
  record Component(ClassName owner, String id, CodecFile codec, List<CodecFile> helpers)
      implements ClassPlan {
    @Override
    public ClassName generated() {
      return codec.name();
    }
  }

  /** For a class that declares {@code @Saved} fields, which are the main class of the file. */
  record State(ClassName owner, CodecFile fields, List<CodecFile> helpers) implements ClassPlan {
    @Override
    public String id() {
      return owner.reflectionName();
    }

    @Override
    public ClassName generated() {
      return fields.name();
    }
  }

  /** For a class that declares level properties, which are the main class of the file. */
  record Properties(ClassName owner, CodecFile fields, List<CodecFile> helpers)
      implements ClassPlan {
    @Override
    public String id() {
      return owner.reflectionName();
    }

    @Override
    public ClassName generated() {
      return fields.name();
    }
  }

  /** For a level type, whose constructor may take the editor's object. */
  record Factory(Described.Type described, boolean takesObject) implements ClassPlan {
    @Override
    public ClassName owner() {
      return described.className();
    }

    @Override
    public String id() {
      return described.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public ClassName generated() {
      return beside(owner(), "_SceneType");
    }
  }
}
