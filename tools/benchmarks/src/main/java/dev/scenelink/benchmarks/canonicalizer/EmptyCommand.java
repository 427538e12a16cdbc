package dev.scenelink.benchmarks.canonicalizer;

import picocli.CommandLine;

/** A picocli program that does nothing: the yardstick for start-up. */
@CommandLine.Command(name = "empty", mixinStandardHelpOptions = true)
final class EmptyCommand implements Runnable {
  public static void main(String[] args) {
    System.exit(new CommandLine(new EmptyCommand()).execute(args));
  }

  @Override
  public void run() {}
}
