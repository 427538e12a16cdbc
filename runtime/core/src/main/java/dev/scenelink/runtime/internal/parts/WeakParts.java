package dev.scenelink.runtime.internal.parts;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something of destroyed parts, for as long as the game still refers to them. A game may
 * destroy a million between two collections, so the table grows by one bucket at a time (linear
 * hashing) and never stalls a frame. Keys are compared by identity. Any thread may use it.
 *
 * @param <V> what is remembered
 */
public final class WeakParts<V> {
  private static final int PAGE = 1024;

  /** Forgetting a few collected parts for each new one keeps up with them. */
  private static final int FORGOTTEN_PER_PUT = 2;

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final List<@Nullable Entry[]> pages = new ArrayList<>();
  private int buckets = 1;
  private int size;

  public synchronized @Nullable V get(Object part) {
    return valueOf(find(part));
  }

  public synchronized void put(Object part, V value) {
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
    link(new Entry(part, value, collected));
    size++;
  }

  public synchronized @Nullable V remove(Object part) {
    Entry entry = find(part);
    unlink(entry);
    return valueOf(entry);
  }

  @SuppressWarnings("unchecked") // Only put makes entries.
  private @Nullable V valueOf(@Nullable Entry entry) {
    return entry == null ? null : (V) entry.value;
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
    final Object value;
    @Nullable Entry next;

    Entry(Object part, Object value, ReferenceQueue<Object> queue) {
      super(part, queue);
      this.hash = System.identityHashCode(part);
      this.value = value;
    }
  }
}
