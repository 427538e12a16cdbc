package dev.scenelink.runtime.internal.progress;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.text.Marks;
import dev.scenelink.runtime.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes version 2 of the progress, which {@link ProgressReader} specifies. */
public final class ProgressWriter {
  private static final int LONGEST_KEY = 22;

  private final StringBuilder text = new StringBuilder(ProgressReader.FORMAT).append("2\n");
  private final Map<String, Integer> names = new HashMap<>();

  private ProgressWriter() {}

  /** Equal progress gives equal text. */
  public static String write(Progress progress) {
    ProgressWriter writer = new ProgressWriter();
    List<SceneProgress> scenes = new ArrayList<>(progress.scenes());
    Collections.sort(scenes, (a, b) -> a.key.name.compareTo(b.key.name));
    for (SceneInstance instance : progress.instances.values()) {
      writer.text.append("instance");
      writer.writeInstance(instance);
      writer.text.append('\n');
    }
    for (SceneProgress scene : scenes) {
      writer.write(scene, progress);
    }
    String lines = writer.text.toString();
    if (lines.length() > ProgressReader.MOST_CHARACTERS) {
      throw new LinkException(
          "The progress was not saved, since it has more than "
              + ProgressReader.MOST_CHARACTERS
              + " characters. Keep large values in your own model, and not in @Saved fields.");
    }
    return lines + ProgressReader.endOf(lines) + '\n';
  }

  private void writeInstance(SceneInstance instance) {
    word(requireNonNull(instance.name()));
    for (String id : instance.sceneIds()) {
      word(id);
    }
  }

  private void write(SceneProgress scene, Progress progress) {
    List<Entry> entries = new ArrayList<>(scene.entries.size());
    for (Entry entry : scene.entries.values()) {
      if (!entry.fleeting && (entry.pinned || !entry.isBlank())) {
        entries.add(entry);
      }
    }
    if (entries.isEmpty()) {
      return;
    }
    Collections.sort(entries, (a, b) -> a.id.compareTo(b.id));
    text.append("scene");
    word(scene.key.id);
    text.append(' ').append(scene.highestNumber);
    SceneInstance instance = scene.key.instance;
    if (instance != null && progress.instances.containsKey(instance.name())) {
      word(requireNonNull(instance.name()));
    } else if (instance != null) {
      writeInstance(instance);
    }
    text.append('\n');
    for (Entry entry : entries) {
      write(entry);
    }
  }

  private void write(Entry entry) {
    String key = entry.key == null ? null : Words.escape(entry.key);
    if (key != null && key.length() <= LONGEST_KEY && key.indexOf(':') < 0 && !entry.doubtful) {
      text.append('=').append(key);
    } else {
      Digits.append(text.append('#'), entry.id);
    }
    if (entry.marks != Marks.NONE) {
      Digits.append(text.append(':'), entry.marks);
    }
    text.append(entry.dead ? " !" : "").append(entry.disabled ? " -" : "");
    text.append(entry.doubtful ? " ?" : "");
    optional('\'', entry.oldName);
    // An instance with no name does not outlast the run, and the object is then back at home.
    optional(
        '@',
        entry.at == null || new SceneKey(entry.at, null).isLasting()
            ? entry.at
            : entry.home.key.name);
    for (LinkId id : entry.otherIds) {
      Digits.append(text.append(" &"), id);
    }
    optional('+', entry.recipe);
    optional('~', entry.note);
    for (int i = 0; i < entry.values.length; i += 2) {
      name(text.append(' '), entry.values[i]).append('=').append(entry.values[i + 1]);
    }
    if (entry.links != null) {
      for (Map.Entry<String, List<SavedLink>> field : entry.links.entrySet()) {
        name(text.append(" >"), field.getKey());
        write(field.getValue());
      }
    }
    text.append('\n');
  }

  private void write(List<SavedLink> links) {
    for (SavedLink link : links) {
      if (LinkAddress.of(link.scene(), link.target()).canBeSaved()) {
        text.append(',').append(link.slot() < 0 ? "" : Integer.toString(link.slot())).append(',');
        Digits.append(name(text, link.scene()).append(','), link.target());
      }
    }
  }

  private void optional(char sign, @Nullable String value) {
    if (value != null) {
      text.append(' ').append(sign).append(Words.escape(value));
    }
  }

  private void word(String value) {
    text.append(" '").append(Words.escape(value));
  }

  private StringBuilder name(StringBuilder to, String name) {
    Integer number = names.get(name);
    if (number != null) {
      return to.append(number.intValue());
    }
    names.put(name, names.size());
    return to.append('$').append(Words.escape(name).replace("=", "%003d"));
  }
}
