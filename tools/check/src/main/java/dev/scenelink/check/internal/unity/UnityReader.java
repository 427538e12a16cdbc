package dev.scenelink.check.internal.unity;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Connection;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads Unity's scenes and prefabs. Their links are their references into prefabs. */
public final class UnityReader {
  private final Survey survey;
  private final Map<Path, Prefabs> projects = new HashMap<>();

  /** By real path. A prefab that is only referred to has an empty outline. */
  private final Map<Path, Outline> outlines = new HashMap<>();

  private UnityReader(Survey survey) {
    this.survey = survey;
  }

  public static void read(List<Candidate> candidates, Survey survey) throws IOException {
    UnityReader reader = new UnityReader(survey);
    candidates.forEach(candidate -> reader.outlineOf(candidate.file()).checked = true);
    for (Candidate candidate : candidates) {
      reader.read(candidate);
    }
  }

  private Outline outlineOf(Path file) {
    return outlines.computeIfAbsent(
        RealPaths.of(file),
        real -> {
          String name = String.valueOf(file.getFileName());
          Outline outline = new Outline(Outline.Format.UNITY, file, 1, Wording.slashed(file), name);
          outline.checked = false;
          survey.scenes.add(outline);
          return outline;
        });
  }

  private void read(Candidate candidate) throws IOException {
    Path file = candidate.file();
    survey.files.add(file);
    UnityText text;
    try {
      text = new UnityText(SizeLimit.read(file));
    } catch (MalformedSceneException e) {
      survey.faults.add(new Fault(file, e.line(), causeOf(e, candidate), sentence(e.reason())));
      return;
    }
    new StructureRules(file, text, survey.faults).apply();
    followIntoPrefabs(outlineOf(file), text, prefabsFor(candidate));
  }

  /** The scanner stops at a repeated ID. A file that Unity saved as binary is not at fault. */
  private static Cause causeOf(MalformedSceneException refusal, Candidate candidate) {
    if (refusal.reason().contains("is repeated from line")) {
      return Cause.DUPLICATE_ID;
    }
    boolean notText = refusal.reason().contains("binary") || refusal.reason().contains("LFS");
    return notText && !candidate.isNamed() ? Cause.UNREAD : Cause.MALFORMED;
  }

  private static String sentence(String reason) {
    return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
  }

  private Prefabs prefabsFor(Candidate candidate) throws IOException {
    Path around = UnityProject.around(RealPaths.of(candidate.file()));
    Path project = around == null ? UnityProject.scopeOf(candidate.start()) : around;
    Prefabs prefabs = projects.get(project);
    if (prefabs == null) {
      prefabs = new Prefabs(project);
      projects.put(project, prefabs);
    }
    return prefabs;
  }

  private void followIntoPrefabs(Outline from, UnityText text, Prefabs prefabs) {
    ScannedDocuments documents = text.documents;
    Map<Integer, List<Outline.Link>> users = null;
    for (ExternalReference reference : text.externals) {
      String guid = reference.guid(text.text);
      Path prefab = prefabs.fileOf(guid);
      if (prefab == null || reference.fileId() == 0) {
        continue;
      }
      int document = documents.around(reference.idStart());
      boolean lacks = prefabs.lacks(guid, reference.fileId());
      Outline.Link link = text.linkAt(document, reference.idStart());
      boolean isLink =
          documents.isInstance(document)
              ? reference.fileId() == Prefabs.HANDLE
              : !namesSource(link.field());
      if (isLink) {
        connect(from, link, outlineOf(prefab), reference.fileId(), lacks);
      } else if (lacks) {
        users = users != null ? users : usersOfStandIns(text);
        List<Outline.Link> lost = users.getOrDefault(document, List.of());
        lost.forEach(user -> connect(from, user, outlineOf(prefab), reference.fileId(), true));
        if (lost.isEmpty()) {
          String rest =
              lacking(reference.fileId(), outlineOf(prefab).file)
                  + " Unity ignores it; Remove Unused Overrides clears it.";
          survey.faults.add(Fault.of(from.file, link, Cause.STALE, rest));
        }
      }
    }
  }

  private void connect(Outline from, Outline.Link field, Outline to, long number, boolean lacks) {
    Outline.Link link =
        new Outline.Link(
            field.holder(), field.field(), field.line(), to.id, Long.toString(number), null);
    from.links.add(link);
    survey.connections.add(
        new Connection(from, link, to, null, lacks ? Cause.MISSING_TARGET : null));
    if (lacks) {
      String rest =
          lacking(number, to.file)
              + " Restore that object in the prefab, or assign the field again.";
      survey.faults.add(Fault.of(from.file, link, Cause.MISSING_TARGET, rest));
    }
  }

  private static String lacking(long number, Path prefab) {
    return "refers to " + number + " in " + prefab + ", which has no such object.";
  }

  /** These fields say which object of a prefab a document stands for, or was once copied from. */
  private static boolean namesSource(String field) {
    return field.equals("m_CorrespondingSourceObject") || field.equals("m_PrefabParentObject");
  }

  /** The fields that refer to each stripped document, and so are lost with its source. */
  private static Map<Integer, List<Outline.Link>> usersOfStandIns(UnityText text) {
    Map<Integer, List<Outline.Link>> users = new HashMap<>();
    LocalReferences references = text.references;
    for (int d = 0; d < text.documents.count; d++) {
      for (int r = text.documents.firstReference[d]; r < text.endOfReferences(d); r++) {
        int target = references.target[r];
        if (target >= 0 && text.documents.stripped[target] && !text.documents.isInstance(d)) {
          users
              .computeIfAbsent(target, key -> new ArrayList<>())
              .add(text.linkAt(d, references.start[r]));
        }
      }
    }
    return users;
  }
}
