package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.adapter.FrameBudget;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The work that has been handed to a manager's thread, and the time that each frame has for it. */
public final class PostedWork {
  private final Batch batch;
  private final Registrar registrar;
  private final Deque<FrameJob> jobs = new ArrayDeque<>();

  /** Zero means no limit. */
  private volatile long nanosPerFrame;

  /** Whether a piece of work has been put off once, and so must not be again. */
  private boolean putOff;

  public PostedWork(Batch batch, Registrar registrar) {
    this.batch = batch;
    this.registrar = registrar;
  }

  public void setBudget(long nanos) {
    nanosPerFrame = nanos;
    registrar.setSweepsLater(nanos > 0);
  }

  public boolean hasBudget() {
    return nanosPerFrame > 0;
  }

  /** Any thread may call this. A closed manager drops the job. */
  public void add(FrameJob job) {
    synchronized (jobs) {
      if (!registrar.isClosed()) {
        jobs.add(job);
      }
    }
  }

  public boolean isDrained() {
    return count() == 0 && registrar.isSwept();
  }

  /** Runs the jobs that are there now, in order, until one is left unfinished or time is up. */
  public void drain() {
    if (isDrained()) {
      return;
    }
    if (batch.isBusy()) {
      batch.group(this::drain);
      return;
    }
    Frame frame = nanosPerFrame == 0 ? null : new Frame(nanosPerFrame);
    FrameBudget budget = frame == null ? FrameBudget.UNLIMITED : frame;
    boolean finished = registrar.sweep(budget);
    for (int due = count(); finished && due > 0 && (frame == null || !frame.isOver()); due--) {
      FrameJob job = take();
      finished = job != null && advance(job, budget);
      if (frame != null) {
        frame.used = true;
      }
    }
  }

  /** Call it once the manager is closed. */
  public void dropAll() {
    synchronized (jobs) {
      jobs.clear();
    }
  }

  private boolean advance(FrameJob job, FrameBudget budget) {
    boolean finished = job.advance(budget);
    if (!finished) {
      putBack(job);
    }
    return finished;
  }

  private void putBack(FrameJob job) {
    synchronized (jobs) {
      jobs.addFirst(job);
    }
    if (registrar.isClosed()) {
      dropAll();
    }
  }

  private int count() {
    synchronized (jobs) {
      return jobs.size();
    }
  }

  private @Nullable FrameJob take() {
    synchronized (jobs) {
      return jobs.poll();
    }
  }

  private final class Frame implements FrameBudget {
    private final long end;

    /** Whether any work has been done, or allowed, in this frame. */
    boolean used;

    Frame(long nanos) {
      end = System.nanoTime() + nanos;
    }

    boolean isOver() {
      return used && end - System.nanoTime() <= 0;
    }

    @Override
    public boolean hasRoomFor(long nanos) {
      boolean room = !used || end - System.nanoTime() > nanos;
      used = true;
      if (nanos > 0) {
        room |= putOff;
        putOff = !room;
      }
      return room;
    }
  }
}
