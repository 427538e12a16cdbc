package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.files.Workers;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Renumbers the selected files of one project, and rewrites all references to them. */
public final class ReferenceUpdate {
  private static final String PINNED =
      "an instance keeps its ID: it nests a model or a missing prefab, and a reference that cannot"
          + " be traced may lead there";
  private static final String NOT_SELECTED = "only its references are updated";

  /** The spelling that the caller used, by real path. */
  private final Map<Path, Path> selected = new HashMap<>();

  private final Function<ScannedFile, byte[]> form;
  private final ProjectIndex index;
  private final NewPrefabIds newIds;

  private ReferenceUpdate(Path root, List<Path> files, Function<ScannedFile, byte[]> form)
      throws IOException {
    this.form = form;
    for (Path file : files) {
      selected.put(file.toRealPath(), file);
    }
    index = ProjectIndex.read(root, selected);
    newIds = NewPrefabIds.of(root, index, selected.keySet());
  }

  public static List<FileResult> run(
      Path root,
      List<Path> files,
      Function<ScannedFile, byte[]> form,
      boolean check,
      Runnable fileDone,
      Transaction.Faults faults)
      throws IOException {
    if (check) {
      return new ReferenceUpdate(root, files, form).rewriteAll(null, fileDone);
    }
    if (files.stream().anyMatch(UnityProject::isOpenInEditor)) {
      throw new IOException(
          "Unity has the project open, and could save the old IDs again; close it, or delete"
              + " Temp/UnityLockfile if Unity is not running");
    }
    try (Transaction transaction = Transaction.begin(root, faults)) {
      try {
        ReferenceUpdate update = new ReferenceUpdate(root, files, form);
        List<FileResult> results = update.rewriteAll(transaction, fileDone);
        transaction.commit(update.newIds.renumbering, update.index.files().stamps);
        return results;
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        transaction.abandon();
        throw e;
      }
    }
  }

  private List<FileResult> rewriteAll(@Nullable Transaction transaction, Runnable fileDone)
      throws IOException {
    List<FileResult> results = new ArrayList<>();
    Workers.map(
            List.copyOf(index.assets().keySet()),
            file -> {
              FileResult result =
                  rewrite(Objects.requireNonNull(index.assets().get(file)), transaction);
              if (selected.containsKey(file)) {
                fileDone.run();
              }
              boolean ofInterest =
                  selected.containsKey(file) || result.status() != FileResult.Status.UNCHANGED;
              return ofInterest ? List.of(result) : List.<FileResult>of();
            })
        .forEach(results::addAll);
    return results;
  }

  private FileResult rewrite(TextAsset asset, @Nullable Transaction transaction)
      throws IOException {
    Path shown = selected.getOrDefault(asset.file(), asset.file());
    MalformedSceneException problem = asset.problem();
    if (problem != null) {
      return FileResults.failed(shown, problem);
    }
    byte[] text = asset.readAgain();
    Outcome outcome = selected.containsKey(asset.file()) ? canonicalize(asset, text) : null;
    byte[] bytes =
        outcome == null
            ? newIds.renumbering.rewriteInPlace(text, asset.guid(), false)
            : outcome.bytes;
    boolean changes = !Arrays.equals(text, bytes);
    if (changes && transaction != null) {
      transaction.stage(asset, bytes);
    }
    String reason = outcome != null ? outcome.reason : changes ? NOT_SELECTED : "";
    return FileResults.of(shown, changes, transaction == null, reason);
  }

  private Outcome canonicalize(TextAsset asset, byte[] text) {
    String guid = asset.guid();
    ScannedFile file = BlockScanner.scan(newIds.renumbering.rewriteReferences(text, false));
    byte[] canonical = form.apply(file);
    TextAsset.Kept kept = asset.whyKept();
    String held = kept != null ? kept.own() : guid == null ? null : newIds.keptIds.whyFrozen(guid);
    BitSet pinned = newIds.keptIds.pinned(guid);
    byte[] bytes = canonical;
    if (held != null) {
      bytes = newIds.renumbering.rewriteInPlace(text, guid, false);
    } else if (!pinned.isEmpty()) {
      held = PINNED;
      bytes = CanonicalIds.choose(file, pinned).write(file);
    }
    return new Outcome(bytes, held == null || Arrays.equals(bytes, canonical) ? "" : held);
  }

  /** The new bytes of a file, and the reason if they are not its canonical form. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Outcome(byte[] bytes, String reason) {}
}
