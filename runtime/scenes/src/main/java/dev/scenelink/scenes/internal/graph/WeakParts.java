package dev.scenelink.scenes.internal.graph;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A set of objects that does not keep them alive. A game may destroy a million parts between two
 * collections, so the table grows by one bucket at a time (linear hashing) and never stalls a
 * frame. Objects are compared by identity. Any thread may use it.
 */
final class WeakParts {
  private static final int PAGE = 1024;

  /** Forgetting a few collected parts for each new one keeps up with them. */
  private static final int FORGOTTEN_PER_PUT = 2;

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final List<@Nullable Entry[]> pages = new ArrayList<>();
  private int buckets = 1;
  private int size;

  synchronized boolean contains(Object part) {
    return find(part) != null;
  }

  synchronized void add(Object part) {
    for (int i = 0; i < FORGOTTEN_PER_PUT; i++) {
      unlink((Entry) collected.poll());
    }
    unlink(find(part));
    if (pages.size() * PAGE <= buckets) {
      pages.add(new Entry[PAGE]);
    }
    if (size >= buckets) {
      split();
    }
    link(new Entry(part, collected));
    size++;
  }

  synchronized void remove(Object part) {
    unlink(find(part));
  }

  private @Nullable Entry find(Object part) {
    int hash = System.identityHashCode(part);
    Entry entry = size == 0 ? null : first(bucketOf(hash));
    while (entry != null && (entry.hash != hash || entry.get() != part)) {
      entry = entry.next;
    }
    return entry;
  }

  /** Adds a bucket, which takes half of the entries of an earlier one. */
  private void split() {
    int earlier = buckets - Integer.highestOneBit(buckets);
    Entry entry = first(earlier);
    setFirst(earlier, null);
    buckets++;
    while (entry != null) {
      Entry next = entry.next;
      link(entry);
      entry = next;
    }
  }

  private void link(Entry entry) {
    int bucket = bucketOf(entry.hash);
    entry.next = first(bucket);
    setFirst(bucket, entry);
  }

  private void unlink(@Nullable Entry entry) {
    if (entry == null) {
      return;
    }
    int bucket = bucketOf(entry.hash);
    Entry before = null;
    for (Entry each = first(bucket); each != null; before = each, each = each.next) {
      if (each == entry) {
        if (before == null) {
          setFirst(bucket, entry.next);
        } else {
          before.next = entry.next;
        }
        size--;
        return;
      }
    }
  }

  private int bucketOf(int hash) {
    int half = Integer.highestOneBit(buckets);
    int bucket = hash & (2 * half - 1);
    return bucket < buckets ? bucket : bucket - half;
  }

  private @Nullable Entry first(int bucket) {
    return pages.get(bucket / PAGE)[bucket % PAGE];
  }

  private void setFirst(int bucket, @Nullable Entry entry) {
    pages.get(bucket / PAGE)[bucket % PAGE] = entry;
  }

  private static final class Entry extends WeakReference<Object> {
    final int hash;
    @Nullable Entry next;

    Entry(Object part, ReferenceQueue<Object> queue) {
      super(part, queue);
      this.hash = System.identityHashCode(part);
    }
  }
}
