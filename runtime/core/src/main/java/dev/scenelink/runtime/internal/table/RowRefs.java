package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.place.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Names any row of any registered table by one positive int, its <em>ref</em>. Refs are lent a page
 * at a time, which keeps small the arrays that lead back from a ref to its row. Odd pages go to
 * targets and even ones to links, so a ref tells which of the two it names.
 */
public final class RowRefs {
  public static final int NONE = 0;

  private static final int PAGE_BITS = 8;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  private @Nullable Table[] tables = new Table[16];

  /** What to add to a ref of each page to get its row. */
  private int[] offsets = new int[16];

  private final IntList[] freePages = {new IntList(), new IntList()};

  /** Page 0 is never lent, as it has the ref {@link #NONE}. */
  private final int[] unusedPages = {2, 1};

  /** Gives a ref to each row of the table that has none. */
  public void cover(Table table) {
    int had = table.pages.length;
    int needed = (table.size() + IN_PAGE) >>> PAGE_BITS;
    if (needed > had) {
      table.pages = Arrays.copyOf(table.pages, needed);
      for (int i = had; i < needed; i++) {
        int page = newPage(table instanceof TargetTable ? 1 : 0);
        tables[page] = table;
        offsets[page] = (i - page) << PAGE_BITS;
        table.pages[i] = page;
      }
    }
  }

  public void release(Table table) {
    for (int page : table.pages) {
      tables[page] = null;
      freePages[page & 1].add(page);
    }
    table.pages = new int[0];
  }

  public static int of(Table table, int row) {
    return (table.pages[row >>> PAGE_BITS] << PAGE_BITS) | (row & IN_PAGE);
  }

  public static boolean isTarget(int ref) {
    return (ref & (1 << PAGE_BITS)) != 0;
  }

  public Table table(int ref) {
    return requireNonNull(tables[ref >>> PAGE_BITS]);
  }

  public LinkTable linkTable(int ref) {
    return (LinkTable) table(ref);
  }

  public TargetTable targetTable(int ref) {
    return (TargetTable) table(ref);
  }

  public Object object(int ref) {
    return table(ref).object(row(ref));
  }

  public int row(int ref) {
    return ref + offsets[ref >>> PAGE_BITS];
  }

  private int newPage(int parity) {
    if (!freePages[parity].isEmpty()) {
      return freePages[parity].pop();
    }
    int page = unusedPages[parity];
    unusedPages[parity] += 2;
    if (page >= tables.length) {
      tables = Arrays.copyOf(tables, tables.length * 2);
      offsets = Arrays.copyOf(offsets, tables.length);
    }
    return page;
  }
}
