package dev.scenelink.canonicalizer.internal.ids;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.Decimal;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The texts of keys and paths, known by number. Each is a few bytes of its own around one earlier
 * text, so a path of any depth costs only its last segment to store and to hash.
 *
 * <p>Hashing rests on a property of FNV-1a: XOR with a byte changes only the low 8 bits of the
 * state. So a text of n bytes turns the state s into {@code s * PRIME^n + c}, where c depends only
 * on the text and on the low 8 bits of s. Each c is worked out once and remembered.
 */
final class KeyTexts {
  /** The empty text. */
  static final int EMPTY = 0;

  private byte[] bytes;
  private int length;

  // A text is bytes[start, gap), then its inner text, then bytes[gap, the next text's start).
  private final int[] start;
  private final int[] gap;
  private final int[] inner;
  private final long[] primePower;
  private final int[] firstMemo;
  private int count = EMPTY + 1;

  // Each text has a linked list of memos. Entry 0 ends a list.
  private byte[] memoLowBits;
  private long[] memoAddend;
  private int[] nextMemo;
  private int memos = 1;

  private int[] enteredText = new int[16];
  private long[] enteredState = new long[16];

  KeyTexts(int mostTexts) {
    int capacity = mostTexts + 2;
    bytes = new byte[capacity * 12];
    start = new int[capacity];
    gap = new int[capacity];
    inner = new int[capacity];
    primePower = new long[capacity];
    primePower[EMPTY] = 1;
    firstMemo = new int[capacity];
    memoLowBits = new byte[capacity];
    memoAddend = new long[capacity];
    nextMemo = new int[capacity];
  }

  KeyTexts add(char ascii) {
    return addByte((byte) ascii);
  }

  KeyTexts add(String ascii) {
    reserve(ascii.length());
    for (int i = 0; i < ascii.length(); i++) {
      bytes[length++] = (byte) ascii.charAt(i);
    }
    return this;
  }

  KeyTexts add(long number) {
    reserve(20);
    length = Decimal.write(number, bytes, length);
    return this;
  }

  KeyTexts addByte(byte b) {
    reserve(1);
    bytes[length++] = b;
    return this;
  }

  KeyTexts addGuid(byte[] text, ExternalReference source) {
    int size = source.guidEnd() - source.guidStart();
    reserve(size);
    System.arraycopy(text, source.guidStart(), bytes, length, size);
    length += size;
    return this;
  }

  /** Adds an earlier text. A text takes at most one. */
  KeyTexts nest(int text) {
    gap[count] = length;
    inner[count] = text;
    return this;
  }

  /** Ends the text that was being added to, and returns its number. */
  int finish() {
    long power = primePower[inner[count]];
    long square = Fnv.PRIME;
    for (int n = length - start[count]; n != 0; n >>= 1, square *= square) {
      power *= (n & 1) == 0 ? 1 : square;
    }
    primePower[count] = power;
    start[count + 1] = length;
    gap[count + 1] = length;
    return count++;
  }

  long hash(int text) {
    long state = Fnv.add(Fnv.START, bytes, start[text], gap[text]);
    int depth = 0;
    for (int t = inner[text]; t != EMPTY; t = inner[t]) {
      int memo = firstMemo[t];
      while (memo != 0 && memoLowBits[memo] != (byte) state) {
        memo = nextMemo[memo];
      }
      if (memo != 0) {
        state = state * primePower[t] + memoAddend[memo];
        break;
      }
      if (depth == enteredText.length) {
        enteredText = Arrays.copyOf(enteredText, depth * 2);
        enteredState = Arrays.copyOf(enteredState, depth * 2);
      }
      enteredText[depth] = t;
      enteredState[depth++] = state;
      state = Fnv.add(state, bytes, start[t], gap[t]);
    }
    while (depth-- > 0) {
      int t = enteredText[depth];
      state = Fnv.add(state, bytes, gap[t], start[t + 1]);
      remember(t, enteredState[depth], state);
    }
    return Fnv.add(state, bytes, gap[text], start[text + 1]);
  }

  /** Compares two texts as {@link String#compareTo} does. */
  int compare(int a, int b) {
    return unify(a, b) ? 0 : spell(a).compareTo(spell(b));
  }

  String spell(int text) {
    var out = new ByteArrayOutputStream();
    Deque<Integer> open = new ArrayDeque<>();
    for (int t = text; t != EMPTY; t = inner[t]) {
      out.write(bytes, start[t], gap[t] - start[t]);
      open.push(t);
    }
    for (int t : open) {
      out.write(bytes, gap[t], start[t + 1] - gap[t]);
    }
    return out.toString(UTF_8);
  }

  /** If two texts are built alike, makes them share their parts so that the next check is short. */
  private boolean unify(int a, int b) {
    for (int x = a, y = b; x != y; x = inner[x], y = inner[y]) {
      if (gap[x] - start[x] != gap[y] - start[y]
          || !Arrays.equals(bytes, start[x], start[x + 1], bytes, start[y], start[y + 1])) {
        return false;
      }
    }
    for (int x = a, y = b; x != y; ) {
      int innerX = inner[x];
      int innerY = inner[y];
      inner[x] = inner[y] = Math.min(innerX, innerY);
      x = innerX;
      y = innerY;
    }
    return true;
  }

  private void remember(int text, long before, long after) {
    if (memos == nextMemo.length) {
      memoLowBits = Arrays.copyOf(memoLowBits, memos * 2);
      memoAddend = Arrays.copyOf(memoAddend, memos * 2);
      nextMemo = Arrays.copyOf(nextMemo, memos * 2);
    }
    memoLowBits[memos] = (byte) before;
    memoAddend[memos] = after - before * primePower[text];
    nextMemo[memos] = firstMemo[text];
    firstMemo[text] = memos++;
  }

  private void reserve(int more) {
    if (more > bytes.length - length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, bytes.length * 2));
    }
  }
}
