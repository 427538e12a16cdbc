package dev.scenelink.cli;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete.GenerateCompletion;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point, and what all subcommands share. */
@Command(
    name = "scenelink",
    description = "Canonicalizes, compares and merges scene files, and checks their links.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = SceneLink.Version.class,
    exitCodeOnExecutionException = SceneLink.ERROR,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:Success", "1:A check found something to change", "2:An error"})
final class SceneLink {
  static final int SUCCESS = 0;
  static final int FINDINGS = 1;
  static final int ERROR = 2;

  private SceneLink() {}

  public static void main(String[] args) {
    // Otherwise Java 22 to 24 have a console even when the streams are redirected.
    System.setProperty("jdk.console", "java.base");
    // No option takes a date or a Groovy closure, and looking for those classes slows the start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    PrintStream out = Arguments.keepingAccents(System.out, FileDescriptor.out);
    PrintStream err = Arguments.keepingAccents(System.err, FileDescriptor.err);
    String garbled = Arguments.whyGarbled(args);
    if (garbled != null) {
      err.println("scenelink: " + garbled);
      System.exit(ERROR);
    }
    System.exit(run(System.in, out, err, args));
  }

  static int run(InputStream in, PrintStream out, PrintStream err, String... args) {
    if (GitDiff.isCalledBy(args)) {
      return GitDiff.run(List.of(args).subList(2, args.length), out, err);
    }
    CommandLine command = new CommandLine(new SceneLink());
    // Each subcommand slows the start, which hooks and merges pay for with every file.
    String name = args.length == 0 ? "" : args[0];
    if (!name.equals("merge")) {
      command.addSubcommand(new CanonicalizeCommand(in, out, err));
    }
    if (!name.equals("canonicalize")) {
      command.addSubcommand(new MergeCommand(err));
    }
    if (!name.equals("canonicalize") && !name.equals("merge")) {
      command.addSubcommand(new DiffCommand(out));
      command.addSubcommand(new GitCommand(out));
      command.addSubcommand(new WatchCommand(out));
      command.addSubcommand(new CheckCommand(in, out, err));
      command.addSubcommand(new SyncCommand(out));
      command.addSubcommand(new RenameCommand(out));
      command.addSubcommand(new GraphCommand(out, err));
      command.addSubcommand(new GenerateCompletion());
    }
    command
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, Charset.defaultCharset()))
        .setErr(new PrintWriter(err, true, Charset.defaultCharset()))
        .setExecutionExceptionHandler(new Refusals());
    int code = command.execute(args);
    if (out.checkError()) {
      err.println("scenelink: cannot write to standard output");
      return ERROR;
    }
    return code;
  }

  static void refuseIf(boolean wrong, String message) {
    if (wrong) {
      throw new IllegalArgumentException(message);
    }
  }

  /** A refusal's message says it all. Anything else is a bug, and keeps its stack trace. */
  private static final class Refusals implements IExecutionExceptionHandler {
    @Override
    public int handleExecutionException(Exception e, CommandLine command, ParseResult parsed)
        throws Exception {
      if (!(e instanceof IOException || e instanceof IllegalArgumentException)) {
        throw e;
      }
      command.getErr().println("scenelink: " + explain(e));
      return ERROR;
    }

    private static @Nullable String explain(Exception e) {
      if (e instanceof InvalidPathException && Arguments.isAsciiLocale()) {
        return e.getMessage() + ". " + Arguments.USE_UTF_8;
      }
      if (!(e instanceof FileSystemException failure) || failure.getReason() != null) {
        return e.getMessage();
      }
      // Without a reason, the message is only a path, and the class says what is wrong with it.
      if (e instanceof NoSuchFileException) {
        return e.getMessage() + ": no such file or folder";
      }
      return e instanceof AccessDeniedException
          ? e.getMessage() + ": permission denied"
          : e.toString();
    }
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"scenelink " + SceneLink.class.getPackage().getImplementationVersion()};
    }
  }
}
