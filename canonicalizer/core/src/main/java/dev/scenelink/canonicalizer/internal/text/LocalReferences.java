package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.Arrays;
import java.util.BitSet;

/** The local references of a file in input order, null and dangling ones included. */
public final class LocalReferences {
  // What a reference says about the structure of the file.
  public static final byte PLAIN = 0;
  public static final byte GAME_OBJECT = 1;
  public static final byte PARENT = 2;
  public static final byte INSTANCE = 3;
  public static final byte ADDED_OBJECT = 4;
  public static final byte CHILD = 5;
  public static final byte ROOT = 6;
  public static final byte COMPONENT = 7;

  /** The target of {@code {fileID: 0}}. */
  public static final int NULL = -1;

  /** The target of a number that no document has. */
  public static final int DANGLING = -2;

  private final byte[] text;
  public int count;

  /** Where each reference's number starts and ends. */
  public int[] start = new int[32];

  public int[] end = new int[32];
  public long[] number = new long[32];
  public byte[] role = new byte[32];

  /** The document that each reference leads to. Negative if there is none. */
  public int[] target = {};

  /** The references that a built-in scene spells as a mapping without braces. */
  public final BitSet withoutBraces = new BitSet();

  LocalReferences(byte[] text) {
    this.text = text;
  }

  public void add(int numberStart, int numberEnd, byte itsRole) {
    if (count == start.length) {
      int capacity = Ints.nextCapacity(count, numberStart, text.length);
      start = Arrays.copyOf(start, capacity);
      end = Arrays.copyOf(end, capacity);
      number = Arrays.copyOf(number, capacity);
      role = Arrays.copyOf(role, capacity);
    }
    start[count] = numberStart;
    end[count] = numberEnd;
    boolean zero = numberEnd - numberStart == 1 && text[numberStart] == '0';
    int digits = text[numberStart] == '+' ? numberStart + 1 : numberStart;
    number[count] = zero ? 0 : Decimal.parse(text, digits, numberEnd);
    role[count++] = itsRole;
  }

  /** Finds every target, and refuses an ID that two documents have. */
  void resolve(ScannedDocuments documents) {
    LongIntMap byId = new LongIntMap(documents.count);
    for (int d = 0; d < documents.count; d++) {
      int earlier = byId.put(documents.id[d], d);
      if (earlier != LongIntMap.ABSENT) {
        throw documents.refusal(
            d,
            "the ID "
                + documents.id[d]
                + " is repeated from line "
                + Bytes.lineNumber(text, documents.start[earlier])
                + "; remove one of the two documents or give it another ID");
      }
    }
    target = new int[count];
    for (int r = 0; r < count; r++) {
      if (number[r] == 0) {
        target[r] = NULL;
      } else {
        int document = byId.get(number[r]);
        target[r] = document == LongIntMap.ABSENT ? DANGLING : document;
      }
    }
  }
}
