package dev.scenelink.check.internal;

import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.engines.EngineFiles;
import dev.scenelink.check.internal.levels.BareExports;
import dev.scenelink.check.internal.levels.ClassRules;
import dev.scenelink.check.internal.levels.LevelReader;
import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.check.internal.search.FolderSettings;
import dev.scenelink.check.internal.unity.UnityReader;
import dev.scenelink.io.AtomicFiles;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.scenes.internal.check.SceneReader;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.OtherFormats;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Hands each file to the reader of its format. */
public final class Formats implements OtherFormats {
  private static final Pattern YAML = Pattern.compile("\\A.{0,3}%YAML");

  /** For the service loader. */
  public Formats() {}

  /** Reads files of any format. The survey is not yet finished. */
  public static Survey read(
      List<Candidate> candidates, UnaryOperator<LevelSettings> options, ClassRules rules)
      throws IOException {
    Survey survey = new Survey();
    for (Path file : readOthers(candidates, options, rules, survey)) {
      SceneReader.read(file, survey);
    }
    return survey;
  }

  /**
   * The scenes of one file, for comparing two versions of it. Where its links lead is not judged.
   *
   * @throws IOException if it cannot be read, or is malformed
   */
  public static List<Outline> read(Path file) throws IOException {
    Survey survey =
        read(FileSearch.run(List.of(file), true), UnaryOperator.identity(), noClasses());
    for (Fault fault : survey.faults) {
      if (fault.cause() == Cause.MALFORMED) {
        throw new IOException(Wording.place(fault.file(), fault.line()) + ": " + fault.message());
      }
    }
    return survey.scenes.stream().filter(scene -> scene.checked).toList();
  }

  /** Makes an edit, and returns whether that changed the file. */
  public static boolean apply(Edit edit) throws IOException {
    Path file = edit.scene().file;
    byte[] bytes = SizeLimit.read(file);
    boolean builtIn = edit.scene().format == Outline.Format.SCENE;
    return AtomicFiles.rewrite(
        file, bytes, builtIn ? SceneReader.edit(bytes, edit) : EngineFiles.edit(bytes, edit));
  }

  @Override
  public List<Path> read(List<Path> files, Survey survey) throws IOException {
    return readOthers(
        files.stream().map(Candidate::named).toList(),
        UnaryOperator.identity(),
        noClasses(),
        survey);
  }

  private static ClassRules noClasses() {
    return new ClassRules(new GameClasses());
  }

  /** Returns the files that are left for the reader of {@code .scene} files. */
  private static List<Path> readOthers(
      List<Candidate> candidates,
      UnaryOperator<LevelSettings> options,
      ClassRules rules,
      Survey survey)
      throws IOException {
    List<Path> builtIn = new ArrayList<>();
    List<Candidate> unity = new ArrayList<>();
    List<Candidate> levels = new ArrayList<>();
    for (Candidate candidate : candidates) {
      String extension = candidate.extension();
      if (FileSearch.isUnity(candidate)) {
        unity.add(candidate);
      } else if (!FileSearch.isOfOtherFormat(candidate)
          // A game may save a built-in scene under any name, such as "hub.world".
          || (candidate.isNamed() && candidate.startsWithMatchOf(YAML))) {
        builtIn.add(candidate.file());
      } else if (extension.equals("j3o")) {
        EngineFiles.readJ3o(candidate, survey);
      } else if (!extension.equals("json") || !EngineFiles.readArtemis(candidate, survey)) {
        levels.add(candidate);
      }
    }
    for (Path folder :
        candidates.stream().map(each -> each.file().resolveSibling("")).distinct().toList()) {
      survey.madeScenes.addAll(FolderSettings.around(folder).madeScenes());
    }
    UnityReader.read(unity, survey);
    // Levels come after the .j3o files, into which they may link.
    LevelReader.read(levels, options, rules, survey);
    BareExports.report(survey, !builtIn.isEmpty());
    return builtIn;
  }
}
