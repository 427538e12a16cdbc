package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.FIELD_READER;
import static dev.scenelink.processor.internal.model.RuntimeTypes.SAVED_FIELDS;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedField;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes the methods that reach a class's {@code @Saved} fields by their numbers. */
record StateWriter(SavedClass saved, TypeConstants constants, FieldCode code, Scope scope) {
  void addTo(TypeSpec.Builder generated) {
    generated.superclass(SAVED_FIELDS).addMethod(constructor());
    Predicate<SavedField> isPrimitive = field -> field.type().javaType().isPrimitive();
    if (fields().stream().anyMatch(isPrimitive)) {
      generated.addMethod(
          switchOnField(
              method("bits").returns(long.class),
              isPrimitive,
              field ->
                  CodeBlock.of("return $T.bits($L);\n", TypeConstants.SCALAR, code.get(field))));
    }
    if (!fields().stream().allMatch(isPrimitive)) {
      generated.addMethod(
          switchOnField(
              method("get").returns(Object.class),
              isPrimitive.negate(),
              field -> CodeBlock.of("return $L;\n", code.get(field))));
    }
    generated.addMethod(
        switchOnField(
            method("read").addParameter(FIELD_READER, scope.variable("fields")),
            field -> true,
            field -> CodeBlock.of("$L;\nreturn;\n", code.store(field))));
  }

  private List<SavedField> fields() {
    return saved.sections().get(0).fields();
  }

  private MethodSpec constructor() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PRIVATE)
            .addStatement("super($T.class, $S)", saved.type(), saved.type().simpleName());
    for (SavedField field : fields()) {
      constructor.addStatement(
          "declare($L, $L)",
          constants.of(field.type()),
          field.keys().stream()
              .map(key -> CodeBlock.of("$S", key))
              .collect(CodeBlock.joining(", ")));
    }
    return constructor.build();
  }

  private MethodSpec.Builder method(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PUBLIC)
        .addParameter(Object.class, scope.variable("target"))
        .addParameter(int.class, scope.variable("field"));
  }

  /** The runtime asks only for the fields that were declared, so the last one is the default. */
  private MethodSpec switchOnField(
      MethodSpec.Builder method,
      Predicate<SavedField> wanted,
      Function<SavedField, CodeBlock> action) {
    method
        .addStatement(
            "$1T $2L = ($1T) $3L", saved.type(), scope.variable("value"), scope.variable("target"))
        .beginControlFlow("switch ($L)", scope.variable("field"));
    long remaining = fields().stream().filter(wanted).count();
    for (int number = 0; number < fields().size(); number++) {
      SavedField field = fields().get(number);
      if (wanted.test(field)) {
        method.addCode(--remaining == 0 ? "default:\n" : "case " + number + ":\n");
        method.addCode("$>$L$<", action.apply(field));
      }
    }
    return method.endControlFlow().build();
  }
}
