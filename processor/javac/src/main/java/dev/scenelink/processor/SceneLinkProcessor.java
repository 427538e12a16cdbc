package dev.scenelink.processor;

import com.google.auto.service.AutoService;
import dev.scenelink.processor.internal.javac.JavacCompiler;
import dev.scenelink.processor.internal.rounds.Rounds;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Checks SceneLink's annotations and generates the code behind them. The option {@code
 * -Ascenelink.entry=com.game.Links} names the module's entry class.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "dev.scenelink.annotations.CrossSceneProxy",
  "dev.scenelink.annotations.CrossSceneReference",
  "dev.scenelink.annotations.Formerly",
  "dev.scenelink.annotations.LevelProperty",
  "dev.scenelink.annotations.LevelType",
  "dev.scenelink.annotations.Saved",
  "dev.scenelink.annotations.SceneComponent",
  "dev.scenelink.annotations.WeakClassReference"
})
@SupportedOptions(Rounds.ENTRY_OPTION)
public final class SceneLinkProcessor extends AbstractProcessor {
  private @Nullable JavacCompiler compiler;
  private @Nullable Rounds rounds;

  /** False for tests that are patched into a module, which cannot change what it provides. */
  private boolean descriptorCompiled;

  /** Called by the compiler. */
  public SceneLinkProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    descriptorCompiled |= !ElementFilter.modulesIn(round.getRootElements()).isEmpty();
    List<TypeElement> annotated = annotatedClasses(annotations, round);
    if (compiler == null || rounds == null) {
      if (annotated.isEmpty()) {
        return true;
      }
      compiler = new JavacCompiler(processingEnv, annotated.get(0));
      rounds = new Rounds(compiler, processingEnv.getOptions());
    }
    compiler.startRound();
    if (!round.processingOver()) {
      rounds.next(annotated.stream().map(type -> type.getQualifiedName().toString()).toList());
    } else if (!round.errorRaised()) {
      if (descriptorCompiled) {
        rounds.entryClass().ifPresent(compiler::checkModuleProvides);
      }
      rounds.finish();
    }
    return true;
  }

  private static List<TypeElement> annotatedClasses(
      Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return annotations.stream()
        .filter(annotation -> Rounds.ANNOTATIONS.contains(annotation.getQualifiedName().toString()))
        .flatMap(annotation -> round.getElementsAnnotatedWith(annotation).stream())
        .map(element -> element instanceof TypeElement ? element : element.getEnclosingElement())
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast)
        .toList();
  }
}
