package dev.scenelink.saves.kryo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.InputChunked;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.CipherInputStream;

/**
 * Tells a save of version 1 from any other. It has no signature, but its first object starts either
 * with a mark or with a 0, and a mark comes somewhere after that.
 */
final class Version1 {
  /** A mark's key and version. The length of a chunk or a string may come between any two bytes. */
  private static final String BYTES = String.join(".{0,3}?", "sceneLin\u00eb\0v".split(""));

  private static final Pattern MARK =
      Pattern.compile("(?s)(" + BYTES + ".{0,3}?[1\\xb1])|" + Header.SIGNATURE);

  /** Longer than any match. */
  private static final int OVERLAP = 64;

  private Version1() {}

  /** Looks ahead from the start of the first of the game's objects, and leaves all unread. */
  static boolean wrote(Input input) {
    int first = Header.peek(input);
    int start = input.position();
    int buffered = input.limit() - start;
    int wanted = first == 0 ? Integer.MAX_VALUE : OVERLAP;
    StringBuilder ahead =
        new StringBuilder(new String(input.readBytes(Math.min(buffered, wanted)), ISO_8859_1));
    input.setPosition(start);

    Matcher mark = MARK.matcher(ahead);
    boolean found = mark.find();
    InputStream stream = input instanceof InputChunked ? null : input.getInputStream();
    try {
      byte[] chunk = new byte[4096];
      while (!found && ahead.length() < wanted && stream != null && mayHaveMore(stream)) {
        int count = stream.read(chunk);
        if (count < 0) {
          break;
        }
        int from = Math.max(0, ahead.length() - OVERLAP);
        ahead.append(new String(chunk, 0, count, ISO_8859_1));
        found = mark.find(from);
      }
      if (stream != null && ahead.length() > buffered) {
        putBack(input, stream, ahead.substring(buffered).getBytes(ISO_8859_1));
      }
    } catch (IOException e) {
      throw new KryoException(e);
    }
    return found && mark.start(1) >= 0 && (first == 0 || mark.start() == 1);
  }

  /** A socket must not be waited for. A cipher owns up only to what it has deciphered. */
  private static boolean mayHaveMore(InputStream stream) throws IOException {
    return stream instanceof CipherInputStream || stream.available() > 0;
  }

  private static void putBack(Input input, InputStream stream, byte[] bytes) throws IOException {
    PushbackInputStream whole = new PushbackInputStream(stream, bytes.length);
    whole.unread(bytes);
    int position = input.position();
    int limit = input.limit();
    long total = input.total();
    input.setInputStream(whole);
    input.setLimit(limit);
    input.setPosition(position);
    input.setTotal(total - position);
  }
}
