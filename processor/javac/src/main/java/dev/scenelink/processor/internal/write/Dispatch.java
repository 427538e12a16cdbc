package dev.scenelink.processor.internal.write;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Spreads the code for many fields or classes over nested classes, by the low bits of their hashes.
 * Where there are few, the code stays in the method that asks for it.
 */
final class Dispatch<T> {
  /** HotSpot never compiles a method past 8,000 bytes, and a case takes up to 50. */
  private static final int MOST_CASES = 128;

  private static final int WIDEST_MASK = 0xff;

  private final List<T> cases;
  private final int mask;
  private final Map<Integer, List<T>> casesByPart;
  private final Map<Integer, TypeSpec.Builder> parts = new TreeMap<>();

  Dispatch(List<T> cases, ToIntFunction<T> hash) {
    int bits = 0;
    while (bits < WIDEST_MASK
        && split(cases, hash, bits).values().stream().anyMatch(p -> p.size() > MOST_CASES)) {
      bits = bits * 2 + 1;
    }
    this.cases = cases;
    this.mask = bits;
    this.casesByPart = split(cases, hash, bits);
  }

  private static <T> Map<Integer, List<T>> split(List<T> cases, ToIntFunction<T> hash, int mask) {
    return cases.stream()
        .collect(groupingBy(item -> hash.applyAsInt(item) & mask, TreeMap::new, toList()));
  }

  /** Completes a method whose first parameter is a hash, which selects the part that answers. */
  MethodSpec select(MethodSpec.Builder method, Function<List<T>, CodeBlock> body) {
    if (mask == 0) {
      return method.addCode(body.apply(cases)).build();
    }
    MethodSpec signature = method.build();
    boolean returns = !signature.returnType().equals(TypeName.VOID);
    method.beginControlFlow("switch ($N & $L)", signature.parameters().get(0), mask);
    int remaining = casesByPart.size();
    for (int part : casesByPart.keySet()) {
      // Any part can refuse an unknown hash, so the last one is the default.
      method.addCode(--remaining == 0 ? "default:\n$>" : "case " + part + ":\n$>");
      method.addStatement(returns ? "return $L" : "$L", delegate(part, signature, body));
      method.addCode(returns ? "$<" : "return;\n$<");
    }
    return method.endControlFlow().build();
  }

  /** Statements that run the body, which uses only the parameter, for all cases. */
  CodeBlock forAll(ParameterSpec parameter, Function<List<T>, CodeBlock> body) {
    if (mask == 0) {
      return body.apply(cases);
    }
    MethodSpec signature = MethodSpec.methodBuilder("describe").addParameter(parameter).build();
    CodeBlock.Builder code = CodeBlock.builder();
    casesByPart.keySet().forEach(part -> code.addStatement(delegate(part, signature, body)));
    return code.build();
  }

  /** The nested classes that the methods so far call. */
  List<TypeSpec> parts() {
    return parts.values().stream().map(TypeSpec.Builder::build).toList();
  }

  private CodeBlock delegate(int part, MethodSpec signature, Function<List<T>, CodeBlock> body) {
    String name = "Part" + part;
    parts
        .computeIfAbsent(
            part, unused -> TypeSpec.classBuilder(name).addModifiers(PRIVATE, STATIC, FINAL))
        .addMethod(
            MethodSpec.methodBuilder(signature.name())
                .addModifiers(STATIC)
                .returns(signature.returnType())
                .addParameters(signature.parameters())
                .addCode(body.apply(casesByPart.getOrDefault(part, List.of())))
                .build());
    String arguments =
        signature.parameters().stream().map(ParameterSpec::name).collect(joining(", "));
    return CodeBlock.of("$L.$N($L)", name, signature, arguments);
  }
}
