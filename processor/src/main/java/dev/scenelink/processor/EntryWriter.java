package dev.scenelink.processor;

import static dev.scenelink.processor.pipeline.RuntimeTypes.CATALOG;
import static dev.scenelink.processor.pipeline.RuntimeTypes.ERRORS;
import static dev.scenelink.processor.pipeline.RuntimeTypes.LINK_ENTRY;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.Companion.Kind;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes the entry, whose {@code set} and {@code get} switch on a class's hash. */
record EntryWriter(ClassName name, List<Companion> companions) {
  /** Below this many classes the JIT compares rather than jumps, whatever the switch looks like. */
  private static final int FEWEST_FOR_TABLE = 8;

  void addTo(TypeSpec.Builder entry) {
    Dispatch<Companion> dispatch = new Dispatch<>(companions, EntryWriter::hash);
    ParameterSpec catalog = ParameterSpec.builder(CATALOG, "catalog").build();
    MethodSpec.Builder set =
        accessor("set").addParameter(Object.class, "value").addParameter(Object.class, "context");
    MethodSpec.Builder get =
        accessor("get").addParameter(Object.class, "context").returns(Object.class);
    entry
        .addJavadoc("Reaches the links, proxies and scene components of this module.\n")
        .superclass(LINK_ENTRY)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addStatement("super(/* contract= */ $L)", Contract.VERSION)
                .build())
        .addMethod(
            override("describe")
                .addParameter(catalog)
                .addCode(dispatch.forAll(catalog, EntryWriter::describe))
                .build())
        .addMethod(dispatch.select(set, part -> switchOnClass(part, EntryWriter::store)))
        .addMethod(dispatch.select(get, part -> switchOnClass(part, EntryWriter::load)))
        .addTypes(dispatch.parts());
  }

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(PUBLIC);
  }

  private static MethodSpec.Builder accessor(String name) {
    return override(name)
        .addParameter(int.class, "classHash")
        .addParameter(int.class, "fieldHash")
        .addParameter(Object.class, "target");
  }

  private static CodeBlock describe(List<Companion> part) {
    CodeBlock.Builder code = CodeBlock.builder();
    part.forEach(companion -> code.addStatement("$T.describe(catalog)", companion.name()));
    return code.build();
  }

  private static CodeBlock store(Companion companion) {
    return CodeBlock.of("$T.set($L, target, value);\nreturn;\n", companion.name(), key(companion));
  }

  private static CodeBlock load(Companion companion) {
    return CodeBlock.of("return $T.get($L, target);\n", companion.name(), key(companion));
  }

  private static String key(Companion companion) {
    return companion.kind() == Kind.PROXY ? "context" : "fieldHash";
  }

  private CodeBlock switchOnClass(List<Companion> part, Function<Companion, CodeBlock> action) {
    List<Companion> cases = part.stream().filter(c -> c.kind() != Kind.COMPONENT).toList();
    return (cases.size() < FEWEST_FOR_TABLE ? sparse(cases, action) : dense(cases, action))
        .add("default:\n$>break;\n$<")
        .endControlFlow()
        .addStatement("throw $T.unknownClass($S, classHash, target)", ERRORS, name)
        .build();
  }

  private static CodeBlock.Builder sparse(
      List<Companion> cases, Function<Companion, CodeBlock> action) {
    CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("switch (classHash)");
    cases.forEach(c -> code.add("case $T.CLASS_HASH:\n$>$L$<", c.name(), action.apply(c)));
    return code;
  }

  /**
   * A switch on whole hashes is a binary search, which mispredicts at every other step when classes
   * come in random order. A switch on a few of their bits is one jump through a table.
   */
  private static CodeBlock.Builder dense(
      List<Companion> cases, Function<Companion, CodeBlock> action) {
    int mask = Integer.highestOneBit(cases.size()) * 4 - 1;
    int shift = bestShift(cases.stream().mapToInt(EntryWriter::hash).toArray(), mask);
    Map<Integer, List<Companion>> slots =
        cases.stream().collect(groupingBy(c -> (hash(c) >>> shift) & mask, TreeMap::new, toList()));
    CodeBlock.Builder code =
        CodeBlock.builder().beginControlFlow("switch ((classHash >>> $L) & $L)", shift, mask);
    slots.forEach(
        (slot, sharers) -> {
          code.add("case $L:\n$>", slot);
          for (Companion companion : sharers) {
            code.beginControlFlow("if (classHash == $T.CLASS_HASH)", companion.name())
                .add(action.apply(companion))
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

  private static int hash(Companion companion) {
    return Contract.hash(companion.owner());
  }
}
