package dev.scenelink.processor.codec;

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
import dev.scenelink.processor.codec.SavedClass.Section;
import dev.scenelink.processor.pipeline.RuntimeTypes;
import java.util.List;

/** Writes one generated class: a component's codec, or a helper in a superclass's package. */
final class CodecWriter {
  static final String PACKAGE = "dev.scenelink.scenes.generated";
  static final ClassName CODEC = ClassName.get(PACKAGE, "ComponentCodec");

  private static final int CONTRACT = 1;
  private static final ClassName CLASS_CODEC = ClassName.get(PACKAGE, "ClassCodec");
  private static final ClassName READER = ClassName.get(PACKAGE, "FieldReader");
  private static final ClassName WRITER = ClassName.get(PACKAGE, "FieldWriter");

  private final CodecFile file;
  private final TypeSpec.Builder builder;
  private final TypeConstants constants;
  private final FieldCode code;

  CodecWriter(CodecFile file, TypeSpec.Builder builder) {
    this.file = file;
    this.builder = builder;
    this.constants = new TypeConstants(file.name(), builder);
    this.code = new FieldCode(constants);
  }

  void writeComponent(String id) {
    ClassName type = constants.qualified(file.main().type());
    builder
        .addJavadoc("Reads and writes {@code $L} in scene files.\n", type.simpleName())
        .superclass(ParameterizedTypeName.get(CODEC, type))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement("super($L, $S, $T.class)", CONTRACT, id, type)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("describe")
                .addJavadoc("Called by the module's entry.\n")
                .addModifiers(PUBLIC, STATIC)
                .addParameter(RuntimeTypes.CATALOG, "catalog")
                .addStatement("catalog.component(new $T())", file.name())
                .build())
        .addMethods(overrides(file.main()));
    file.values().forEach(this::writeValue);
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
            .filter(section -> saved.isRecord())
            .flatMap(section -> section.fields().stream())
            .map(field -> CodeBlock.of("\n$L", code.argument(field)))
            .collect(CodeBlock.joining(","));
    return MethodSpec.methodBuilder("create")
        .addModifiers(PUBLIC)
        .returns(saved.type())
        .addParameter(READER, "fields")
        .addStatement("return new $T($L)", saved.type(), arguments);
  }

  private MethodSpec.Builder read(SavedClass saved) {
    MethodSpec.Builder method = method("read", saved.type(), READER);
    for (Section section : saved.isRecord() ? List.<Section>of() : saved.sections()) {
      section.helper().ifPresent(helper -> method.addStatement("$T.read(value, fields)", helper));
      section.fields().forEach(field -> method.addCode(code.read(field)));
    }
    return method;
  }

  private MethodSpec.Builder write(SavedClass saved) {
    MethodSpec.Builder method = method("write", saved.type(), WRITER);
    for (Section section : saved.sections()) {
      section.helper().ifPresent(helper -> method.addStatement("$T.write(value, fields)", helper));
      section.fields().forEach(field -> method.addStatement(code.write(field)));
    }
    return method;
  }

  private static MethodSpec.Builder method(String name, TypeName type, ClassName fields) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC)
        .addParameter(type, "value")
        .addParameter(fields, "fields");
  }
}
