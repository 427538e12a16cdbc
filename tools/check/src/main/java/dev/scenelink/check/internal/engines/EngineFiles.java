package dev.scenelink.check.internal.engines;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Tells the engines' scenes from their models and from other JSON, and reads them. */
public final class EngineFiles {
  private static final Pattern J3O_START = Pattern.compile("\\AJME3");
  private static final Pattern J3O_LINKS = Pattern.compile(J3oScene.PREFIX, Pattern.LITERAL);
  private static final Pattern ARTEMIS_START =
      Pattern.compile("componentIdentifiers|(?i:scenelink)\"?\\s*:\\s*\\{\\s*\"?version");
  private static final Pattern ARTEMIS_SAVE = Pattern.compile("componentIdentifiers");
  private static final Pattern RECORD = Pattern.compile("scenelink(-[a-z]+)?\\d+ [!-~]");
  private static final Pattern ARTEMIS_HEADER = Pattern.compile("sceneLink\"?\\s*:");

  private static final Pattern ARTEMIS_RECORD_KEY =
      Pattern.compile("records\"?\\s*:\\s*\\{\\s*\"?\\d");

  private EngineFiles() {}

  /** Reads a {@code .j3o}, unless it is a model that SceneLink never saved. */
  public static void readJ3o(Candidate candidate, Survey survey) throws IOException {
    if (candidate.isNamed() || candidate.holdsMatchOf(J3O_LINKS)) {
      read(candidate, J3oReader::read, survey);
    } else if (!candidate.startsWithMatchOf(J3O_START)) {
      survey.faults.add(new Fault(candidate.file(), 0, Cause.UNREAD, J3oFile.NOT_A_J3O));
    }
  }

  /** Reads JSON that is a save of artemis, and returns whether it is one. */
  public static boolean readArtemis(Candidate candidate, Survey survey) throws IOException {
    if (!candidate.startsWithMatchOf(ARTEMIS_START) && !candidate.startsWithMatchOf(RECORD)) {
      return false;
    }
    boolean hasHeader = candidate.holdsMatchOf(ARTEMIS_HEADER);
    boolean hasRecords = candidate.holdsMatchOf(RECORD);
    // A file that was cut off may have lost all but SceneLink's own part.
    if (!candidate.holdsMatchOf(ARTEMIS_SAVE) && !(hasHeader && hasRecords)) {
      return false;
    }
    if (candidate.isNamed() || hasHeader || hasRecords) {
      read(candidate, ArtemisReader::read, survey);
    }
    return true;
  }

  /** The bytes of a {@code .j3o} or of a save of artemis, after an edit. */
  public static byte[] edit(byte[] bytes, Edit edit) throws IOException {
    try {
      return edit.scene().format == Outline.Format.J3O
          ? J3oReader.edit(bytes, edit)
          : ArtemisReader.edit(bytes, edit);
    } catch (Refusal e) {
      throw new IOException(edit.scene().place(e.line) + ": " + e.getMessage(), e);
    }
  }

  private static void read(
      Candidate candidate, BiFunction<Path, byte[], Outline> reader, Survey survey)
      throws IOException {
    Path file = candidate.file();
    survey.files.add(file);
    try {
      byte[] bytes = SizeLimit.read(file);
      survey.addWithRecords(reader.apply(file, bytes), bytes.length);
    } catch (Refusal e) {
      refuse(candidate, e.line, String.valueOf(e.getMessage()), survey);
    } catch (MalformedSceneException e) {
      refuse(candidate, 0, e.reason(), survey);
    }
  }

  private static void refuse(Candidate candidate, int line, String reason, Survey survey)
      throws IOException {
    // The records of a .j3o may be in the part that was cut off, but their keys come earlier.
    boolean hasLinks =
        candidate.holdsMatchOf(RECORD)
            || candidate.holdsMatchOf(ARTEMIS_RECORD_KEY)
            || candidate.holdsMatchOf(J3oScene.RECORD_KEY);
    Cause cause = candidate.isNamed() || hasLinks ? Cause.MALFORMED : Cause.UNREAD;
    survey.refuse(new Fault(candidate.file(), line, cause, Wording.oneLine(reason)));
  }
}
