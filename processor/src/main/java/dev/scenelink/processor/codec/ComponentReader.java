package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.CompanionReader;
import dev.scenelink.processor.pipeline.Output;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Checks a {@code @SceneComponent} class, and plans its codec. */
public final class ComponentReader implements CompanionReader {
  private final ProcessingEnvironment environment;
  private final Reporter reporter;
  private final Classes classes;
  private boolean scenesFound;

  /** Problems go to the reporter. */
  public ComponentReader(ProcessingEnvironment environment, Reporter reporter) {
    this.environment = environment;
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
  }

  @Override
  public boolean accepts(TypeElement type) {
    return type.getAnnotation(SceneComponent.class) != null;
  }

  @Override
  public Optional<Companion> read(TypeElement type) {
    ClassName owner = ClassName.get(type);
    List<CodecFile> helpers = new ArrayList<>();
    CodecFile codec =
        new ClassReader(
                environment, reporter, type, Companion.Kind.COMPONENT.companionOf(owner), helpers)
            .readComponent();
    // Asked once, since javac searches every module for the name.
    scenesFound =
        scenesFound
            || environment.getElementUtils().getTypeElement(CodecWriter.CODEC.canonicalName())
                != null;
    if (!scenesFound) {
      reporter.report(Problem.MISSING_SCENES, type, type);
    }
    classes.checkVisible(type.asType(), type, type);
    if (!classes.isInstantiable(type, type)
        || type.getKind() == ElementKind.RECORD
        || !type.getTypeParameters().isEmpty()) {
      reporter.report(Problem.COMPONENT_CONSTRUCTOR, type, type);
    }
    String id = idOf(type);
    Output output = new Output(environment.getFiler(), reporter);
    return Optional.of(
        new Companion(
            Companion.Kind.COMPONENT,
            owner,
            id,
            builder -> {
              new CodecWriter(codec, builder).writeComponent(id);
              for (CodecFile helper : helpers) {
                output.writeClass(
                    helper.name(), List.of(type), to -> new CodecWriter(helper, to).writeHelper());
              }
            }));
  }

  private String idOf(TypeElement type) {
    String id = Objects.requireNonNull(type.getAnnotation(SceneComponent.class)).value();
    if (!id.isEmpty()) {
      classes.checkId(id, type);
      return id;
    }
    if (type.getAnnotation(WeakClassReference.class) == null) {
      reporter.report(Problem.COMPONENT_ID, type, type);
    }
    return ClassName.get(type).reflectionName();
  }
}
