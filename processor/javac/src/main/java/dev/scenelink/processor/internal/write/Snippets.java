package dev.scenelink.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.Contract;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import java.util.HexFormat;

/** The code that several generated classes have in common. */
final class Snippets {
  private Snippets() {}

  /** Adds the owner's {@code CLASS_HASH} and {@code NAME}, and a private constructor. */
  static void identify(TypeSpec.Builder generated, ClassName owner) {
    generated
        .addField(
            FieldSpec.builder(int.class, "CLASS_HASH", PUBLIC, STATIC, FINAL)
                .initializer(literal(Contract.hash(owner)))
                .build())
        .addField(
            FieldSpec.builder(String.class, "NAME", PRIVATE, STATIC, FINAL)
                .initializer("$S", owner.reflectionName())
                .build())
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
  }

  /** The method by which a generated class gives the catalog an instance of itself. */
  static MethodSpec describeAs(String kind, ClassName generated) {
    return MethodSpec.methodBuilder("describe")
        .addJavadoc("Called by the module's entry.\n")
        .addModifiers(PUBLIC, STATIC)
        .addParameter(RuntimeTypes.CATALOG, "catalog")
        .addStatement("catalog.$L(new $T())", kind, generated)
        .build();
  }

  static String literal(int hash) {
    return "0x" + HexFormat.of().toHexDigits(hash);
  }

  /** Throws unless the variable is of the type. A cast is not enough: TeaVM does not check it. */
  static CodeBlock require(String variable, TypeName type, CodeBlock error) {
    return throwIf(CodeBlock.of("!($L instanceof $T)", variable, type), error);
  }

  static CodeBlock requireOrNull(String variable, TypeName type, CodeBlock error) {
    return type.equals(ClassName.OBJECT)
        ? CodeBlock.of("")
        : throwIf(CodeBlock.of("$1L != null && !($1L instanceof $2T)", variable, type), error);
  }

  static CodeBlock cast(String variable, TypeName type) {
    return type.equals(ClassName.OBJECT)
        ? CodeBlock.of("$L", variable)
        : CodeBlock.of("($T) $L", type, variable);
  }

  private static CodeBlock throwIf(CodeBlock condition, CodeBlock error) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", condition)
        .addStatement("throw $L", error)
        .endControlFlow()
        .build();
  }
}
