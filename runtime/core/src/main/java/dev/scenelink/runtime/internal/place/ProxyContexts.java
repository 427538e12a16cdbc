package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps each holder's proxy contexts open for one step, however many of its links that touches. */
public final class ProxyContexts {

  private final List<Context> open = new ArrayList<>();
  private IdentityHashMap<Object, Context> byHolder = new IdentityHashMap<>();

  public Context of(ProxyType type, DefectReporter reporter, Object holder) {
    Context first = byHolder.get(holder);
    for (Context context = first; context != null; context = context.sibling) {
      if (context.type == type) {
        return context;
      }
    }
    Context context = new Context(type, reporter, holder, first);
    open.add(context);
    byHolder.put(holder, context);
    return context;
  }

  public void releaseAll() {
    if (open.isEmpty()) {
      return;
    }
    byHolder = new IdentityHashMap<>();
    while (!open.isEmpty()) {
      Context context = open.remove(open.size() - 1);
      try {
        context.type.proxy.release(context.value);
      } catch (Throwable e) {
        Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, context.type.name + ".release", e);
        context.reporter.report(context.holder, context.type.id, defect);
      }
    }
  }

  /** One acquired context, with its targets by route. */
  public static final class Context {
    public final Object value;
    private final ProxyType type;
    private final DefectReporter reporter;
    private final Object holder;
    private final @Nullable Context sibling;
    private @Nullable Map<String, Object> targets;

    private Context(
        ProxyType type, DefectReporter reporter, Object holder, @Nullable Context sibling) {
      this.type = type;
      this.reporter = reporter;
      this.holder = holder;
      this.sibling = sibling;
      this.value = type.proxy.acquire(holder);
    }

    public Map<String, Object> targets() {
      if (targets == null) {
        Map<String, Object> found = new LinkedHashMap<>();
        for (Object target : type.proxy.targets(value)) {
          String route = type.proxy.route(value, target);
          if (route == null || found.put(route, target) != null) {
            throw new LinkException(
                type.name
                    + (route == null
                        ? " gave a null route"
                        : " gave two targets the route " + route)
                    + ". Give each target a route of its own.");
          }
        }
        targets = found;
      }
      return targets;
    }
  }
}
