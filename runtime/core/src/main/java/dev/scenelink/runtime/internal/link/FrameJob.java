package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.adapter.FrameBudget;

/** Work that may be spread over several frames. */
public interface FrameJob {
  /**
   * Works until the job is done or the budget is spent. It is called outside any batch, so a job
   * can make one and see how it ends. A job that throws is dropped.
   *
   * @return true if it is done, and false to go on in the next frame
   */
  boolean advance(FrameBudget budget);
}
