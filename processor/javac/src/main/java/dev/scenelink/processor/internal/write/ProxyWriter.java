package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.CATALOG;
import static dev.scenelink.processor.internal.model.RuntimeTypes.ERRORS;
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
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import java.util.List;

/**
 * Writes the class beside a proxy, which checks the types of its arguments. It calls the proxy
 * through the interface, so that no overload in the proxy's class is chosen.
 */
record ProxyWriter(ClassPlan.Proxy plan) {
  void addTo(TypeSpec.Builder generated) {
    ClassName proxy = plan.owner();
    TypeName value = plan.value();
    List.of(plan.holder(), plan.context(), plan.target(), value)
        .forEach(type -> Scope.avoidImport(generated, type));
    Snippets.identify(generated, proxy);
    generated
        .addJavadoc("Reads and writes links through {@code $T}.\n", proxy)
        .addField(
            FieldSpec.builder(RuntimeTypes.PROXY, "PROXY", PRIVATE, STATIC, FINAL)
                .initializer(plan.isSingleton() ? "$T.INSTANCE" : "new $T()", proxy)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("describe")
                .addModifiers(PUBLIC, STATIC)
                .addParameter(CATALOG, "catalog")
                .addStatement(
                    "catalog.proxy($S, NAME, CLASS_HASH, $T.class, $T.class, PROXY)",
                    plan.id(),
                    plan.holder(),
                    value)
                .build())
        .addMethod(
            accessor("set")
                .addParameter(Object.class, "value")
                .addCode(Snippets.requireOrNull("value", value, wrongType("value", value)))
                .addStatement("PROXY.set(context, target, value)")
                .build())
        .addMethod(
            accessor("get")
                .returns(Object.class)
                .addStatement("return PROXY.passthrough(context, target)")
                .build());
  }

  private MethodSpec.Builder accessor(String name) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC, STATIC)
        .addParameter(Object.class, "context")
        .addParameter(Object.class, "target")
        .addCode(Snippets.require("context", plan.context(), wrongType("context", plan.context())))
        .addCode(Snippets.require("target", plan.target(), wrongType("target", plan.target())));
  }

  private static CodeBlock wrongType(String variable, TypeName type) {
    return CodeBlock.of("$1T.wrongType(NAME, $2S, $3S, $2L)", ERRORS, variable, type);
  }
}
