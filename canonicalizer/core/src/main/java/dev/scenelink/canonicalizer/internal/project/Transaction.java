package dev.scenelink.canonicalizer.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import dev.scenelink.io.AtomicFiles;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Replaces many files, all or none.
 *
 * <p>New bytes are first staged beside every file, so a full disk changes nothing. Then the {@link
 * Journal} is committed, and from there the only way is forward: {@link RollForward} renames the
 * files, in this run or the next. The journal's file is also the lock against a second run.
 */
public final class Transaction implements Closeable {
  /** Called before every step that touches the disk, so that tests can make each one fail. */
  public interface Faults {
    Faults NONE = () -> {};

    void beforeStep() throws IOException;
  }

  /** Closing any channel to a file drops the process's lock on it, so each is opened only once. */
  private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

  private final Path root;
  private final Faults faults;
  private final FileChannel journal;
  private final List<Journal.Entry> entries = Collections.synchronizedList(new ArrayList<>());
  private boolean committed;

  private Transaction(Path root, Faults faults, FileChannel journal) {
    this.root = root;
    this.faults = faults;
    this.journal = journal;
  }

  /** Locks a project, and first finishes or clears away what an earlier run left. */
  static Transaction begin(Path root, Faults faults) throws IOException {
    faults.beforeStep();
    if (!LOCKED.add(root)) {
      throw busy();
    }
    FileChannel channel = null;
    Transaction begun = null;
    try {
      Path file = root.resolve(FileKinds.JOURNAL);
      boolean leftOver = Files.exists(file);
      channel =
          FileChannel.open(
              file,
              StandardOpenOption.CREATE,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              LinkOption.NOFOLLOW_LINKS);
      // A run that ends between our opening and our locking leaves us a deleted file.
      if (channel.tryLock() == null || !Files.exists(file)) {
        throw busy();
      }
      Transaction transaction = new Transaction(root, faults, channel);
      if (leftOver) {
        transaction.finishEarlierRun();
      }
      begun = transaction;
      return transaction;
    } finally {
      if (begun == null) {
        if (channel != null) {
          channel.close();
        }
        LOCKED.remove(root);
      }
    }
  }

  public static void recover(Path root) throws IOException {
    try (Transaction transaction = begin(root, Faults.NONE)) {
      transaction.deleteJournal();
    }
  }

  /** Stages new bytes for a file. Any thread may call this. */
  void stage(TextAsset asset, byte[] bytes) throws IOException {
    var entry =
        new Journal.Entry(asset.file(), asset.guid(), asset.digest(), TextAsset.digest(bytes));
    entries.add(entry);
    faults.beforeStep();
    Files.deleteIfExists(entry.staged());
    AtomicFiles.stage(entry.file(), entry.staged(), bytes);
  }

  /** Replaces all staged files, given the stamps of the project's files when it was indexed. */
  void commit(Renumbering renumbering, Map<Path, FileStamp> stamps) throws IOException {
    if (!entries.isEmpty()) {
      entries.sort(Comparator.comparing(Journal.Entry::file));
      Journal record = new Journal(List.copyOf(entries), renumbering);
      faults.beforeStep();
      Writer out = new BufferedWriter(Channels.newWriter(journal, UTF_8));
      record.write(out, root);
      out.flush();
      journal.force(true);
      RollForward.flushFolder(root);
      for (Journal.Entry entry : entries) {
        if (TextAsset.readIf(entry.file(), entry.oldDigest()) == null) {
          throw FileResults.changedMeanwhile(entry.file());
        }
      }
      faults.beforeStep();
      out.write(Journal.COMMIT);
      out.flush();
      journal.force(true);
      committed = true;
      new RollForward(root, record, faults).run(stamps);
    }
    deleteJournal();
  }

  /** Clears away the staged files, unless the journal is committed and they are still needed. */
  void abandon() throws IOException {
    if (!committed) {
      journal.truncate(0);
      for (Journal.Entry entry : entries) {
        Files.deleteIfExists(entry.staged());
      }
      deleteJournal();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      journal.close();
    } finally {
      LOCKED.remove(root);
    }
  }

  private void finishEarlierRun() throws IOException {
    String text = new String(Channels.newInputStream(journal).readAllBytes(), UTF_8);
    Journal earlier = Journal.read(text, root);
    if (earlier != null) {
      new RollForward(root, earlier, faults).run(Map.of());
    }
    faults.beforeStep();
    journal.truncate(0).force(true);
    for (Path file : ProjectFiles.list(root).keySet()) {
      if (FileKinds.hasExtension(file, FileKinds.JOURNAL_STAGED)) {
        faults.beforeStep();
        Files.deleteIfExists(file);
      }
    }
  }

  private void deleteJournal() throws IOException {
    faults.beforeStep();
    Files.delete(root.resolve(FileKinds.JOURNAL));
  }

  private static IOException busy() {
    return new IOException("another run is updating this project's references; wait for it");
  }
}
