package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps each holder's proxy contexts open for one step, however many of its links that touches. */
final class ProxyContexts {
  private final Events events;
  private final List<Context> open = new ArrayList<>();
  private IdentityHashMap<Object, Context> byHolder = new IdentityHashMap<>();

  ProxyContexts(Events events) {
    this.events = events;
  }

  Context of(ProxyType type, LinkTable table, Object holder) {
    Context first = byHolder.get(holder);
    for (Context context = first; context != null; context = context.sibling) {
      if (context.type == type) {
        return context;
      }
    }
    Context context = new Context(type, table, holder, first);
    open.add(context);
    byHolder.put(holder, context);
    return context;
  }

  void releaseAll() {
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
        events.report(new LinkProblem(context.table, context.holder, context.type.id, defect));
      }
    }
  }

  /** One acquired context, with its targets by route. */
  static final class Context {
    final Object value;
    private final ProxyType type;
    private final LinkTable table;
    private final Object holder;
    private final @Nullable Context sibling;
    private @Nullable Map<String, Object> targets;

    private Context(ProxyType type, LinkTable table, Object holder, @Nullable Context sibling) {
      this.type = type;
      this.table = table;
      this.holder = holder;
      this.sibling = sibling;
      this.value = type.proxy.acquire(holder);
    }

    Map<String, Object> targets() {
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
