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

  /** The buckets before {@code split} have been divided, and need one more bit than this. */
  private int mask = heads.length - 1;

  private int split;
  private int count;

  /** The bucket that {@link #take} has come to. */
  private int taken;

  int count() {
    return count;
  }

  /** Makes room in an empty table. */
  void reserve(int members) {
    if (count == 0 && members > heads.length) {
      heads = new Node[Integer.highestOneBit(members - 1) * 2];
      mask = heads.length - 1;
      split = 0;
    }
  }

  @Nullable Node get(Object object, int hash) {
    Node node = heads[bucketOf(hash)];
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
  }

  private int bucketOf(int hash) {
    int bucket = hash & mask;
    return bucket < split ? hash & (mask * 2 + 1) : bucket;
  }
}
