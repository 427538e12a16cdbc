package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.CLASS_CODEC;
import static dev.scenelink.processor.internal.model.RuntimeTypes.COMPONENT_CODEC;
import static dev.scenelink.processor.internal.model.RuntimeTypes.FIELD_READER;
import static dev.scenelink.processor.internal.model.RuntimeTypes.FIELD_WRITER;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.CodecFile;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.List;
import java.util.stream.Stream;

/** Writes one generated class: a codec, a helper in a superclass's package, or marked fields. */
final class CodecWriter {
  private final CodecFile file;
  private final TypeSpec.Builder builder;
  private final TypeConstants constants;
  private final FieldCode code;
  private final String value;
  private final String fields;
  private final Scope scope;

  CodecWriter(CodecFile file, TypeSpec.Builder builder) {
    this.file = file;
    this.builder = builder;
    Stream<ClassName> helpers = file.sections().flatMap(section -> section.helper().stream());
    this.scope =
        new Scope(builder, Stream.concat(helpers, file.enums().map(SavedType.EnumOf::javaType)));
    this.value = scope.variable("value");
    this.fields = scope.variable("fields");
    this.constants = new TypeConstants(file.name(), builder, scope);
    this.code = new FieldCode(constants, value, fields);
  }

  void writeComponent(ClassPlan.Component component) {
    ClassName type = constants.qualified(file.main().type());
    builder
        .addJavadoc("Reads and writes {@code $L} in scene files.\n", type.simpleName())
        .superclass(ParameterizedTypeName.get(COMPONENT_CODEC, type))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super($S, $T.class)", component.id(), type)
                .build())
        .addMethod(describe("component"))
        .addMethods(overrides(file.main()));
    file.values().forEach(this::writeValue);
  }

  void writeState() {
    ClassName type = constants.qualified(file.main().type());
    builder
        .addJavadoc("Reaches the saved fields of {@code $L}.\n", type.simpleName())
        .addMethod(describe("saved"));
    new StateWriter(file.main(), constants, code, scope).addTo(builder);
    file.values().forEach(this::writeValue);
  }

  void writeProperties() {
    ClassName type = constants.qualified(file.main().type());
    String target = scope.variable("target");
    MethodSpec.Builder fill =
        MethodSpec.methodBuilder("fill")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .addParameter(Object.class, target)
            .addParameter(FIELD_READER, fields)
            .addStatement("$1T $2L = ($1T) $3L", type, value, target);
    file.main().sections().get(0).fields().forEach(field -> fill.addCode(code.read(field)));
    builder
        .addJavadoc("Fills the level properties of {@code $L}.\n", type.simpleName())
        .superclass(RuntimeTypes.LEVEL_FIELDS)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super($T.class)", type)
                .build())
        .addMethod(describe("levelFields"))
        .addMethod(fill.build());
    file.values().forEach(this::writeValue);
  }

  private MethodSpec describe(String kind) {
    return Snippets.describeAs(kind, file.name());
  }

  void writeHelper() {
    SavedClass saved = file.main();
    builder
        .addJavadoc(
            "Reaches the fields of {@code $L} for a subclass's codec in another package.\n",
            constants.qualified(saved.type()).simpleName())
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
        .addMethod(read(saved).addModifiers(STATIC).build())
        .addMethod(write(saved).addModifiers(STATIC).build());
    file.values().forEach(this::writeValue);
  }

  private void writeValue(SavedClass saved) {
    builder.addType(
        TypeSpec.classBuilder(constants.codecOf(saved.type()))
            .addModifiers(PRIVATE, STATIC, FINAL)
            .superclass(ParameterizedTypeName.get(CLASS_CODEC, saved.type()))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement("super($T.class)", saved.type())
                    .build())
            .addMethods(overrides(saved))
            .build());
  }

  private List<MethodSpec> overrides(SavedClass saved) {
    return List.of(
        create(saved).addAnnotation(Override.class).build(),
        read(saved).addAnnotation(Override.class).build(),
        write(saved).addAnnotation(Override.class).build());
  }

  private MethodSpec.Builder create(SavedClass saved) {
    CodeBlock arguments =
        saved.sections().stream()
            .filter(section -> byConstructor(saved))
            .flatMap(section -> section.fields().stream())
            .map(field -> CodeBlock.of("\n$L", code.argument(field, saved)))
            .collect(CodeBlock.joining(","));
    return MethodSpec.methodBuilder("create")
        .addModifiers(PUBLIC)
        .returns(saved.type())
        .addParameter(FIELD_READER, fields)
        .addStatement("return new $T($L)", saved.type(), arguments);
  }

  private MethodSpec.Builder read(SavedClass saved) {
    MethodSpec.Builder method = method("read", saved.type(), FIELD_READER);
    for (SavedClass.Section section :
        byConstructor(saved) ? List.<SavedClass.Section>of() : saved.sections()) {
      section
          .helper()
          .ifPresent(helper -> method.addStatement("$T.read($L, $L)", helper, value, fields));
      section.fields().forEach(field -> method.addCode(code.read(field)));
    }
    return method;
  }

  private MethodSpec.Builder write(SavedClass saved) {
    MethodSpec.Builder method = method("write", saved.type(), FIELD_WRITER);
    for (SavedClass.Section section : saved.sections()) {
      section
          .helper()
          .ifPresent(helper -> method.addStatement("$T.write($L, $L)", helper, value, fields));
      section.fields().forEach(field -> method.addStatement(code.write(field)));
    }
    return method;
  }

  private static boolean byConstructor(SavedClass saved) {
    return saved.creation() != SavedClass.Creation.BY_FIELDS;
  }

  private MethodSpec.Builder method(String name, TypeName type, ClassName fieldsType) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC)
        .addParameter(type, value)
        .addParameter(fieldsType, fields);
  }
}
