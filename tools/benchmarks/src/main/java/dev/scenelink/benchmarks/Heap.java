package dev.scenelink.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures the heap. */
public final class Heap {
  private Heap() {}

  /**
   * The bytes of all live objects, {@code kept} among them, from the JVM's class histogram. The
   * heap's own count of what is used also has the gaps that the collector leaves, which can be
   * megabytes.
   */
  public static long live(Object kept) {
    try {
      String histogram =
          (String)
              ManagementFactory.getPlatformMBeanServer()
                  .invoke(
                      new ObjectName("com.sun.management:type=DiagnosticCommand"),
                      "gcClassHistogram",
                      new Object[] {new String[0]},
                      new String[] {String[].class.getName()});
      // The last line is "Total", the number of objects, and their bytes.
      return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ')).strip());
    } catch (JMException e) {
      throw new IllegalStateException("This JVM gives no class histogram.", e);
    } finally {
      Reference.reachabilityFence(kept);
    }
  }
}
