package dev.scenelink.canonicalizer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Renumbers the selected files of one project, and rewrites all references to them. */
final class ReferenceUpdate {
  private static final String PINNED =
      "an instance keeps its ID: it nests a model or a missing prefab, and a reference that cannot"
          + " be traced may lead there";
  private static final String NOT_SELECTED = "only its references are updated";

  /** The spelling that the caller used, by real path. */
  private final Map<Path, Path> selected = new HashMap<>();

  private final ProjectIndex index;
  private final Settlement settlement;

  private ReferenceUpdate(Path root, List<Path> files) throws IOException {
    for (Path file : files) {
      selected.put(file.toRealPath(), file);
    }
    index = ProjectIndex.read(root, selected);
    settlement = Settlement.of(root, index.assets().values(), selected.keySet());
  }

  static List<FileResult> run(
      Path root, List<Path> files, boolean check, Runnable fileDone, Transaction.Faults faults)
      throws IOException {
    if (check) {
      return new ReferenceUpdate(root, files).rewriteAll(null, fileDone);
    }
    if (files.stream().anyMatch(UnityProject::isOpenInEditor)) {
      throw new IOException(
          "Unity has the project open, and could save the old IDs again; close it, or delete"
              + " Temp/UnityLockfile if Unity is not running");
    }
    try (Transaction transaction = Transaction.begin(root, faults)) {
      try {
        ReferenceUpdate update = new ReferenceUpdate(root, files);
        List<FileResult> results = update.rewriteAll(transaction, fileDone);
        transaction.commit(update.settlement.renumbering, update.index.stamps());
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

  private FileResult rewrite(Asset asset, @Nullable Transaction transaction) throws IOException {
    Path shown = selected.getOrDefault(asset.file(), asset.file());
    MalformedSceneException problem = asset.problem();
    if (problem != null) {
      return FileResult.failed(shown, problem);
    }
    byte[] text = asset.readAgain();
    Outcome outcome = selected.containsKey(asset.file()) ? canonicalize(asset, text) : null;
    byte[] bytes =
        outcome == null
            ? settlement.renumbering.rewriteInPlace(text, asset.guid(), false)
            : outcome.bytes;
    boolean changes = !Arrays.equals(text, bytes);
    if (changes && transaction != null) {
      transaction.stage(asset, bytes);
    }
    String reason = outcome != null ? outcome.reason : changes ? NOT_SELECTED : "";
    return FileResult.of(shown, changes, transaction == null, reason);
  }

  private Outcome canonicalize(Asset asset, byte[] text) {
    String guid = asset.guid();
    UnityFile file = Scanner.scan(settlement.renumbering.rewriteReferences(text, false));
    byte[] canonical = file.canonicalBytes();
    String held =
        guid == null ? Bake.objection(file.documents()) : settlement.restraints.whyFrozen(guid);
    BitSet pinned = settlement.restraints.pinned(guid);
    byte[] bytes = canonical;
    if (held != null) {
      bytes = settlement.renumbering.rewriteInPlace(text, guid, false);
    } else if (!pinned.isEmpty()) {
      held = PINNED;
      bytes = Output.write(file, Ids.choose(file, pinned));
    }
    return new Outcome(bytes, held == null || Arrays.equals(bytes, canonical) ? "" : held);
  }

  /** The new bytes of a file, and the reason if they are not its canonical form. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Outcome(byte[] bytes, String reason) {}
}
