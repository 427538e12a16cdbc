package dev.scenelink.processor;

import com.google.auto.service.AutoService;
import dev.scenelink.processor.codec.ComponentReader;
import dev.scenelink.processor.pipeline.CompanionReader;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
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
  "dev.scenelink.annotations.SceneComponent",
  "dev.scenelink.annotations.WeakClassReference"
})
@SupportedOptions(SceneLinkProcessor.ENTRY_OPTION)
public final class SceneLinkProcessor extends AbstractProcessor {
  static final String ENTRY_OPTION = "scenelink.entry";

  private @Nullable Rounds rounds;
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
    if (rounds == null && !annotated.isEmpty()) {
      rounds = start(annotated.get(0));
    }
    if (rounds != null && !round.processingOver()) {
      rounds.next(annotated);
    } else if (rounds != null && !round.errorRaised()) {
      rounds.finish(descriptorCompiled);
    }
    return true;
  }

  private Rounds start(TypeElement compiled) {
    Reporter reporter = new Reporter(processingEnv.getMessager());
    Supplier<List<CompanionReader>> readers =
        () ->
            List.of(
                new HolderReader(processingEnv, reporter),
                new ProxyReader(processingEnv, reporter),
                new ComponentReader(processingEnv, reporter));
    return new Rounds(
        readers,
        Lookup.from(processingEnv.getElementUtils(), compiled),
        processingEnv.getFiler(),
        reporter,
        processingEnv.getOptions().get(ENTRY_OPTION));
  }

  private static List<TypeElement> annotatedClasses(
      Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return annotations.stream()
        .flatMap(annotation -> round.getElementsAnnotatedWith(annotation).stream())
        .map(element -> element instanceof TypeElement ? element : element.getEnclosingElement())
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast)
        .toList();
  }
}
