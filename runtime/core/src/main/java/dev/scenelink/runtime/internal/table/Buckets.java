package dev.scenelink.runtime.internal.table;

import java.util.Arrays;

/**
 * The heads of a hash table's chains. It grows by one bucket at a time, so that no insertion pays
 * for rehashing them all, which would drop a frame.
 */
public abstract class Buckets {
  private int[] heads;

  /**
   * The buckets before {@code split} have been divided, and are found with one more bit than this.
   */
  private int mask;

  private int split;

  /** {@code count} is a power of two. Every head starts as 0. */
  protected Buckets(int count) {
    heads = new int[count];
    mask = count - 1;
  }

  /** Starts again with so many empty buckets, a power of two. */
  protected final void clear(int count) {
    heads = new int[count];
    mask = count - 1;
    split = 0;
  }

  protected final int buckets() {
    return mask + 1 + split;
  }

  protected final int bucketOf(int hash) {
    int bucket = hash & mask;
    return bucket < split ? hash & (mask * 2 + 1) : bucket;
  }

  protected final int head(int bucket) {
    return heads[bucket];
  }

  protected final void setHead(int bucket, int head) {
    heads[bucket] = head;
  }

  /** Divides buckets until there are so many. */
  protected final void growTo(int count) {
    while (buckets() < count) {
      if (heads.length == mask + 1) {
        heads = Arrays.copyOf(heads, heads.length * 2);
      }
      int chain = heads[split];
      heads[split] = 0;
      if (split++ == mask) {
        mask = mask * 2 + 1;
        split = 0;
      }
      redistribute(chain);
    }
  }

  /** Puts each member of a chain in the bucket that its hash has now. */
  protected abstract void redistribute(int chain);
}
