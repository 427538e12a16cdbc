package dev.scenelink.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.model.SavedField;

/** The statements that read and write one field of {@code value} through {@code fields}. */
final class FieldCode {
  private final TypeConstants constants;

  FieldCode(TypeConstants constants) {
    this.constants = constants;
  }

  CodeBlock write(SavedField field) {
    return CodeBlock.of(
        "fields.write($S, $L, $L)", field.keys().get(0), constants.of(field.type()), get(field));
  }

  CodeBlock read(SavedField field) {
    CodeBlock type = constants.of(field.type());
    CodeBlock store;
    if (field.filled()) {
      store = CodeBlock.of("fields.fill($L, $L)", type, get(field));
    } else if (field.setter().isPresent()) {
      store = CodeBlock.of("value.$L($L)", field.setter().get().name(), typedRead(field));
    } else {
      store = CodeBlock.of("$L = $L", variable(field), typedRead(field));
    }
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", find(field))
        .addStatement(store)
        .endControlFlow()
        .build();
  }

  /** The argument of a record's constructor, which is zero, false or null if it was not saved. */
  CodeBlock argument(SavedField field) {
    TypeName type = field.type().javaType();
    CodeBlock absent =
        type.equals(TypeName.BOOLEAN)
            ? CodeBlock.of("false")
            : CodeBlock.of(type.isPrimitive() ? "($T) 0" : "($T) null", type);
    return CodeBlock.of(
        "$L ? $L : $L",
        find(field),
        typedRead(field),
        type.equals(TypeName.INT) ? CodeBlock.of("0") : absent);
  }

  private static CodeBlock find(SavedField field) {
    return field.keys().stream()
        .map(key -> CodeBlock.of("fields.find($S)", key))
        .collect(CodeBlock.joining(" || "));
  }

  /** Names the type, so that an overloaded setter or constructor is never ambiguous. */
  private CodeBlock typedRead(SavedField field) {
    return CodeBlock.of(
        "fields.<$T>read($L)", field.type().javaType().box(), constants.of(field.type()));
  }

  private CodeBlock get(SavedField field) {
    return field
        .getter()
        .map(getter -> CodeBlock.of("value.$L()", getter))
        .orElseGet(() -> variable(field));
  }

  private CodeBlock variable(SavedField field) {
    return field
        .hiddenIn()
        .map(
            declarer ->
                CodeBlock.of("(($T) value).$L", constants.qualified(declarer), field.name()))
        .orElseGet(() -> CodeBlock.of("value.$L", field.name()));
  }
}
