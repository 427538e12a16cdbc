package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.TypeName;
import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import java.util.List;
import java.util.Optional;

/** Checks a class marked {@code @CrossSceneProxy}. */
final class ProxyRules {
  private final Reporter reporter;

  ProxyRules(Reporter reporter) {
    this.reporter = reporter;
  }

  Optional<ClassPlan> plan(DeclaredClass type) {
    type.superclass().ifPresent(TypeUse::requireResolved);
    type.interfaces().forEach(TypeUse::requireResolved);
    String id = String.join("", type.valuesOf(CrossSceneProxy.class, "value"));
    SavedNames.checkId(id, type, reporter);
    Reach reach = new Reach(type);
    reach.checkNameable(type.asType(), type, reporter);
    boolean isSingleton = type.kind() == DeclaredClass.Kind.OBJECT;
    if (!isSingleton && !reach.canCreate(type)) {
      reporter.report(Problem.PROXY_CONSTRUCTOR, type, type);
    }
    if (DeclaredLink.anyIn(type)) {
      reporter.report(Problem.PROXY_WITH_LINKS, type, type);
      return Optional.empty();
    }
    List<TypeUse> arguments =
        type.asType()
            .asSupertype(RuntimeTypes.PROXY.canonicalName())
            .map(TypeUse.OfClass::arguments)
            .orElse(List.of());
    if (arguments.isEmpty() || !type.typeParameters().isEmpty()) {
      reporter.report(Problem.NOT_A_PROXY, type, type);
      return Optional.empty();
    }
    arguments.forEach(argument -> reach.checkNameable(argument.requireResolved(), type, reporter));
    List<TypeName> names = arguments.stream().map(TypeUse::erasedName).toList();
    return Optional.of(
        new ClassPlan.Proxy(
            type.className(),
            id,
            isSingleton,
            names.get(0),
            names.get(1),
            names.get(2),
            names.get(3)));
  }
}
