package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.CATALOG;
import static dev.scenelink.processor.internal.model.RuntimeTypes.ERRORS;
import static dev.scenelink.processor.internal.model.RuntimeTypes.LINK_FIELD;
import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.Link;
import dev.scenelink.processor.internal.model.Setter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Writes the class beside a holder, whose {@code set} and {@code get} switch on a field's hash. */
record HolderWriter(ClassName holder, List<Link> links) {
  void addTo(TypeSpec.Builder generated) {
    Dispatch<Link> dispatch = new Dispatch<>(links, Link::hash);
    MethodSpec.Builder set = accessor("set").addParameter(Object.class, "value");
    MethodSpec.Builder get = accessor("get").returns(Object.class);
    links.forEach(link -> Scope.avoidImport(generated, link.target()));
    Snippets.identify(generated, holder);
    generated
        .addJavadoc("Reads and writes the links of {@code $T}.\n", holder)
        .addMethod(describe(dispatch))
        .addMethod(dispatch.select(set, part -> switchOnField(part, HolderWriter::store)))
        .addMethod(dispatch.select(get, part -> switchOnField(part, HolderWriter::load)))
        .addTypes(dispatch.parts());
  }

  private static MethodSpec.Builder accessor(String name) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC, STATIC)
        .addParameter(int.class, "fieldHash")
        .addParameter(Object.class, "target");
  }

  private MethodSpec describe(Dispatch<Link> dispatch) {
    ParameterSpec fields = ParameterSpec.builder(ArrayTypeName.of(LINK_FIELD), "fields").build();
    Map<Link, Integer> places = new HashMap<>();
    links.forEach(link -> places.put(link, places.size()));
    return MethodSpec.methodBuilder("describe")
        .addModifiers(PUBLIC, STATIC)
        .addParameter(CATALOG, "catalog")
        .addStatement("$1T[] fields = new $1T[$2L]", LINK_FIELD, links.size())
        .addCode(
            dispatch.forAll(
                fields,
                part ->
                    part.stream()
                        .map(link -> describe(link, requireNonNull(places.get(link))))
                        .collect(CodeBlock.joining(""))))
        .addStatement("catalog.holder($T.class, NAME, CLASS_HASH, fields)", holder)
        .build();
  }

  private static CodeBlock describe(Link link, int place) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("fields[$L] = ", place)
            .add("$T.$L(", LINK_FIELD, link.shape().name().toLowerCase(Locale.ROOT))
            .add("$S, $L", link.name(), Snippets.literal(link.hash()));
    if (link.shape() != Link.Shape.HANDLE) {
      code.add(", $T.class", link.target());
    }
    if (link.shape() == Link.Shape.ARRAY) {
      code.add(", new $T[0]", link.target());
    }
    code.add(", /* weak= */ $L", link.weak());
    link.formerNames().forEach(former -> code.add(", $S", former));
    return code.add(")")
        .add(link.accessors().isPresent() ? ".asProperty()" : "")
        .add(link.optional() ? ".asOptional()" : "")
        .add(link.wrapped() ? ".asLink()" : "")
        .add(link.isFinal() ? ".asFinal()" : "")
        .add(";\n")
        .build();
  }

  private CodeBlock switchOnField(List<Link> part, Function<Link, CodeBlock> action) {
    CodeBlock wrongHolder = CodeBlock.of("$T.wrongHolder(NAME, target)", ERRORS);
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(Snippets.require("target", holder, wrongHolder))
            .addStatement("$1T holder = ($1T) target", holder)
            .beginControlFlow("switch (fieldHash)");
    for (Link link : part) {
      code.add("case $L: // $L\n", Snippets.literal(link.hash()), link.name());
      code.add("$>$L$<", action.apply(link));
    }
    return code.add("default:\n$>throw $T.unknownField(NAME, fieldHash);\n$<", ERRORS)
        .endControlFlow()
        .build();
  }

  private static CodeBlock store(Link link) {
    if (link.isFinal()) {
      return CodeBlock.of("throw $T.finalField(NAME, $S);\n", ERRORS, link.name());
    }
    Optional<Setter> setter = link.accessors().flatMap(Link.Accessors::setter);
    TypeName type = link.valueType();
    CodeBlock wrongType =
        CodeBlock.of("$T.wrongType(NAME, $S, $S, value)", ERRORS, link.name(), type);
    CodeBlock.Builder code = CodeBlock.builder();
    // The cast is to the very type of the setter's parameter, so that no overload is chosen.
    TypeName stored = setter.map(Setter::parameter).orElse(type);
    CodeBlock value = Snippets.cast("value", stored);
    if (link.shape() == Link.Shape.HANDLE) {
      code.add(Snippets.require("value", type, wrongType));
      value = CodeBlock.of("($L).intValue()", Snippets.cast("value", type));
    } else {
      code.add(Snippets.requireOrNull("value", type, wrongType));
    }
    if (setter.isPresent()) {
      code.addStatement("holder.$L($L)", setter.get().name(), value);
    } else {
      code.addStatement("holder.$L = $L", link.name(), value);
    }
    return code.addStatement("return").build();
  }

  private static CodeBlock load(Link link) {
    String member = link.accessors().map(found -> found.getter() + "()").orElse(link.name());
    return CodeBlock.of("return holder.$L;\n", member);
  }
}
