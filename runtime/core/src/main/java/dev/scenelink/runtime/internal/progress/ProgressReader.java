package dev.scenelink.runtime.internal.progress;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.state.SavedClass;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.text.Marks;
import dev.scenelink.runtime.internal.text.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Reads the progress. It is lines of {@link Words}. The first is {@code scenelink-progress2}, and
 * the last is {@code end} and the CRC-32 of the others, each with one line feed after it. Between
 * them:
 *
 * <pre>{@code
 * instance '<name> '<scene>...
 * scene '<id> <highest number> ['<instance's name> ['<its scenes>...]]
 * (=<key> | #<ID>)[:<marks>] <fact>...
 * }</pre>
 *
 * <p>The third is an {@link Entry} of the scene before it. IDs and marks are {@link Digits}. The
 * facts are {@code !} dead, {@code -} disabled, {@code ?} doubtful, {@code '<old name>},
 * {@code @<scene>}, {@code &<other ID>}, {@code +<recipe>}, {@code ~<note>}, {@code <name>=<value>}
 * and {@code ><name>[,<slot or nothing>,<scene's name>,<ID>]...}. A name is written out once, after
 * a {@code $}, and from then on as its number, counting from 0.
 */
public final class ProgressReader {
  static final String FORMAT = "scenelink-progress";
  static final int MOST_CHARACTERS = 1 << 28;

  private final Progress progress = new Progress();
  private final List<String> names = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private @Nullable SceneProgress scene;

  private ProgressReader() {}

  /** Throws a {@link LinkException} that names the cause if the text is damaged or newer. */
  public static Progress read(String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw damaged(". It has more than " + MOST_CHARACTERS + " characters.");
    }
    ProgressReader reader = new ProgressReader();
    VersionOneReader old = null;
    StringBuilder clean = new StringBuilder(text.length() + 1);
    String end = null;
    int number = 0;
    for (int start = text.startsWith("\uFEFF") ? 1 : 0, stop;
        start < text.length();
        start = stop + 1) {
      stop = start;
      while (stop < text.length() && text.charAt(stop) != '\n' && text.charAt(stop) != '\r') {
        stop++;
      }
      String line = text.substring(start, stop).trim();
      stop += text.startsWith("\r\n", stop) ? 1 : 0;
      number++;
      try {
        if (line.isEmpty()) {
          continue;
        } else if (end != null) {
          throw new IllegalArgumentException("Nothing may follow the end.");
        } else if (clean.length() == 0) {
          old = versionOf(line) == 1 ? new VersionOneReader() : null;
        } else if (line.startsWith("end ")) {
          end = line;
          continue;
        } else if (old != null) {
          old.readLine(line.split(" ", -1));
        } else {
          reader.readLine(line);
        }
      } catch (IllegalArgumentException e) {
        throw damaged(" in line " + number + ". " + e.getMessage());
      }
      clean.append(line).append('\n');
    }
    if (end == null) {
      throw damaged(clean.length() == 0 ? ". It is empty." : ". It has been cut short.");
    } else if (!end.equals(endOf(clean.toString()))) {
      throw damaged(". It does not match the checksum in its last line, so it has been altered.");
    }
    return old != null ? old.toProgress() : reader.progress;
  }

  private static int versionOf(String line) {
    if (!line.matches(FORMAT + "[1-9][0-9]*")) {
      throw new IllegalArgumentException("It must start with " + FORMAT + "2.");
    }
    String version = line.substring(FORMAT.length());
    if (!version.equals("1") && !version.equals("2")) {
      throw new LinkException(
          "The progress has version "
              + version
              + ", and this SceneLink reads versions 1 and 2. Upgrade SceneLink.");
    }
    return Integer.parseInt(version);
  }

  private void readLine(String line) {
    if (line.charAt(0) == '=' || line.charAt(0) == '#') {
      readEntry(line);
      return;
    }
    String[] words = line.split(" ", -1);
    if (words[0].equals("instance") && words.length > 1) {
      SceneInstance instance = readInstance(words, 1);
      progress.instances.put(requireNonNull(instance.name()), instance);
    } else if (words[0].equals("scene") && words.length > 2) {
      SceneInstance instance =
          words.length == 3
              ? null
              : words.length == 4
                  ? progress.instances.get(unquote(words[3]))
                  : readInstance(words, 3);
      if (words.length > 3 && instance == null) {
        throw new IllegalArgumentException("The instance " + words[3] + " must be named first.");
      }
      String id = unquote(words[1]);
      if (instance != null && !instance.contains(id)) {
        List<String> ids = new ArrayList<>(instance.sceneIds()); // It has been declared anew since.
        ids.add(id);
        instance = new SceneInstance(requireNonNull(instance.name()), ids);
      }
      scene = progress.of(new SceneKey(id, instance));
      scene.highestNumber = number(words[2], 0, words[2].length());
    } else {
      throw new IllegalArgumentException("No line is like \"" + Words.excerpt(line) + "\".");
    }
  }

  private static SceneInstance readInstance(String[] words, int first) {
    List<String> ids = new ArrayList<>();
    for (int i = first + 1; i < words.length; i++) {
      ids.add(unquote(words[i]));
    }
    return new SceneInstance(unquote(words[first]), ids);
  }

  private void readEntry(String line) {
    if (scene == null) {
      throw new IllegalArgumentException("A scene must be named first.");
    }
    int end = endOfWord(line, 0);
    int colon = line.lastIndexOf(':', end);
    int endOfId = colon < 0 ? end : colon;
    String key = line.charAt(0) == '=' ? Words.unescape(line.substring(1, endOfId)) : null;
    Entry entry =
        new Entry(
            scene,
            key == null
                ? Digits.readId(line, 1, endOfId)
                : scene.key.translate(LinkId.derive(scene.key.id, key)));
    entry.key = key;
    entry.marks = colon < 0 ? Marks.NONE : Digits.read(line, colon + 1, end);
    values.clear();
    while (end < line.length()) {
      int start = end + 1;
      end = endOfWord(line, start);
      readFact(entry, line, start, end);
    }
    entry.values = Entry.toArray(values);
    entry.pinned = entry.isBlank();
    scene.hasOldEntries |= entry.oldName != null;
    progress.add(entry);
  }

  private void readFact(Entry entry, String line, int start, int end) {
    switch (line.charAt(start)) {
      case '!':
        entry.dead = true;
        break;
      case '-':
        entry.disabled = true;
        break;
      case '?':
        entry.doubtful = true;
        break;
      case '\'':
        entry.oldName = Words.unescape(line.substring(start + 1, end));
        break;
      case '@':
        entry.at = Words.unescape(line.substring(start + 1, end));
        break;
      case '&':
        entry.otherIds = entry.otherIds.isEmpty() ? new ArrayList<LinkId>() : entry.otherIds;
        entry.otherIds.add(Digits.readId(line, start + 1, end));
        break;
      case '+':
        entry.recipe = Words.unescape(line.substring(start + 1, end));
        break;
      case '~':
        entry.note = Words.unescape(line.substring(start + 1, end));
        break;
      case '>':
        readLinks(entry, line.substring(start + 1, end).split(",", -1));
        break;
      default:
        readValue(line, start, end);
    }
  }

  private void readValue(String line, int start, int end) {
    int equals = line.indexOf('=', start);
    if (equals < 0 || equals >= end) {
      throw new IllegalArgumentException(
          "No fact is like \"" + Words.excerpt(line.substring(start, end)) + "\".");
    }
    String name = fieldName(line, start, equals);
    String value = line.substring(equals + 1, end);
    String damage = SavedClass.damage(value);
    if (damage != null) {
      throw new IllegalArgumentException("In " + name + ", " + damage + ".");
    }
    values.add(name);
    values.add(value);
  }

  private void readLinks(Entry entry, String[] parts) {
    if (parts.length % 3 != 1) {
      throw new IllegalArgumentException("A link must have a slot, a scene and an ID.");
    }
    String name = fieldName(parts[0], 0, parts[0].length());
    List<SavedLink> links = new ArrayList<>();
    for (int i = 1; i < parts.length; i += 3) {
      String slot = parts[i].isEmpty() ? "" : "[" + number(parts[i], 0, parts[i].length()) + "]";
      links.add(
          new SavedLink(
              Entry.fieldIn(name) + slot,
              name(parts[i + 1], 0, parts[i + 1].length()),
              Digits.readId(parts[i + 2], 0, parts[i + 2].length())));
    }
    entry.putLinks(name, links);
  }

  private String fieldName(String text, int start, int end) {
    String name = name(text, start, end);
    if (name.indexOf('.') < 0) {
      throw new IllegalArgumentException("\"" + Words.excerpt(name) + "\" names no field.");
    }
    return name;
  }

  private String name(String text, int start, int end) {
    if (text.startsWith("$", start)) {
      names.add(Words.unescape(text.substring(start + 1, end)));
      return names.get(names.size() - 1);
    }
    int number = number(text, start, end);
    if (number >= names.size()) {
      throw new IllegalArgumentException("No name has the number " + number + ".");
    }
    return names.get(number);
  }

  private static int number(String text, int start, int end) {
    long number = start == end ? -1 : 0;
    for (int i = start; i < end && number >= 0 && number <= Integer.MAX_VALUE; i++) {
      int digit = text.charAt(i) - '0';
      number = digit < 0 || digit > 9 ? -1 : number * 10 + digit;
    }
    if (number < 0 || number > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "\"" + Words.excerpt(text.substring(start, end)) + "\" is no number.");
    }
    return (int) number;
  }

  private static int endOfWord(String line, int start) {
    int space = line.indexOf(' ', start);
    return space < 0 ? line.length() : space;
  }

  private static String unquote(String word) {
    if (!word.startsWith("'")) {
      throw new IllegalArgumentException("A ' must stand before " + Words.excerpt(word) + ".");
    }
    return Words.unescape(word.substring(1));
  }

  static String endOf(String lines) {
    CRC32 checksum = new CRC32();
    checksum.update(lines.getBytes(StandardCharsets.UTF_8));
    return "end " + Long.toHexString(checksum.getValue());
  }

  private static LinkException damaged(String how) {
    return new LinkException(
        "The progress is damaged" + how + " None of it was loaded. Load another save.");
  }
}
