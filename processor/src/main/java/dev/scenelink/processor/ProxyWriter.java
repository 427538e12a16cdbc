package dev.scenelink.processor;

import static dev.scenelink.processor.pipeline.RuntimeTypes.CATALOG;
import static dev.scenelink.processor.pipeline.RuntimeTypes.ERRORS;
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
import java.util.List;

/** Writes a proxy's companion, which checks and casts for it. The four types are erased. */
record ProxyWriter(
    ClassName proxy,
    String id,
    TypeName holder,
    TypeName context,
    TypeName target,
    TypeName value) {

  void addTo(TypeSpec.Builder companion) {
    List.of(holder, context, target, value).forEach(type -> Snippets.neverImport(companion, type));
    Snippets.identify(companion, proxy);
    companion
        .addJavadoc("Reads and writes links through {@code $T}.\n", proxy)
        .addField(
            FieldSpec.builder(proxy, "PROXY", PRIVATE, STATIC, FINAL)
                .initializer("new $T()", proxy)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("describe")
                .addModifiers(PUBLIC, STATIC)
                .addParameter(CATALOG, "catalog")
                .addStatement(
                    "catalog.proxy($S, NAME, CLASS_HASH, $T.class, $T.class, PROXY)",
                    id,
                    holder,
                    value)
                .build())
        .addMethod(
            accessor("set")
                .addParameter(Object.class, "value")
                .addCode(Snippets.requireOrNull("value", value, wrongType("value", value)))
                .addStatement("PROXY.set($L, $L)", slot(), Snippets.cast("value", value))
                .build())
        .addMethod(
            accessor("get")
                .returns(Object.class)
                .addStatement("return PROXY.passthrough($L)", slot())
                .build());
  }

  private MethodSpec.Builder accessor(String name) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC, STATIC)
        .addParameter(Object.class, "context")
        .addParameter(Object.class, "target")
        .addCode(Snippets.require("context", context, wrongType("context", context)))
        .addCode(Snippets.require("target", target, wrongType("target", target)));
  }

  private CodeBlock slot() {
    return CodeBlock.of(
        "$L, $L", Snippets.cast("context", context), Snippets.cast("target", target));
  }

  private static CodeBlock wrongType(String variable, TypeName type) {
    return CodeBlock.of("$1T.wrongType(NAME, $2S, $3S, $2L)", ERRORS, variable, type);
  }
}
