package dev.scenelink.processor;

import static dev.scenelink.processor.pipeline.UnresolvedTypeException.requireResolved;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.CompanionReader;
import dev.scenelink.processor.pipeline.LinkDeclaration;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import dev.scenelink.processor.pipeline.RuntimeTypes;
import dev.scenelink.processor.pipeline.UnresolvedTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Reads a class marked {@code @CrossSceneProxy}. */
final class ProxyReader implements CompanionReader {
  private final Types types;
  private final Reporter reporter;
  private final Classes classes;

  ProxyReader(ProcessingEnvironment environment, Reporter reporter) {
    this.types = environment.getTypeUtils();
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
  }

  @Override
  public boolean accepts(TypeElement type) {
    return type.getAnnotation(CrossSceneProxy.class) != null;
  }

  @Override
  public Optional<Companion> read(TypeElement type) {
    requireResolved(type.getSuperclass());
    type.getInterfaces().forEach(UnresolvedTypeException::requireResolved);
    String id = type.getAnnotation(CrossSceneProxy.class).value();
    classes.checkId(id, type);
    classes.checkVisible(type.asType(), type, type);
    if (!classes.isInstantiable(type, type)) {
      reporter.report(Problem.PROXY_CONSTRUCTOR, type, type);
    }
    if (LinkDeclaration.anyIn(type)) {
      reporter.report(Problem.PROXY_WITH_LINKS, type, type);
      return Optional.empty();
    }
    List<? extends TypeMirror> arguments =
        classes
            .supertype(type.asType(), RuntimeTypes.PROXY.canonicalName())
            .map(DeclaredType::getTypeArguments)
            .orElse(List.of());
    if (arguments.isEmpty() || !type.getTypeParameters().isEmpty()) {
      reporter.report(Problem.NOT_A_PROXY, type, type);
      return Optional.empty();
    }
    List<TypeName> erased = new ArrayList<>();
    for (TypeMirror argument : arguments) {
      classes.checkVisible(requireResolved(argument), type, type);
      erased.add(TypeName.get(types.erasure(argument)));
    }
    ClassName proxy = ClassName.get(type);
    ProxyWriter writer =
        new ProxyWriter(proxy, id, erased.get(0), erased.get(1), erased.get(2), erased.get(3));
    return Optional.of(new Companion(Companion.Kind.PROXY, proxy, id, writer::addTo));
  }
}
