package dev.scenelink.runtime.internal.link;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.DefectReporter;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Collects what happens during a batch, and tells listeners and the problem handler afterwards. */
public final class Events {
  private static final LinkListener[] NOBODY = {};

  private final Messages messages;
  private final PublicValues values;
  private LinkListener[] listeners = NOBODY;
  private final IdentityHashMap<Object, LinkListener[]> holderListeners = new IdentityHashMap<>();
  private LinkProblemHandler handler = Events::print;
  private @Nullable PrintStream trace;
  private boolean anyoneSubscribed;

  private Queue<Delivery> deliveries = new ArrayDeque<>();
  private final Queue<Report> problems = new ArrayDeque<>();
  private final Map<Table, List<LinkProblem>> heldBack = new HashMap<>();

  /** The event that listeners are hearing of. */
  @Nullable Delivery current;

  public Events(Messages messages, PublicValues values) {
    this.messages = messages;
    this.values = values;
  }

  public void setHandler(LinkProblemHandler handler) {
    this.handler = handler;
  }

  public void setTrace(@Nullable PrintStream trace) {
    this.trace = trace;
    recount();
  }

  public void add(LinkListener listener) {
    listeners = with(listeners, listener);
    recount();
  }

  public void remove(LinkListener listener) {
    listeners = without(listeners, listener);
    recount();
  }

  public void add(Object holder, LinkListener listener) {
    holderListeners.put(holder, with(listenersOf(holder), listener));
    recount();
  }

  public void remove(Object holder, LinkListener listener) {
    LinkListener[] rest = without(listenersOf(holder), listener);
    holderListeners.put(holder, rest);
    if (rest.length == 0) {
      forget(holder);
    }
  }

  public boolean hasHolderListeners() {
    return !holderListeners.isEmpty();
  }

  /** Ends a holder's subscriptions. Events that have happened are still delivered. */
  public void forget(Object holder) {
    holderListeners.remove(holder);
    recount();
  }

  public void clear() {
    listeners = NOBODY;
    holderListeners.clear();
    heldBack.clear();
    handler = Events::print;
    setTrace(null);
  }

  /** Notes that a row was linked or unlinked. It allocates nothing unless someone listens. */
  public void add(LinkTable table, int row, Place place, Object target, boolean linked) {
    if ((anyoneSubscribed || place.holderListens) && !table.isArriving()) {
      LinkListener[] own = listenersOf(table.object(row));
      if (own.length + listeners.length > 0 || place.holderListens || trace != null) {
        deliveries.add(new Delivery(table, row, target, linked, own));
      }
    }
  }

  /** Whether anybody may be listening to some link of a table. */
  boolean mayBeHeard(LinkTable table) {
    return anyoneSubscribed || table.hasListeningHolders;
  }

  /** Whether anybody listens to a link. */
  boolean isHeard(LinkTable table, int row) {
    return listeners.length > 0
        || trace != null
        || table.place(row).holderListens
        || listenersOf(table.object(row)).length > 0;
  }

  public void report(LinkTable table, int row, Defect defect) {
    report(table, messages.problem(table, row, defect));
  }

  public void report(Table table, Object holder, String key, Defect defect) {
    report(table, messages.problem(table, holder, key, defect));
  }

  private void report(Table table, LinkProblem problem) {
    if (!(table instanceof LinkTable && ((LinkTable) table).isArriving())) {
      report(problem);
      return;
    }
    if (!heldBack.containsKey(table)) {
      heldBack.put(table, new ArrayList<LinkProblem>());
    }
    requireNonNull(heldBack.get(table)).add(problem);
  }

  /** Returns the problems that a table's links have had while it was arriving, and forgets them. */
  List<LinkProblem> takeHeldBack(LinkTable table) {
    List<LinkProblem> held = heldBack.remove(table);
    return held != null ? held : Collections.<LinkProblem>emptyList();
  }

  public void report(LinkProblem problem) {
    problems.add(to -> to.handle(problem));
  }

  /** Reports a problem unless the link's own scene has unloaded too by the end of the batch. */
  public void reportIfStillLoaded(LinkTable table, int row, Defect defect) {
    LinkProblem problem = messages.problem(table, row, defect);
    problems.add(
        to -> {
          if (table.registeredIn != null) {
            to.handle(problem);
          }
        });
  }

  public void warn(String message) {
    problems.add(to -> to.warn(message));
  }

  public DefectReporter reporterFor(LinkTable table) {
    return (holder, key, defect) -> report(table, holder, key, defect);
  }

  void reportListenerFailure(Delivery about, String who, Throwable thrown) {
    Defect defect = Defect.thrown(Cause.LISTENER_FAILED, who, thrown);
    report(messages.problem(about.table, about.holder, about.key, about.address, defect));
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
      current = delivery;
      LinkEvent event =
          values.event(
              delivery.table.scene.id,
              delivery.holder,
              delivery.key,
              delivery.target,
              delivery.address,
              delivery);
      if (trace != null) {
        trace.println("SceneLink: " + event);
      }
      if (event.holder() instanceof LinkListener) {
        tell((LinkListener) event.holder(), delivery, event);
      }
      for (LinkListener listener : delivery.holderListeners) {
        tell(listener, delivery, event);
      }
      for (LinkListener listener : listeners) {
        tell(listener, delivery, event);
      }
    }
    current = null;
  }

  /** Gives the handler the next problem. Returns false if there was none. */
  boolean deliverProblem() {
    Report problem = problems.poll();
    if (problem != null) {
      problem.handTo(handler);
    }
    return problem != null;
  }

  private void tell(LinkListener listener, Delivery delivery, LinkEvent event) {
    try {
      if (delivery.linked) {
        listener.linked(event);
      } else {
        listener.unlinked(event);
      }
    } catch (Throwable e) {
      reportListenerFailure(delivery, "the listener " + listener.getClass().getName(), e);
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

  private interface Report {
    void handTo(LinkProblemHandler handler);
  }

  /** One change to a link, which listeners have yet to hear of. */
  final class Delivery {
    private final LinkTable table;
    private final Object holder;
    private final String key;
    private final Object target;
    private final LinkAddress address;
    private final SceneKey targetScene;
    private final boolean linked;
    private final LinkListener[] holderListeners;

    private Delivery(
        LinkTable table, int row, Object target, boolean linked, LinkListener[] holderListeners) {
      this.table = table;
      this.holder = table.object(row);
      this.key = table.key(row);
      this.target = target;
      this.targetScene = table.wanted(row).actual();
      this.address = table.address(row);
      this.linked = linked;
      this.holderListeners = holderListeners;
    }

    @Override
    public String toString() {
      return (linked ? "linked " : "unlinked ")
          + key
          + " of "
          + messages.describe(table, holder)
          + (linked ? " to " : " from ")
          + target.getClass().getName()
          + " in "
          + messages.scene(targetScene);
    }
  }
}
