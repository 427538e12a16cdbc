package dev.scenelink.cli;

import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import java.io.PrintStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Draws a progress bar if there is a terminal and more than one file, and wipes it at the end. It
 * draws on standard output, because Java cannot tell whether standard error is a terminal.
 */
final class TerminalProgress implements ProjectCanonicalizer.Progress, AutoCloseable {
  private static final int WIDTH = 78;

  private final PrintStream terminal;
  private @Nullable ProgressBar bar;

  TerminalProgress(PrintStream terminal) {
    this.terminal = terminal;
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // SceneLink.main sees to it that null means no terminal.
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
