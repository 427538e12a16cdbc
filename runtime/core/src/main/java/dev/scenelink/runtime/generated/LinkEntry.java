package dev.scenelink.runtime.generated;

import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/**
 * The way into one compiled module's generated accessors.
 *
 * <p>A hash is the 32-bit FNV-1a of a name's UTF-8 bytes: the binary name for a holder or proxy
 * class, the plain name for a field. Generated code states its hashes and the runtime only hands
 * them back, so they survive obfuscation. They are never saved.
 */
public abstract class LinkEntry {
  private static final int CONTRACT = 3;

  /** Refuses code that was generated for another contract than this runtime's. */
  protected LinkEntry(int contract) {
    if (contract != CONTRACT) {
      throw new LinkException(
          getClass().getName()
              + " was generated for contract "
              + contract
              + ", and this runtime has contract "
              + CONTRACT
              + ". Compile its module again, with the scenelink-processor or scenelink-ksp of the"
              + " same version as scenelink-runtime.");
    }
  }

  /** Tells the catalog of every annotated class in this module. */
  public abstract void describe(Catalog catalog);

  /**
   * Stores a value. For a field, {@code target} is the holder, {@code context} is null, and the
   * value is the field's whole value: an object, {@code Link}, array, list or {@code Integer}. For
   * a proxy, {@code target} and {@code context} are the proxy's own, and {@code fieldHash} is 0.
   */
  public abstract void set(
      int classHash,
      int fieldHash,
      Object target,
      @Nullable Object value,
      @Nullable Object context);

  /** Reads the value that {@link #set} stores. */
  public abstract @Nullable Object get(
      int classHash, int fieldHash, Object target, @Nullable Object context);
}
