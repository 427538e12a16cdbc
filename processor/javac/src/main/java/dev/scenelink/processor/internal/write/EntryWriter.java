package dev.scenelink.processor.internal.write;

import static dev.scenelink.processor.internal.model.RuntimeTypes.CATALOG;
import static dev.scenelink.processor.internal.model.RuntimeTypes.ERRORS;
import static dev.scenelink.processor.internal.model.RuntimeTypes.LINK_ENTRY;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.Contract;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes the entry, whose {@code set} and {@code get} switch on a class's hash. */
final class EntryWriter {
  /** Below this many classes the JIT compares rather than jumps, whatever the switch looks like. */
  private static final int FEWEST_FOR_TABLE = 8;

  private final ClassName name;
  private final List<ClassPlan> plans;
  private final TypeSpec.Builder entry;
  private final String catalog;
  private final String classHash;
  private final String fieldHash;
  private final String target;
  private final String value;
  private final String context;
  private final String absent;

  EntryWriter(ClassName name, List<ClassPlan> plans, TypeSpec.Builder entry) {
    this.name = name;
    this.plans = plans;
    this.entry = entry;
    Scope scope = new Scope(entry, plans.stream().map(ClassPlan::generated));
    this.catalog = scope.variable("catalog");
    this.classHash = scope.variable("classHash");
    this.fieldHash = scope.variable("fieldHash");
    this.target = scope.variable("target");
    this.value = scope.variable("value");
    this.context = scope.variable("context");
    this.absent = scope.variable("absent");
  }

  void write() {
    Dispatch<ClassPlan> dispatch = new Dispatch<>(plans, EntryWriter::hash);
    ParameterSpec parameter = ParameterSpec.builder(CATALOG, catalog).build();
    MethodSpec.Builder set =
        accessor("set").addParameter(Object.class, value).addParameter(Object.class, context);
    MethodSpec.Builder get =
        accessor("get").addParameter(Object.class, context).returns(Object.class);
    entry
        .addJavadoc("Reaches the annotated classes of this module.\n")
        .superclass(LINK_ENTRY)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addStatement("super(/* contract= */ $L)", Contract.VERSION)
                .build())
        .addMethod(
            override("describe")
                .addParameter(parameter)
                .addCode(dispatch.forAll(parameter, this::describe))
                .build())
        .addMethod(dispatch.select(set, part -> switchOnClass(part, this::store)))
        .addMethod(dispatch.select(get, part -> switchOnClass(part, this::load)))
        .addTypes(dispatch.parts());
  }

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(PUBLIC);
  }

  private MethodSpec.Builder accessor(String name) {
    return override(name)
        .addParameter(int.class, classHash)
        .addParameter(int.class, fieldHash)
        .addParameter(Object.class, target);
  }

  private CodeBlock describe(List<ClassPlan> part) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (ClassPlan plan : part) {
      if (plan instanceof ClassPlan.Proxy) {
        code.beginControlFlow("try")
            .addStatement("$T.describe($L)", plan.generated(), catalog)
            .nextControlFlow("catch ($T $L)", NoClassDefFoundError.class, absent)
            .add("// This program lacks the class that the proxy is for, so no object needs it.\n")
            .endControlFlow();
      } else {
        code.addStatement("$T.describe($L)", plan.generated(), catalog);
      }
    }
    return code.build();
  }

  private CodeBlock store(ClassPlan plan) {
    return CodeBlock.of(
        "$T.set($L, $L, $L);\nreturn;\n", plan.generated(), key(plan), target, value);
  }

  private CodeBlock load(ClassPlan plan) {
    return CodeBlock.of("return $T.get($L, $L);\n", plan.generated(), key(plan), target);
  }

  private String key(ClassPlan plan) {
    return plan instanceof ClassPlan.Proxy ? context : fieldHash;
  }

  private CodeBlock switchOnClass(List<ClassPlan> part, Function<ClassPlan, CodeBlock> action) {
    List<ClassPlan> cases = part.stream().filter(ClassPlan::hasAccessors).toList();
    return (cases.size() < FEWEST_FOR_TABLE ? sparse(cases, action) : dense(cases, action))
        .add("default:\n$>break;\n$<")
        .endControlFlow()
        .addStatement("throw $T.unknownClass($S, $L, $L)", ERRORS, name, classHash, target)
        .build();
  }

  private CodeBlock.Builder sparse(List<ClassPlan> cases, Function<ClassPlan, CodeBlock> action) {
    CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("switch ($L)", classHash);
    cases.forEach(c -> code.add("case $T.CLASS_HASH:\n$>$L$<", c.generated(), action.apply(c)));
    return code;
  }

  /**
   * A switch on whole hashes is a binary search, which mispredicts at every other step when classes
   * come in random order. A switch on a few of their bits is one jump through a table.
   */
  private CodeBlock.Builder dense(List<ClassPlan> cases, Function<ClassPlan, CodeBlock> action) {
    int mask = Integer.highestOneBit(cases.size()) * 4 - 1;
    int shift = bestShift(cases.stream().mapToInt(EntryWriter::hash).toArray(), mask);
    Map<Integer, List<ClassPlan>> slots =
        cases.stream().collect(groupingBy(c -> (hash(c) >>> shift) & mask, TreeMap::new, toList()));
    CodeBlock.Builder code =
        CodeBlock.builder().beginControlFlow("switch (($L >>> $L) & $L)", classHash, shift, mask);
    slots.forEach(
        (slot, sharers) -> {
          code.add("case $L:\n$>", slot);
          for (ClassPlan plan : sharers) {
            code.beginControlFlow("if ($L == $T.CLASS_HASH)", classHash, plan.generated())
                .add(action.apply(plan))
                .endControlFlow();
          }
          code.add("break;\n$<");
        });
    return code;
  }

  /** Where to cut the mask's bits from the hashes so that the fewest share a slot. */
  private static int bestShift(int[] hashes, int mask) {
    return IntStream.rangeClosed(0, Integer.numberOfLeadingZeros(mask))
        .boxed()
        .max(
            Comparator.comparingLong(
                shift -> Arrays.stream(hashes).map(h -> (h >>> shift) & mask).distinct().count()))
        .orElseThrow();
  }

  private static int hash(ClassPlan plan) {
    return Contract.hash(plan.owner());
  }
}
