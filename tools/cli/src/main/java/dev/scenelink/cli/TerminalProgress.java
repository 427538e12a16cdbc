package dev.scenelink.cli;

import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import java.io.PrintStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Draws a progress bar if there is a terminal and more than one file, and wipes it at the end. */
final class TerminalProgress implements ProjectCanonicalizer.Progress, AutoCloseable {
  private static final int WIDTH = 78;

  private final PrintStream terminal;
  private @Nullable ProgressBar bar;

  TerminalProgress(PrintStream terminal) {
    this.terminal = terminal;
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal() is newer than Java 17.
  public void update(int done, int total) {
    if (bar == null && total > 1 && System.console() != null) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(100)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(WIDTH));
    }
  }

  private void draw(String line) {
    terminal.print(line + '\r');
    terminal.flush();
  }
}
