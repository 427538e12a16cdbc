package dev.scenelink.levels.internal.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Colours as the editors write them: {@code #RRGGBB} or {@code #AARRGGBB}. */
public final class Colors {
  private static final Pattern COLOR = Pattern.compile("#(?:\\p{XDigit}{6}|\\p{XDigit}{8})");

  private Colors() {}

  public static boolean isColor(String text) {
    return COLOR.matcher(text).matches();
  }

  /** The colour as {@code 0xAARRGGBB}, or the fallback if the text is none. */
  public static int parse(@Nullable String text, int fallback) {
    if (text == null || !isColor(text)) {
      return fallback;
    }
    int bits = (int) Long.parseLong(text.substring(1), 16);
    return text.length() == 7 ? 0xff000000 | bits : bits;
  }
}
