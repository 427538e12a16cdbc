package dev.scenelink.benchmarks.links;

import com.sun.management.ThreadMXBean;
import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.lang.management.ManagementFactory;
import org.openjdk.jol.info.GraphStats;

/** What a manager retains and allocates for links that each have their own holder and target. */
final class Footprint {
  private final ScenePair scenes;
  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final CrossSceneReferenceLocator locator;
  private final long withoutLinks;

  Footprint(int links) {
    scenes = new ScenePair("footprint", links, links);
    withoutLinks = size();
    locator = scenes.newLocator();
    manager.register(scenes.newResolver());
    manager.register(locator);
  }

  /** All that the manager reaches, which includes both records and their IDs. */
  double retainedPerLink() {
    return (size() - withoutLinks) / (double) scenes.holders.length;
  }

  /** A save, or any call that names a field, makes the manager index holders and targets too. */
  void editOneLink() {
    manager.link(scenes.holders[0], ScenePair.FIELD, scenes.targets[0]);
  }

  /** Measures the second relink, since the first in a JVM also loads classes. */
  double allocatedPerRelink() {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    relink();
    long before = threads.getCurrentThreadAllocatedBytes();
    relink();
    return (threads.getCurrentThreadAllocatedBytes() - before) / (double) scenes.holders.length;
  }

  private void relink() {
    manager.unregister(locator);
    manager.register(locator);
  }

  /** The manager knows its thread, through which much else is reached; it is in every total. */
  private long size() {
    return GraphStats.parseInstance(manager, scenes, Thread.currentThread()).totalSize();
  }
}
