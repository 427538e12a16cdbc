package dev.scenelink.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import dev.scenelink.processor.internal.rounds.Rounds;
import dev.scenelink.processor.internal.rules.Problem;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Hands each of KSP's rounds to the shared ones. */
final class KspRounds implements SymbolProcessor {
  private final SymbolProcessorEnvironment environment;
  private final KspCompiler compiler;
  private @Nullable Rounds rounds;

  KspRounds(SymbolProcessorEnvironment environment) {
    this.environment = environment;
    this.compiler = new KspCompiler(environment);
  }

  /** Defers no symbol, since the shared rounds remember by name the classes that wait. */
  @Override
  public List<KSAnnotated> process(Resolver resolver) {
    compiler.startRound(resolver);
    Set<String> annotated = annotatedClasses(resolver);
    if (rounds == null && !annotated.isEmpty()) {
      rounds = new Rounds(compiler, environment.getOptions());
    }
    if (rounds != null) {
      rounds.next(annotated);
    }
    return List.of();
  }

  @Override
  public void finish() {
    if (rounds != null) {
      rounds.finish();
    }
  }

  private Set<String> annotatedClasses(Resolver resolver) {
    Set<String> classes = new TreeSet<>();
    for (String annotation : Rounds.ANNOTATIONS) {
      for (KSAnnotated symbol :
          Symbols.list(resolver.getSymbolsWithAnnotation(annotation, false))) {
        KSDeclaration declaration = Symbols.declarationAround(symbol);
        KSClassDeclaration type = UtilsKt.closestClassDeclaration(declaration);
        if (type == null) {
          // Kotlin compiles a top-level property to a static field.
          environment.getLogger().error(misplaced(annotation, Symbols.nameOf(declaration)), symbol);
        } else {
          classes.add(Symbols.nameOf(type));
        }
      }
    }
    // KSP does not search the components of Java records.
    Symbols.list(resolver.getNewFiles()).stream()
        .filter(Symbols::isJava)
        .flatMap(JavaRecords::within)
        .forEach(type -> readRecord(type, classes));
    return classes;
  }

  private void readRecord(KSClassDeclaration type, Set<String> annotated) {
    if (hasAnnotatedComponent(type)) {
      annotated.add(Symbols.nameOf(type));
    }
    JavaRecords.hiddenAnnotationOf(type)
        .map(annotation -> Problem.HIDDEN_ANNOTATION.message(annotation, Symbols.nameOf(type)))
        .ifPresent(message -> environment.getLogger().error(message, type));
  }

  private static String misplaced(String annotation, String property) {
    String simpleName = annotation.substring(annotation.lastIndexOf('.') + 1);
    return simpleName.endsWith("Reference")
        ? Problem.STATIC_LINK.message(property)
        : Problem.MISPLACED_FIELD.message(property, simpleName);
  }

  private static boolean hasAnnotatedComponent(KSClassDeclaration type) {
    return JavaRecords.componentsOf(type).stream()
        .flatMap(component -> KspAnnotation.allOn(component).stream())
        .anyMatch(annotation -> Rounds.ANNOTATIONS.contains(annotation.name()));
  }
}
