package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds members by the identity of their objects. The members themselves form its chains, and it
 * grows by one bucket at a time, so that no insertion pays for rehashing them all.
 */
final class MemberTable {
  private @Nullable Node[] heads = new Node[8];

  /**
   * For each bucket, the {@link #markOf marks} of the members that it has had since it was empty.
   * Members lie all over the heap, and this spares most searches for a newcomer from reading any.
   */
  private byte[] marks = new byte[heads.length];

  /** The buckets before {@code split} have been divided, and need one more bit than this. */
  private int mask = heads.length - 1;

  private int split;
  private int count;

  /** The bucket that {@link #take} has come to. */
  private int taken;

  int count() {
    return count;
  }

  /** Whether one more member would have it grow. */
  boolean isFull() {
    return count > mask + split;
  }

  /** Makes room in an empty table. */
  void reserve(int members) {
    if (count == 0 && members > heads.length) {
      heads = new Node[Integer.highestOneBit(members - 1) * 2];
      marks = new byte[heads.length];
      mask = heads.length - 1;
      split = 0;
    }
  }

  @Nullable Node get(Object object, int hash) {
    int bucket = bucketOf(hash);
    Node node = (marks[bucket] & markOf(hash)) == 0 ? null : heads[bucket];
    while (node != null && node.object != object) {
      node = node.nextInBucket;
    }
    return node;
  }

  void add(Node node) {
    insert(node);
    if (++count > mask + 1 + split) {
      divide();
    }
  }

  /** Returns whether the member was here. */
  @SuppressWarnings("ReferenceEquality") // Members have no other identity.
  boolean remove(Node node) {
    int bucket = bucketOf(node.hash);
    Node before = null;
    for (Node each = heads[bucket]; each != null; before = each, each = each.nextInBucket) {
      if (each == node) {
        if (before == null) {
          heads[bucket] = node.nextInBucket;
        } else {
          before.nextInBucket = node.nextInBucket;
        }
        node.nextInBucket = null;
        count--;
        return true;
      }
    }
    return false;
  }

  /** Removes any member from a table that has one. */
  Node take() {
    while (heads[taken] == null) {
      taken = (taken + 1) % heads.length;
    }
    Node node = requireNonNull(heads[taken]);
    remove(node);
    return node;
  }

  private void divide() {
    if (heads.length == mask + 1) {
      heads = Arrays.copyOf(heads, heads.length * 2);
      marks = Arrays.copyOf(marks, heads.length);
    }
    Node chain = heads[split];
    heads[split] = null;
    if (split++ == mask) {
      mask = mask * 2 + 1;
      split = 0;
    }
    while (chain != null) {
      Node next = chain.nextInBucket;
      insert(chain);
      chain = next;
    }
  }

  private void insert(Node node) {
    int bucket = bucketOf(node.hash);
    node.nextInBucket = heads[bucket];
    heads[bucket] = node;
    marks[bucket] = (byte) ((node.nextInBucket == null ? 0 : marks[bucket]) | markOf(node.hash));
  }

  /** One of eight bits, from other digits of the hash than those that choose a bucket. */
  private static int markOf(int hash) {
    return 1 << ((hash * 0x9E3779B9) >>> 29);
  }

  private int bucketOf(int hash) {
    int bucket = hash & mask;
    return bucket < split ? hash & (mask * 2 + 1) : bucket;
  }
}
