package dev.scenelink.scenes.internal.yaml;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * The items of a long list. Each run of plain scalars is held as one string, so that a tile map or
 * a height field takes about as much heap as its text. Iterate over it, since {@link #get} unpacks
 * a whole run.
 */
public final class ItemList extends AbstractList<Node> {
  private static final int RUN = 256;
  private static final int FEWEST_TO_PACK = 16;

  /** A run of {@link #RUN} items, or fewer at the end of the list. */
  private interface Run {
    List<Node> items();
  }

  private record Unpacked(List<Node> items) implements Run {}

  /** A comma ends each scalar, and a line feed stands for each line that passes before the next. */
  private record Packed(String text, int firstLine) implements Run {
    @Override
    public List<Node> items() {
      List<Node> items = new ArrayList<>();
      int line = firstLine;
      for (int start = 0; start < text.length(); ) {
        for (; text.charAt(start) == '\n'; start++) {
          line++;
        }
        int end = text.indexOf(',', start);
        items.add(new Node.Scalar(text.substring(start, end), Node.Quotes.NONE, line));
        start = end + 1;
      }
      return items;
    }
  }

  /** Collects the items of one list. */
  public static final class Builder {
    private final List<Run> runs = new ArrayList<>();
    private List<Node> last = new ArrayList<>();
    private boolean allScalars = true;

    public void add(Node item) {
      allScalars &= item instanceof Node.Scalar;
      last.add(item);
      if (last.size() == RUN) {
        runs.add(pack(last));
        last = new ArrayList<>(RUN);
      }
    }

    public boolean isEmpty() {
      return runs.isEmpty() && last.isEmpty();
    }

    public boolean allScalars() {
      return allScalars;
    }

    /** The list. Call this once. */
    public List<Node> build() {
      if (runs.isEmpty() && last.size() < FEWEST_TO_PACK) {
        return last;
      }
      int size = runs.size() * RUN + last.size();
      if (!last.isEmpty()) {
        runs.add(pack(last));
      }
      return new ItemList(runs, size);
    }
  }

  private final List<Run> runs;
  private final int size;

  private ItemList(List<Run> runs, int size) {
    this.runs = runs;
    this.size = size;
  }

  private static Run pack(List<Node> items) {
    StringBuilder text = new StringBuilder();
    int line = items.get(0).line();
    for (Node item : items) {
      if (!(item instanceof Node.Scalar scalar)
          || scalar.quotes() != Node.Quotes.NONE
          || scalar.text().indexOf(',') >= 0
          || scalar.text().indexOf('\n') >= 0
          || scalar.line() < line) {
        return new Unpacked(items);
      }
      for (; line < scalar.line(); line++) {
        text.append('\n');
      }
      text.append(scalar.text()).append(',');
    }
    return new Packed(text.toString(), items.get(0).line());
  }

  /** Whether a list is known to hold nothing but scalars, without unpacking it. */
  static boolean isAllPacked(List<Node> items) {
    return items instanceof ItemList list && list.runs.stream().allMatch(Packed.class::isInstance);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Node get(int index) {
    return runs.get(index / RUN).items().get(index % RUN);
  }

  @Override
  public Iterator<Node> iterator() {
    return new Iterator<>() {
      private final Iterator<Run> rest = runs.iterator();
      private Iterator<Node> run = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        return run.hasNext() || rest.hasNext();
      }

      @Override
      public Node next() {
        if (!run.hasNext()) {
          run = rest.next().items().iterator();
        }
        return run.next();
      }
    };
  }
}
