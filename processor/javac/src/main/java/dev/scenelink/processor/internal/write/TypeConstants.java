package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.ENUM_VALUES;
import static dev.scenelink.processor.internal.model.RuntimeTypes.VALUE_TYPE;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Gives a generated class one {@code ValueType} constant for each type that it saves. */
final class TypeConstants {
  static final ClassName SCALAR = VALUE_TYPE.nestedClass("Scalar");

  private final ClassName generated;
  private final TypeSpec.Builder builder;
  private final Scope scope;
  private final NameAllocator names = new NameAllocator();
  private final Map<SavedType, String> constants = new HashMap<>();
  private final Map<ClassName, ClassName> codecs = new HashMap<>();

  TypeConstants(ClassName generated, TypeSpec.Builder builder, Scope scope) {
    this.scope = scope;
    this.generated = generated;
    this.builder = builder;
  }

  /**
   * An expression for the type, declaring its constant, after those that it needs, on first use.
   */
  CodeBlock of(SavedType type) {
    TypeName java = type.javaType();
    if (type instanceof SavedType.Scalar && !java.isBoxedPrimitive()) {
      return CodeBlock.of("$T.$L", SCALAR, nameOf(type));
    }
    if (!constants.containsKey(type)) {
      CodeBlock initializer = CodeBlock.of("$T.$L", VALUE_TYPE, factoryCall(type));
      String name = names.newName(scope.variable(nameOf(type) + "_TYPE"));
      builder.addField(
          FieldSpec.builder(VALUE_TYPE, name, PRIVATE, STATIC, FINAL)
              .initializer(initializer)
              .build());
      constants.put(type, name);
    }
    return CodeBlock.of("$L", constants.get(type));
  }

  /** The nested class that reads and writes a value class. */
  ClassName codecOf(ClassName value) {
    return codecs.computeIfAbsent(
        qualified(value),
        unused -> generated.nestedClass(names.newName(value.simpleName() + "_Codec")));
  }

  /** Keeps a user's class out of the imports, where a deprecation warning cannot be suppressed. */
  ClassName qualified(ClassName type) {
    if (!type.packageName().startsWith("java.")) {
      Scope.avoidImport(builder, type);
    }
    return type;
  }

  private CodeBlock factoryCall(SavedType type) {
    if (type instanceof SavedType.EnumOf enumeration) {
      return enumCall(enumeration);
    } else if (type instanceof SavedType.Reference reference) {
      return CodeBlock.of("reference($T.class)", qualified(reference.javaType()));
    } else if (type instanceof SavedType.ArrayOf array) {
      return CodeBlock.of("arrayOf(new $T {}, $L)", array.javaType(), of(array.element()));
    } else if (type instanceof SavedType.ListOf list) {
      return CodeBlock.of("listOf($L)", of(list.element()));
    } else if (type instanceof SavedType.Drawn drawn) {
      return CodeBlock.of(
          "drawn($T.$L, $L)", VALUE_TYPE.nestedClass("Form"), drawn.form(), of(drawn.held()));
    } else if (type instanceof SavedType.Value value) {
      return CodeBlock.of("value(new $T())", codecOf(value.javaType()));
    }
    return CodeBlock.of("boxed($L)", of(new SavedType.Scalar(type.javaType().unbox())));
  }

  private CodeBlock enumCall(SavedType.EnumOf type) {
    CodeBlock renames =
        type.renamed().entrySet().stream()
            .map(rename -> CodeBlock.of(", $S, $S", rename.getKey(), rename.getValue()))
            .collect(CodeBlock.joining(""));
    MethodSpec values =
        MethodSpec.methodBuilder("get")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .returns(ArrayTypeName.of(qualified(type.javaType())))
            .addStatement("return $T.values()", type.javaType())
            .build();
    return CodeBlock.of(
        "enumOf($L$L)",
        TypeSpec.anonymousClassBuilder("").addSuperinterface(ENUM_VALUES).addMethod(values).build(),
        renames);
  }

  private static String nameOf(SavedType type) {
    if (type instanceof SavedType.ArrayOf array) {
      return nameOf(array.element()) + "_ARRAY";
    }
    if (type instanceof SavedType.ListOf list) {
      return nameOf(list.element()) + "_LIST";
    }
    if (type instanceof SavedType.Drawn drawn) {
      return nameOf(drawn.held()) + "_" + drawn.form();
    }
    TypeName java = type.javaType();
    String name = java instanceof ClassName named ? named.simpleName() : java.toString();
    return name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
  }
}
