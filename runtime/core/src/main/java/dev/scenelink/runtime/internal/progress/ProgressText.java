package dev.scenelink.runtime.internal.progress;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.text.RecordText;
import dev.scenelink.runtime.internal.text.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The progress as text: lines of {@link Words}, in a repeatable order. After the line {@code
 * scenelink-progress1}, each scene has a line {@code scene <name>} and then any of these.
 *
 * <pre>{@code
 * gone <id> <name>
 * given <id>
 * came <id> <name> <scene>,<id in its file> [<instance's name> <its scenes>...]
 * moved <scene>,<id> <scene>,<id>
 * holder <id> <name>
 * field <name> [<key>,<scene>,<id>]...
 * }</pre>
 *
 * <p>A field belongs to the holder before it. A name stands in quotes, so that it may be empty. The
 * last line is {@code end} and the CRC-32 of the others, each with one line feed after it.
 */
public final class ProgressText {
  private static final String FORMAT = "scenelink-progress";

  private final Map<String, SceneProgress> scenes = new HashMap<>();
  private @Nullable SceneProgress scene;
  private SceneProgress.@Nullable Holder holder;

  private ProgressText() {}

  public static String write(Map<String, SceneProgress> scenes) {
    StringBuilder text = new StringBuilder(FORMAT).append("1\n");
    for (Map.Entry<String, SceneProgress> scene : new TreeMap<>(scenes).entrySet()) {
      text.append("scene ").append(quote(scene.getKey())).append('\n');
      write(scene.getValue(), text);
    }
    return text + endOf(text) + '\n';
  }

  /** Throws a {@link LinkException} that names the cause if the text is damaged or newer. */
  public static Map<String, SceneProgress> read(String text) {
    String[] lines = (text.startsWith("\uFEFF") ? text.substring(1) : text).split("\r\n|\r|\n", -1);
    ProgressText reader = new ProgressText();
    StringBuilder clean = new StringBuilder();
    String end = null;
    for (int i = 0; i < lines.length; i++) {
      String line = lines[i].trim();
      if (line.isEmpty()) {
        continue;
      }
      try {
        if (end != null) {
          throw new IllegalArgumentException("Nothing may follow the end.");
        }
        if (clean.length() == 0) {
          if (!Words.isHeader(line, FORMAT, "The progress")) {
            throw new IllegalArgumentException("It must start with " + FORMAT + "1.");
          }
        } else if (line.startsWith("end ")) {
          end = line;
          continue;
        } else {
          reader.readLine(line.split(" ", -1));
        }
      } catch (IllegalArgumentException e) {
        throw damaged(" in line " + (i + 1) + ". " + e.getMessage());
      }
      clean.append(line).append('\n');
    }
    if (end == null) {
      throw damaged(clean.length() == 0 ? ". It is empty." : ". It has been cut short.");
    }
    if (!end.equals(endOf(clean))) {
      throw damaged(". It does not match the checksum in its last line, so it has been altered.");
    }
    return reader.scenes;
  }

  private static void write(SceneProgress scene, StringBuilder text) {
    for (Map.Entry<LinkId, String> gone : scene.gone.entrySet()) {
      text.append("gone ")
          .append(gone.getKey())
          .append(' ')
          .append(quote(gone.getValue()))
          .append('\n');
    }
    for (LinkId id : scene.given) {
      text.append("given ").append(id).append('\n');
    }
    for (Map.Entry<LinkId, SceneProgress.Origin> came : scene.arrived.entrySet()) {
      SceneProgress.Origin origin = came.getValue();
      text.append("came ").append(came.getKey()).append(' ').append(quote(origin.name));
      text.append(' ').append(RecordText.write(LinkAddress.of(origin.scene.id, origin.savedId)));
      SceneInstance instance = origin.scene.instance;
      if (instance != null) {
        text.append(' ').append(quote(requireNonNull(instance.name())));
        for (String id : instance.sceneIds()) {
          text.append(' ').append(quote(id));
        }
      }
      text.append('\n');
    }
    for (ForwardingNote note : scene.notes) {
      text.append("moved ")
          .append(RecordText.write(note.from()))
          .append(' ')
          .append(RecordText.write(note.to()))
          .append('\n');
    }
    for (Map.Entry<LinkId, SceneProgress.Holder> holder : scene.holders.entrySet()) {
      text.append("holder ")
          .append(holder.getKey())
          .append(' ')
          .append(quote(holder.getValue().name))
          .append('\n');
      for (Map.Entry<String, List<SavedLink>> field : holder.getValue().fields.entrySet()) {
        text.append("field ").append(quote(field.getKey()));
        for (SavedLink link : field.getValue()) {
          text.append(' ').append(RecordText.write(link));
        }
        text.append('\n');
      }
    }
  }

  private void readLine(String[] words) {
    if (words[0].equals("scene")) {
      scene = new SceneProgress();
      holder = null;
      scenes.put(unquote(word(words, 1)), scene);
      return;
    }
    if (scene == null) {
      throw new IllegalArgumentException("A scene must be named first.");
    }
    switch (words[0]) {
      case "gone":
        scene.gone.put(LinkId.parse(word(words, 1)), unquote(word(words, 2)));
        break;
      case "given":
        scene.given.add(LinkId.parse(word(words, 1)));
        break;
      case "came":
        scene.arrived.put(LinkId.parse(word(words, 1)), readOrigin(words));
        break;
      case "moved":
        scene.notes.add(
            new ForwardingNote(
                RecordText.readAddress(word(words, 1)), RecordText.readAddress(word(words, 2))));
        break;
      case "holder":
        holder = new SceneProgress.Holder(unquote(word(words, 2)));
        scene.holders.put(LinkId.parse(words[1]), holder);
        break;
      case "field":
        readField(words);
        break;
      default:
        throw new IllegalArgumentException("No line starts with \"" + words[0] + "\".");
    }
  }

  private static SceneProgress.Origin readOrigin(String[] words) {
    LinkAddress source = RecordText.readAddress(word(words, 3));
    List<String> group = new ArrayList<>();
    for (int i = 5; i < words.length; i++) {
      group.add(unquote(words[i]));
    }
    SceneInstance instance = words.length > 4 ? new SceneInstance(unquote(words[4]), group) : null;
    return new SceneProgress.Origin(
        new SceneKey(source.scene(), instance), source.id(), unquote(words[2]));
  }

  private void readField(String[] words) {
    if (holder == null) {
      throw new IllegalArgumentException("A holder must be named first.");
    }
    List<SavedLink> links = new ArrayList<>();
    for (int i = 2; i < words.length; i++) {
      links.add(RecordText.readLink(words[i]));
    }
    holder.fields.put(unquote(word(words, 1)), links);
  }

  private static String word(String[] words, int index) {
    if (index >= words.length) {
      throw new IllegalArgumentException("The line ends too soon.");
    }
    return words[index];
  }

  private static String quote(String name) {
    return '"' + Words.escape(name) + '"';
  }

  private static String unquote(String word) {
    if (word.length() < 2 || !word.startsWith("\"") || !word.endsWith("\"")) {
      throw new IllegalArgumentException(word + " is not a name in quotes.");
    }
    return Words.unescape(word.substring(1, word.length() - 1));
  }

  private static String endOf(CharSequence lines) {
    CRC32 checksum = new CRC32();
    checksum.update(lines.toString().getBytes(StandardCharsets.UTF_8));
    return "end " + Long.toHexString(checksum.getValue());
  }

  private static LinkException damaged(String how) {
    return new LinkException(
        "The progress is damaged" + how + " None of it was loaded. Load another save.");
  }
}
