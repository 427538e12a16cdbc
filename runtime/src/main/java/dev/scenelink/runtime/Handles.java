package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Names any row of any registered table by one int. Handles are lent a page at a time, so the
 * tables that lead back from a handle stay small enough to be in the cache.
 */
final class Handles {
  static final int NONE = 0;

  private static final int PAGE_BITS = 8;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  private @Nullable Table[] tables = new Table[16];
  private int[] firstRows = new int[16];
  private final IntList freePages = new IntList();

  /** Page 0 is never lent, as it has the handle {@link #NONE}. */
  private int pageCount = 1;

  /** Gives a handle to each row of the table that has none. */
  void cover(Table table) {
    int had = table.pages.length;
    int needed = (table.size() + IN_PAGE) >>> PAGE_BITS;
    if (needed > had) {
      table.pages = Arrays.copyOf(table.pages, needed);
      for (int i = had; i < needed; i++) {
        int page = newPage();
        tables[page] = table;
        firstRows[page] = i << PAGE_BITS;
        table.pages[i] = page;
      }
    }
  }

  void release(Table table) {
    for (int page : table.pages) {
      tables[page] = null;
      freePages.add(page);
    }
    table.pages = new int[0];
  }

  static int of(Table table, int row) {
    return (table.pages[row >>> PAGE_BITS] << PAGE_BITS) | (row & IN_PAGE);
  }

  Table table(int handle) {
    return requireNonNull(tables[handle >>> PAGE_BITS]);
  }

  int row(int handle) {
    return firstRows[handle >>> PAGE_BITS] + (handle & IN_PAGE);
  }

  private int newPage() {
    if (!freePages.isEmpty()) {
      return freePages.pop();
    }
    if (pageCount == tables.length) {
      tables = Arrays.copyOf(tables, pageCount * 2);
      firstRows = Arrays.copyOf(firstRows, pageCount * 2);
    }
    return pageCount++;
  }
}
