package dev.scenelink.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedField;
import dev.scenelink.processor.internal.model.Setter;
import java.util.ArrayList;
import java.util.List;

/** The statements that read and write one field of {@code value} through {@code fields}. */
final class FieldCode {
  private final TypeConstants constants;
  private final String value;
  private final String fields;

  /** Takes the names of the two variables. */
  FieldCode(TypeConstants constants, String value, String fields) {
    this.value = value;
    this.fields = fields;
    this.constants = constants;
  }

  CodeBlock write(SavedField field) {
    return CodeBlock.of(
        "$L.write($S, $L, $L)",
        fields,
        field.keys().get(0),
        constants.of(field.type()),
        get(field));
  }

  CodeBlock read(SavedField field) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", find(field))
        .addStatement(store(field))
        .endControlFlow()
        .build();
  }

  /** Gives the field the value that is selected. */
  CodeBlock store(SavedField field) {
    if (field.filled()) {
      return CodeBlock.of("$L.fill($L, $L)", fields, constants.of(field.type()), get(field));
    }
    return field
        .setter()
        .map(setter -> callSetter(field, setter))
        .orElseGet(() -> CodeBlock.of("$L = $L", variable(field), typedRead(field)));
  }

  /** The argument that the constructor of {@code owner} takes for the field. */
  CodeBlock argument(SavedField field, SavedClass owner) {
    TypeName type = field.type().javaType();
    CodeBlock saved =
        type.isPrimitive() ? CodeBlock.of("($T) $L", type, typedRead(field)) : typedRead(field);
    CodeBlock absent =
        owner.creation() == SavedClass.Creation.BY_CONSTRUCTOR_WITH_DEFAULTS
            ? CodeBlock.of(
                "new $T().$L",
                owner.type(),
                field.getter().map(getter -> getter + "()").orElse(field.name()))
            : zeroOf(type);
    return CodeBlock.of("$L ? $L : $L", find(field), saved, absent);
  }

  private static CodeBlock zeroOf(TypeName type) {
    if (type.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("false");
    } else if (type.equals(TypeName.INT)) {
      return CodeBlock.of("0");
    }
    return CodeBlock.of(type.isPrimitive() ? "($T) 0" : "($T) null", type);
  }

  /** Without the cast, a boxed or more specific value would choose an overload of the setter. */
  private CodeBlock callSetter(SavedField field, Setter setter) {
    CodeBlock argument = typedRead(field);
    if (!setter.parameter().equals(field.type().javaType().box())) {
      argument = CodeBlock.of("($T) $L", setter.parameter(), argument);
    }
    return CodeBlock.of("$L.$L($L)", value, setter.name(), argument);
  }

  /** What a designer set under a former name comes before a default under the present one. */
  private CodeBlock find(SavedField field) {
    String find = field.lookup().skipsEmpty() ? "findFilled" : "find";
    List<CodeBlock> tries = new ArrayList<>();
    if (field.lookup().mayBeDefault() && field.keys().size() > 1) {
      field
          .keys()
          .forEach(
              key ->
                  tries.add(CodeBlock.of("($1L.isSet($2S) && $1L.$3L($2S))", fields, key, find)));
    }
    field.keys().forEach(key -> tries.add(CodeBlock.of("$L.$L($S)", fields, find, key)));
    field
        .lookup()
        .defaultText()
        .ifPresent(text -> tries.add(CodeBlock.of("$L.assume($S)", fields, text)));
    return CodeBlock.join(tries, " || ");
  }

  /** Names the type, since inference would make an overloaded constructor ambiguous. */
  private CodeBlock typedRead(SavedField field) {
    return CodeBlock.of(
        "$L.<$T>read($L)", fields, field.type().javaType().box(), constants.of(field.type()));
  }

  CodeBlock get(SavedField field) {
    return field
        .getter()
        .map(getter -> CodeBlock.of("$L.$L()", value, getter))
        .orElseGet(() -> variable(field));
  }

  private CodeBlock variable(SavedField field) {
    return field
        .hiddenIn()
        .map(
            declarer ->
                CodeBlock.of("(($T) $L).$L", constants.qualified(declarer), value, field.name()))
        .orElseGet(() -> CodeBlock.of("$L.$L", value, field.name()));
  }
}
