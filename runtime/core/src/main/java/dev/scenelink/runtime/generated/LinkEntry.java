package dev.scenelink.runtime.generated;

import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/**
 * The way into one compiled module's generated accessors.
 *
 * <p>In version 1 of the contract, a hash is the 32-bit FNV-1a of a name's UTF-8 bytes: the binary
 * name for a holder or proxy class, the plain name for a field. Generated code states its hashes
 * and the runtime only hands them back, so they survive obfuscation. They are never saved.
 *
 * <p>Version 2 adds {@link LinkField#asOptional}. Code that does not call it states version 1.
 */
public abstract class LinkEntry {
  private static final int NEWEST_CONTRACT = 2;

  /** Refuses code that was generated for a later contract than this runtime knows. */
  protected LinkEntry(int contract) {
    if (contract > NEWEST_CONTRACT) {
      throw new LinkException(
          getClass().getName()
              + " was generated for contract "
              + contract
              + ", and this runtime knows contracts up to "
              + NEWEST_CONTRACT
              + ". Use a scenelink-runtime at least as new as the scenelink-processor.");
    }
  }

  /** Tells the catalog of every holder class, proxy and scene component in this module. */
  public abstract void describe(Catalog catalog);

  /**
   * Stores a value. For a field, {@code target} is the holder, {@code context} is null, and the
   * value is the field's whole value: an object, array, list or {@code Integer}. For a proxy,
   * {@code target} and {@code context} are the proxy's own, and {@code fieldHash} is 0.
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
