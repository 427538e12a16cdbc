package dev.scenelink.canonicalizer;

import java.util.Arrays;

/** The local references of a file in input order, null and dangling ones included. */
final class References {
  // What a reference says about the structure of the file.
  static final byte PLAIN = 0;
  static final byte GAME_OBJECT = 1;
  static final byte PARENT = 2;
  static final byte INSTANCE = 3;
  static final byte ADDED_OBJECT = 4;
  static final byte CHILD = 5;
  static final byte ROOT = 6;
  static final byte COMPONENT = 7;

  /** The target of {@code {fileID: 0}}. */
  static final int NULL = -1;

  /** The target of a number that no document has. */
  static final int DANGLING = -2;

  private final byte[] text;
  int count;

  /** Where each reference's number starts and ends. */
  int[] start = new int[32];

  int[] end = new int[32];
  long[] number = new long[32];
  byte[] role = new byte[32];

  /** The document that each reference leads to. Negative if there is none. */
  int[] target = {};

  References(byte[] text) {
    this.text = text;
  }

  void add(int numberStart, int numberEnd, byte itsRole) {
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
    number[count] = zero ? 0 : Decimal.parse(text, numberStart, numberEnd);
    role[count++] = itsRole;
  }

  /** Finds every target, and refuses an ID that two documents have. */
  void resolve(Documents documents) {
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
