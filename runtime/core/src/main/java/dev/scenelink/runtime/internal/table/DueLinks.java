package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.internal.place.IntList;
import java.util.Arrays;

/**
 * The links that are about to gain or lose their targets. Following the targets meets them in
 * random order, with a cache miss for each row and holder. This hands them back in runs of
 * neighbouring rows, and allocates nothing once it has grown.
 */
public final class DueLinks {
  private final IdIndex index;

  /** A bit for each ref. A word never straddles a page, so its links are in one table. */
  private long[] words = {};

  private final IntList usedWords = new IntList();

  /** The links of the current word that have not been taken, and its first ref. */
  private long bits;

  private int firstRef;

  public DueLinks(IdIndex index) {
    this.index = index;
  }

  /**
   * Adds a link, unless it is {@link RowRefs#NONE}, with those after it in its chain. They are
   * found as it is taken, when its row has to be read anyway.
   */
  public void add(int link) {
    if (link == RowRefs.NONE) {
      return;
    }
    int word = link >>> 6;
    if (word >= words.length) {
      words = Arrays.copyOf(words, Math.max(word + 1, words.length * 2));
    }
    if (words[word] == 0) {
      usedWords.add(word);
    }
    words[word] |= 1L << link;
  }

  /**
   * Removes a link and returns it, or returns {@link RowRefs#NONE}.
   *
   * @param toFill whether it is to get its target, which must then be read too
   */
  public int take(boolean toFill) {
    if (bits == 0) {
      if (usedWords.isEmpty()) {
        return RowRefs.NONE;
      }
      int word = usedWords.pop();
      firstRef = word << 6;
      bits = words[word];
      words[word] = 0;
      index.lookahead.beforeWriting(
          index.refs.table(firstRef), index.refs.row(firstRef), bits, toFill);
    }
    int link = firstRef + Long.numberOfTrailingZeros(bits);
    bits &= bits - 1;
    add(index.refs.table(link).next(index.refs.row(link)));
    return link;
  }
}
