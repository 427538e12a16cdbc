package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.AssetKind;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Carries out a committed {@link Journal}. It can be cut short and run again at any point. A file
 * that someone has edited meanwhile keeps the edit, and has its numbers translated afresh.
 */
final class RollForward {
  private final Path root;
  private final Journal journal;
  private final Transaction.Faults faults;
  private final Set<Path> folders = new HashSet<>();

  RollForward(Path root, Journal journal, Transaction.Faults faults) {
    this.root = root;
    this.journal = journal;
    this.faults = faults;
  }

  /** Files that still have their stamp in {@code known} need no second look. */
  void run(Map<Path, FileStamp> known) throws IOException {
    Path file = root;
    try {
      Set<Path> replaced = new HashSet<>();
      for (Journal.Entry entry : journal.entries()) {
        file = entry.file();
        faults.beforeStep();
        replace(entry);
        replaced.add(file);
      }
      file = root;
      faults.beforeStep();
      for (Map.Entry<Path, FileStamp> found : ProjectFiles.list(root).entrySet()) {
        file = found.getKey();
        if (!found.getValue().equals(known.get(file))
            && !replaced.contains(file.toRealPath())
            && AssetKind.of(file) == AssetKind.YAML) {
          catchUp(file);
        }
      }
    } catch (IOException | MalformedSceneException e) {
      throw new IOException(
          "the update of references stopped part way; put this right and run again to finish it: "
              + FileResults.failed(file, e),
          e);
    }
    folders.forEach(RollForward::flushFolder);
  }

  /** Makes a folder's new names last through a power cut, where the platform can. */
  static void flushFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder.
    }
  }

  private void replace(Journal.Entry entry) throws IOException {
    Path file = entry.file();
    Path staged = entry.staged();
    if (Files.exists(file)) {
      folders.add(file.getParent());
      byte[] text = SizeLimit.read(file);
      String digest = TextAsset.digest(text);
      boolean old = digest.equals(entry.oldDigest());
      if (old && Files.exists(staged) && TextAsset.readIf(staged, entry.newDigest()) != null) {
        AtomicFiles.commit(file, staged);
      } else if (!digest.equals(entry.newDigest())) {
        translate(entry, text, !old && !Files.exists(staged));
      }
    }
    Files.deleteIfExists(staged);
  }

  /** The staged file is there exactly until the file has its new numbers, so it is reused. */
  private void translate(Journal.Entry entry, byte[] text, boolean mayBeNew) throws IOException {
    byte[] bytes = journal.renumbering().rewriteInPlace(text, entry.guid(), mayBeNew);
    if (Files.exists(entry.staged())) {
      faults.beforeStep();
      AtomicFiles.write(entry.staged(), bytes);
      faults.beforeStep();
      if (TextAsset.readIf(entry.file(), TextAsset.digest(text)) == null) {
        throw FileResults.changedMeanwhile(entry.file());
      }
      AtomicFiles.commit(entry.file(), entry.staged());
    } else {
      AtomicFiles.rewrite(entry.file(), text, bytes);
    }
  }

  /** A file that was written, or moved here, during the update may hold old numbers. */
  private void catchUp(Path file) throws IOException {
    try {
      byte[] text = SizeLimit.read(file);
      String guid = PrefabMeta.of(file).guid();
      AtomicFiles.rewrite(file, text, journal.renumbering().rewriteInPlace(text, guid, true));
    } catch (MalformedSceneException e) {
      // Such a file made the prefabs that it names keep their IDs, or else is not yet complete.
    }
  }
}
