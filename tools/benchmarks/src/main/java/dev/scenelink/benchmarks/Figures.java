package dev.scenelink.benchmarks;

import java.util.Locale;

/** Prints the table of results as Markdown, a row as soon as it is measured. */
public final class Figures {
  Figures(String section) {
    System.out.printf(
        "%n## %s%n%n| Figure | Measured | Goal | From |%n|---|---|---|---|%n", section);
  }

  /** A figure with no goal. {@code from} gives the raw measurements behind it. */
  public void report(String figure, double value, String from) {
    row(figure, value, "", from);
  }

  public void atLeast(String figure, double value, double goal, String from) {
    row(figure, value, goal("at least", goal, value >= goal), from);
  }

  public void atMost(String figure, double value, double goal, String from) {
    row(figure, value, goal("at most", goal, value <= goal), from);
  }

  /** Formats raw measurements, alike in every locale. */
  public static String text(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }

  private static String goal(String bound, double goal, boolean met) {
    String number = goal == Math.rint(goal) ? Long.toString((long) goal) : Double.toString(goal);
    return bound + " " + number + (met ? "" : ": MISSED");
  }

  private static void row(String figure, double value, String goal, String from) {
    System.out.printf(Locale.ROOT, "| %s | %.2f | %s | %s |%n", figure, value, goal, from);
  }
}
