package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.table.Buckets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds members by the identity of their objects. Its chains are ints, so that adding a member
 * reads no other, and gives the collector no scattered references to track.
 */
@SuppressWarnings("ReferenceEquality") // Members have no other identity.
final class MemberTable extends Buckets {
  private static final int NEWEST = 8;

  /** The members, by slot. Slot 0 is never used, and ends a chain. */
  private @Nullable Node[] nodes = new Node[4];

  /**
   * For each slot, its member's hash and then the next slot in its bucket, or the next free one.
   */
  private int[] cells = new int[2 * nodes.length];

  private int end = 1;
  private int free;
  private int count;
  private int appended;

  MemberTable() {
    super(4);
  }

  int count() {
    return count;
  }

  /** Makes room for so many more. */
  void reserve(int more) {
    resize(end + more);
  }

  /**
   * Adds a member to a table that is being filled. It is entered with the others by the next {@link
   * #enterAppended}, in a loop so short that the processor waits for many buckets at once.
   */
  void append(Node node) {
    if (end == nodes.length) {
      resize(2 * end);
    }
    nodes[end] = node;
    cells[2 * end++] = node.hash;
    appended++;
  }

  /** The member for an object if it is one of the last few to be appended, or null. */
  @Nullable Node newest(Object object) {
    for (int slot = end - 1; slot >= end - Math.min(appended, NEWEST); slot--) {
      if (requireNonNull(nodes[slot]).object == object) {
        return nodes[slot];
      }
    }
    return null;
  }

  /**
   * Enters what has been appended, and has buckets ready for so many more. Returns a member whose
   * object another has too, or null.
   */
  @Nullable Node enterAppended(int more) {
    int first = end - appended;
    count += appended;
    appended = 0;
    boolean grows = count + more > buckets();
    if (grows) {
      clear(Integer.highestOneBit(count + more) * 2);
    }
    for (int slot = grows ? 1 : first; slot < end; slot++) {
      if (nodes[slot] != null) {
        insert(slot);
      }
    }
    for (int slot = first; slot < end; slot++) {
      for (int other = cells[2 * slot + 1]; other != 0; other = cells[2 * other + 1]) {
        if (cells[2 * other] == cells[2 * slot]
            && requireNonNull(nodes[other]).object == requireNonNull(nodes[slot]).object) {
          return nodes[slot];
        }
      }
    }
    return null;
  }

  @Nullable Node get(Object object, int hash) {
    for (int slot = head(bucketOf(hash)); slot != 0; slot = cells[2 * slot + 1]) {
      if (cells[2 * slot] == hash && requireNonNull(nodes[slot]).object == object) {
        return nodes[slot];
      }
    }
    return null;
  }

  void add(Node node) {
    int slot = free != 0 ? free : end++;
    if (slot == nodes.length) {
      resize(2 * slot);
    }
    free = free != 0 ? cells[2 * slot + 1] : 0;
    nodes[slot] = node;
    cells[2 * slot] = node.hash;
    insert(slot);
    growTo(++count);
  }

  /** Returns whether the member was here. */
  boolean remove(Node node) {
    int bucket = bucketOf(node.hash);
    int before = 0;
    for (int slot = head(bucket); slot != 0; before = slot, slot = cells[2 * slot + 1]) {
      if (nodes[slot] == node) {
        if (before == 0) {
          setHead(bucket, cells[2 * slot + 1]);
        } else {
          cells[2 * before + 1] = cells[2 * slot + 1];
        }
        nodes[slot] = null;
        cells[2 * slot + 1] = free;
        free = slot;
        count--;
        return true;
      }
    }
    return false;
  }

  /** The slot after the last that has been used. */
  int end() {
    return end;
  }

  /** The member in a slot, or null. */
  @Nullable Node at(int slot) {
    return nodes[slot];
  }

  @Override
  protected void redistribute(int chain) {
    while (chain != 0) {
      int slot = chain;
      chain = cells[2 * slot + 1];
      insert(slot);
    }
  }

  private void insert(int slot) {
    int bucket = bucketOf(cells[2 * slot]);
    cells[2 * slot + 1] = head(bucket);
    setHead(bucket, slot);
  }

  private void resize(int slots) {
    if (slots > nodes.length) {
      nodes = Arrays.copyOf(nodes, slots);
      cells = Arrays.copyOf(cells, 2 * slots);
    }
  }
}
