package dev.scenelink.runtime.internal.link;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.place.StepCounter;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Decides when things run. A <em>step</em> is one uninterrupted change to the links, or one look at
 * them. A <em>batch</em> is one or more steps, after which listeners are told what happened. A
 * change that a setter or listener asks for is queued and runs later, so steps never nest.
 */
public final class Batch {
  private final Events events;
  private final StepCounter steps;
  private final Runnable afterStep;

  private final Queue<Request> queue = new ArrayDeque<>();
  private volatile @Nullable Thread owner;
  private int openBatches;

  private boolean inStep;
  private boolean delivering;

  /** {@code afterStep} lets go of whatever is kept for the length of one step. */
  public Batch(Events events, StepCounter steps, Runnable afterStep) {
    this.events = events;
    this.steps = steps;
    this.afterStep = afterStep;
  }

  /** Runs a change as one step, or queues it if a setter or listener is running. */
  public void change(Runnable change) {
    group(
        () -> {
          beginStep("");
          try {
            change.run();
          } finally {
            endStep();
          }
        });
  }

  /** Runs several changes as one batch, or queues them if a setter or listener is running. */
  public void group(Runnable changes) {
    claim();
    if (inStep || delivering) {
      queue.add(new Request(changes, events.current));
      return;
    }
    openBatches++;
    try {
      changes.run();
    } finally {
      openBatches--;
      settle();
    }
  }

  /**
   * Like {@link #group}, but runs {@code undo} if the changes succeed and the batch then throws.
   */
  public void group(Runnable changes, Runnable undo) {
    boolean[] made = {false};
    try {
      group(
          () -> {
            changes.run();
            made[0] = true;
          });
    } catch (Throwable failure) {
      try {
        if (made[0]) {
          group(undo);
        }
      } catch (Throwable another) {
        if (another != failure) {
          failure.addSuppressed(another);
        }
      }
      throw failure;
    }
  }

  /**
   * Runs changes as one batch at once, even if a listener is running. Listeners hear of them after
   * what they are hearing of now.
   */
  public void now(String name, Runnable changes) {
    claim();
    refuseInStep(name);
    boolean wasDelivering = delivering;
    delivering = false;
    openBatches++;
    try {
      changes.run();
    } finally {
      delivering = wasDelivering;
      openBatches--;
      settle();
    }
  }

  /** Whether a setter is running, so that no other step can. */
  public boolean isInStep() {
    return inStep;
  }

  /** Runs changes once the current batch has ended, and its listeners have been told. */
  public void later(Runnable changes) {
    claim();
    queue.add(new Request(changes, events.current));
    if (!inStep) {
      settle();
    }
  }

  private void refuseInStep(String name) {
    if (inStep) {
      throw new LinkException(
          name + " was called from a link's accessor, or during a save. Call it from a listener.");
    }
  }

  /** Runs a question as a step that cannot wait. Inside a step, it joins that step. */
  public <T> T ask(Question<T> question) {
    return requireNonNull(askForAny(question));
  }

  /** The same for a question that may have no answer. */
  public <T> @Nullable T askForAny(OpenQuestion<T> question) {
    if (inStep) {
      checkThread();
      return question.answer();
    }
    beginStep("");
    try {
      return question.answer();
    } finally {
      endStep();
    }
  }

  /** Like {@link #ask}, for a look that has no answer. */
  public void look(Runnable look) {
    ask(
        () -> {
          look.run();
          return true;
        });
  }

  /** Starts a step that cannot wait and cannot join another. End it in a {@code finally}. */
  public void beginStep(String name) {
    claim();
    refuseInStep(name);
    inStep = true;
    steps.advance();
  }

  public void endStep() {
    afterStep.run();
    inStep = false;
    settle();
  }

  public void checkThread() {
    Thread thread = owner;
    if (thread == null || thread == Thread.currentThread()) {
      return;
    }
    if (!takeOverFrom(thread)) {
      throw new LinkException(
          "This manager belongs to the thread \""
              + thread.getName()
              + "\" and was called on \""
              + Thread.currentThread().getName()
              + "\". Hand the work over with post(), and call drain() on its own thread.");
    }
  }

  /** Whether a setter or listener is running, so that changes are queued. */
  public boolean isBusy() {
    return inStep || delivering;
  }

  public boolean isOpen() {
    return inStep || openBatches > 0;
  }

  /** Lets the next thread that uses the manager have it, unless a batch is under way. */
  public void releaseThread() {
    if (!isOpen()) {
      owner = null;
    }
  }

  private synchronized boolean takeOverFrom(Thread thread) {
    boolean ended = owner == thread && !thread.isAlive();
    if (ended) {
      owner = Thread.currentThread();
    }
    return ended;
  }

  /** Ownership starts with use, since engines often construct on one thread and run on another. */
  private void claim() {
    if (owner == null) {
      owner = Thread.currentThread();
    }
    checkThread();
  }

  /** Once the outermost batch has ended, delivers its events and runs what was queued. */
  private void settle() {
    if (openBatches > 0 || (events.isEmpty() && queue.isEmpty())) {
      return;
    }
    Throwable failure = null;
    openBatches++;
    while (!events.isEmpty() || !queue.isEmpty()) {
      try {
        deliver();
        Request request = queue.poll();
        if (request != null) {
          run(request);
        }
      } catch (Throwable e) {
        // The problem handler or a setter's request threw. What is left is still due.
        if (failure == null) {
          failure = e;
        } else if (failure != e) {
          failure.addSuppressed(e);
        }
      }
    }
    openBatches--;
    if (failure instanceof Error) {
      throw (Error) failure;
    } else if (failure instanceof RuntimeException) {
      throw (RuntimeException) failure;
    } else if (failure != null) {
      throw new LinkException("The problem handler threw " + failure, failure);
    }
  }

  private void deliver() {
    delivering = true;
    try {
      do {
        events.deliverEvents();
      } while (events.deliverProblem() || !events.isEmpty());
    } finally {
      delivering = false;
    }
  }

  private void run(Request request) {
    try {
      request.changes.run();
    } catch (RuntimeException e) {
      if (request.origin == null) {
        throw e;
      }
      events.reportListenerFailure(request.origin, "a request that its listener made", e);
    }
  }

  /** Stands in for {@code Supplier}, which early Android lacks. */
  public interface OpenQuestion<T> {
    @Nullable T answer();
  }

  /** One that always has an answer. */
  public interface Question<T> extends OpenQuestion<T> {
    @Override
    T answer();
  }

  private static final class Request {
    final Runnable changes;

    /** The event whose listener asked, which is the only caller left to blame a failure on. */
    final Events.@Nullable Delivery origin;

    Request(Runnable changes, Events.@Nullable Delivery origin) {
      this.changes = changes;
      this.origin = origin;
    }
  }
}
