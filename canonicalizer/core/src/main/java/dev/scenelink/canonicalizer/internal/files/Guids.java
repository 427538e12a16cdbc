package dev.scenelink.canonicalizer.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds GUIDs in text without parsing it, so it works on a file of any size and in any state. A
 * GUID counts if it follows the key {@code guid} as YAML, JSON or a URL writes it, or if it is part
 * of a {@code GlobalObjectId}. All results are in lower case.
 */
public final class Guids {
  private static final int CHUNK = 1 << 15;

  /** Chunks overlap by more than the longest text that the patterns here can match. */
  private static final int OVERLAP = 512;

  private static final String KEY = "guid";
  private static final String GLOBAL_ID = "GlobalObjectId_V1-";
  private static final Pattern MENTION =
      Pattern.compile("(?:guid[\\\\\"':=\\s]{1,100}|" + GLOBAL_ID + "\\d-)(\\p{XDigit}{32})");

  /** What stands before a GUID that comes with the number of an object, and not of a whole file. */
  private static final Pattern OBJECT_BEFORE =
      Pattern.compile(
          "(?:fileID\\W{1,20}(?!0\\D|100100000\\D)\\d{1,20}\\W{1,100}(?:amp;)?guid\\W{1,100}|"
              + GLOBAL_ID
              + "\\d-)\\z");

  private static final Pattern GLOBAL_OBJECT =
      Pattern.compile(GLOBAL_ID + "\\d-(\\p{XDigit}{32})-(\\d{1,20})-(\\d{1,20})");

  private Guids() {}

  /**
   * Gives the GUID and the document of each {@code GlobalObjectId}: an object's, or its instance's.
   */
  public static void forEachGlobalId(Path file, ObjLongConsumer<String> action) throws IOException {
    forEachChunk(
        file,
        text -> {
          Matcher id = GLOBAL_OBJECT.matcher(text);
          for (int p = text.indexOf(GLOBAL_ID); p >= 0; p = text.indexOf(GLOBAL_ID, p + 1)) {
            if (id.region(p, text.length()).lookingAt()) {
              // The numbers are written without a sign.
              long document = new BigInteger(id.group(id.group(3).equals("0") ? 2 : 3)).longValue();
              action.accept(id.group(1).toLowerCase(Locale.ROOT), document);
            }
          }
        });
  }

  /** Returns the GUIDs that a file mentions. The first in a {@code .meta} file is its own. */
  public static Set<String> mentionedIn(Path file) throws IOException {
    Set<String> guids = new LinkedHashSet<>();
    forEachChunk(file, text -> forEachMention(text, (guid, offset) -> guids.add(guid)));
    return guids;
  }

  /** Returns the GUIDs that a file mentions together with the number of an object. */
  public static Set<String> withAnObjectIn(Path file) throws IOException {
    Set<String> guids = new TreeSet<>();
    forEachChunk(file, text -> addThoseWithAnObject(text, offset -> false, guids));
    return guids;
  }

  /** Does as {@link #withAnObjectIn(Path)}, but for the GUIDs that start at some offsets. */
  public static Set<String> withAnObjectIn(byte[] text, IntPredicate skipped) {
    Set<String> guids = new TreeSet<>();
    addThoseWithAnObject(new String(text, ISO_8859_1), skipped, guids);
    return guids;
  }

  private static void addThoseWithAnObject(String text, IntPredicate skipped, Set<String> guids) {
    Matcher before = OBJECT_BEFORE.matcher(text);
    forEachMention(
        text,
        (guid, offset) -> {
          if (!skipped.test(offset) && before.region(Math.max(0, offset - 300), offset).find()) {
            guids.add(guid);
          }
        });
  }

  private static void forEachMention(String text, ObjIntConsumer<String> action) {
    Matcher mention = MENTION.matcher(text);
    for (String start : List.of(KEY, GLOBAL_ID)) {
      for (int p = text.indexOf(start); p >= 0; p = text.indexOf(start, p + 1)) {
        if (mention.region(p, text.length()).lookingAt()) {
          action.accept(mention.group(1).toLowerCase(Locale.ROOT), mention.start(1));
        }
      }
    }
  }

  private static void forEachChunk(Path file, Consumer<String> action) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String overlap = "";
      for (byte[] chunk = in.readNBytes(CHUNK); chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
        // Without its zeros, UTF-16 reads as ASCII.
        String text = overlap + new String(chunk, ISO_8859_1).replace("\0", "");
        action.accept(text);
        overlap = text.substring(Math.max(0, text.length() - OVERLAP));
      }
    }
  }
}
