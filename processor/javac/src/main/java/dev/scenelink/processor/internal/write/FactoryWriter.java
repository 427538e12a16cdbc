package dev.scenelink.processor.internal.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.RuntimeTypes;

/** Writes the class that makes the objects of a level type. */
record FactoryWriter(ClassPlan.Factory plan) {
  void addTo(TypeSpec.Builder generated) {
    Scope.avoidImport(generated, plan.owner());
    CodeBlock argument =
        plan.takesObject()
            ? CodeBlock.of("($T) drawn", RuntimeTypes.LEVEL_OBJECT)
            : CodeBlock.of("");
    generated
        .addJavadoc("Spawns {@code $L}.\n", plan.owner().simpleName())
        .superclass(RuntimeTypes.LEVEL_FACTORY)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super($S, $T.class)", plan.described().name(), plan.owner())
                .build())
        .addMethod(Snippets.describeAs("levelType", plan.generated()))
        .addMethod(
            MethodSpec.methodBuilder("create")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(Object.class)
                .addParameter(Object.class, "drawn")
                .addStatement("return new $T($L)", plan.owner(), argument)
                .build());
  }
}
