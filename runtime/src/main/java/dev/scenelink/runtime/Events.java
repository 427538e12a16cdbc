package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Collects what happens during a batch, and tells listeners and the problem handler afterwards. */
final class Events {
  private static final LinkListener[] NOBODY = {};

  private LinkListener[] listeners = NOBODY;
  private final IdentityHashMap<Object, LinkListener[]> holderListeners = new IdentityHashMap<>();
  private LinkProblemHandler handler = Events::print;
  private @Nullable PrintStream trace;
  private boolean anyoneSubscribed;

  private Queue<Delivery> deliveries = new ArrayDeque<>();
  private final Queue<LinkProblem> problems = new ArrayDeque<>();

  /** The event that listeners are hearing of. */
  @Nullable LinkEvent current;

  void setHandler(LinkProblemHandler handler) {
    this.handler = handler;
  }

  void setTrace(@Nullable PrintStream trace) {
    this.trace = trace;
    recount();
  }

  void add(LinkListener listener) {
    listeners = with(listeners, listener);
    recount();
  }

  void remove(LinkListener listener) {
    listeners = without(listeners, listener);
    recount();
  }

  void add(Object holder, LinkListener listener) {
    holderListeners.put(holder, with(listenersOf(holder), listener));
    recount();
  }

  void remove(Object holder, LinkListener listener) {
    LinkListener[] rest = without(listenersOf(holder), listener);
    holderListeners.put(holder, rest);
    if (rest.length == 0) {
      forget(holder);
    }
  }

  boolean hasHolderListeners() {
    return !holderListeners.isEmpty();
  }

  /** Ends a holder's subscriptions. Events that have happened are still delivered. */
  void forget(Object holder) {
    holderListeners.remove(holder);
    recount();
  }

  void clear() {
    listeners = NOBODY;
    holderListeners.clear();
    setTrace(null);
  }

  /** Notes that a row was linked or unlinked. It allocates nothing unless someone listens. */
  void add(LinkTable table, int row, Place place, Object target, boolean linked) {
    if (anyoneSubscribed || place.holderListens) {
      LinkListener[] own = listenersOf(table.object(row));
      if (own.length + listeners.length > 0 || place.holderListens || trace != null) {
        deliveries.add(new Delivery(new LinkEvent(table, row, target, linked), own));
      }
    }
  }

  void report(LinkProblem problem) {
    problems.add(problem);
  }

  void reportListenerFailure(LinkEvent event, String who, Throwable thrown) {
    Defect defect = Defect.thrown(Cause.LISTENER_FAILED, who, thrown);
    report(new LinkProblem(event.table, event.holder(), event.field(), defect));
  }

  boolean isEmpty() {
    return deliveries.isEmpty() && problems.isEmpty();
  }

  void deliverEvents() {
    if (deliveries.isEmpty()) {
      return;
    }
    Queue<Delivery> due = deliveries;
    deliveries = new ArrayDeque<>();
    for (Delivery delivery : due) {
      LinkEvent event = delivery.event;
      current = event;
      if (trace != null) {
        trace.println("SceneLink: " + event);
      }
      if (event.holder() instanceof LinkListener) {
        tell((LinkListener) event.holder(), event);
      }
      for (LinkListener listener : delivery.holderListeners) {
        tell(listener, event);
      }
      for (LinkListener listener : listeners) {
        tell(listener, event);
      }
    }
    current = null;
  }

  /** Gives the handler the next problem. Returns false if there was none. */
  boolean deliverProblem() {
    LinkProblem problem = problems.poll();
    if (problem != null) {
      handler.handle(problem);
    }
    return problem != null;
  }

  private void tell(LinkListener listener, LinkEvent event) {
    try {
      if (event.linked) {
        listener.linked(event);
      } else {
        listener.unlinked(event);
      }
    } catch (Throwable e) {
      reportListenerFailure(event, "the listener " + listener.getClass().getName(), e);
    }
  }

  private LinkListener[] listenersOf(Object holder) {
    LinkListener[] own = holderListeners.isEmpty() ? null : holderListeners.get(holder);
    return own == null ? NOBODY : own;
  }

  private void recount() {
    anyoneSubscribed = listeners.length > 0 || hasHolderListeners() || trace != null;
  }

  private static LinkListener[] with(LinkListener[] listeners, LinkListener added) {
    LinkListener[] more = Arrays.copyOf(listeners, listeners.length + 1);
    more[listeners.length] = added;
    return more;
  }

  private static LinkListener[] without(LinkListener[] listeners, LinkListener removed) {
    List<LinkListener> rest = new ArrayList<>(Arrays.asList(listeners));
    rest.remove(removed);
    return rest.toArray(NOBODY);
  }

  private static void print(LinkProblem problem) {
    System.err.println("SceneLink: " + problem);
    Throwable exception = problem.exception();
    if (exception != null) {
      exception.printStackTrace(System.err);
    }
  }

  private static final class Delivery {
    final LinkEvent event;
    final LinkListener[] holderListeners;

    Delivery(LinkEvent event, LinkListener[] holderListeners) {
      this.event = event;
      this.holderListeners = holderListeners;
    }
  }
}
