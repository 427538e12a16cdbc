package dev.scenelink.scenes.internal.graph;

import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import java.util.List;

/** What the reading and the earlier saves of a scene mean for its next save. */
public final class FileHistory {
  /** The id of the scene. */
  public final String sceneId;

  /**
   * The IDs and links that the scene was read or unloaded with. Some may be of objects that have
   * left it since. While it is loaded, the runtime has them instead.
   */
  public List<LinkRecord> records = List.of();

  /** The same for the forwarding notes. */
  public List<ForwardingNote> notes = List.of();

  /** The comments before the file's first document. */
  public List<String> commentsAbove = List.of();

  /** Those after its last line. */
  public List<String> commentsBelow = List.of();

  /** What the file held when it was last read or saved. */
  public FileBaseline baseline = new FileBaseline();

  /**
   * Whether the file IDs will mean the same objects in a later run. A generator's do not, since it
   * makes the file anew each time.
   */
  public boolean idsLast;

  /** The format version that the scene was read with, or 0 if this program made it from nothing. */
  public int versionRead;

  /**
   * Whether new documents may still take canonical IDs. That is safe only in a scene that was made
   * from nothing, which no other branch can be adding to, and only until an object with an ID is
   * gone.
   */
  public boolean givesCanonicalIds = true;

  /** The size of the file when it was last read or saved, which the next save will be near. */
  public int bytesInFile;

  /** How many objects, transforms and components the last save wrote. */
  public int partsSaved;

  /**
   * A hash of all the IDs that were read or given so far. Derived IDs start from it, and so never
   * repeat one.
   */
  public long pastIds;

  public FileHistory(String sceneId) {
    this.sceneId = sceneId;
  }
}
