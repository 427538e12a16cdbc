package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One target of a proxy, found by its route. */
final class RoutePlace extends Place {
  final ProxyType type;
  private final String route;
  private final DefectReporter reporter;
  private final ProxyContexts contexts;

  RoutePlace(
      ProxyType type,
      String route,
      DefectReporter reporter,
      ProxyContexts contexts,
      boolean listens) {
    super(listens, true, false);
    this.type = type;
    this.route = route;
    this.reporter = reporter;
    this.contexts = contexts;
  }

  @Override
  public String key() {
    return type.key(route);
  }

  @Override
  public @Nullable Object get(Object holder) {
    ProxyContexts.Context context = contexts.of(type, reporter, holder);
    Object target = context.targets().get(route);
    return target == null ? null : type.get(context.value, target);
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    ProxyContexts.Context context = contexts.of(type, reporter, holder);
    type.set(context.value, requireNonNull(context.targets().get(route), route), value);
  }

  @Override
  public @Nullable Defect misfit(Object target) {
    return unlessInstance(type.valueType, target);
  }

  @Override
  public @Nullable Defect defect(Object holder) {
    Set<String> routes = contexts.of(type, reporter, holder).targets().keySet();
    return routes.contains(route)
        ? null
        : new Defect(
            Cause.FIELD_MISSING,
            type.name
                + " lists no such route."
                + Nearest.hint(route, routes)
                + " Restore the route, or call unlink to drop the link.");
  }

  @Override
  public boolean accepts(Object value) {
    return type.valueType.isInstance(value);
  }
}
