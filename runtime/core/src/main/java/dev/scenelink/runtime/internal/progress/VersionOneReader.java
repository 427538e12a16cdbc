package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.text.RecordText;
import dev.scenelink.runtime.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of version 1, which release 1.1.0 wrote. Each scene has a line {@code scene
 * <name>} and then any of these. A name stands in quotes, and a field belongs to the holder before
 * it.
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
 * <p>It speaks of objects and parts alike, so its entries are joined once their objects are seen.
 */
final class VersionOneReader {
  private final Progress progress = new Progress();

  /** The entries about objects that have moved, by the IDs that they had in their new scenes. */
  private final Map<LinkId, Entry> arrived = new HashMap<>();

  /** The notes of targets that came to a scene, which aliases have too. */
  private final List<ForwardingNote> arrivals = new ArrayList<>();

  private @Nullable SceneKey scene;
  private @Nullable Entry holder;

  void readLine(String[] words) {
    if (words[0].equals("scene")) {
      scene = new SceneKey(unquote(word(words, 1)), null);
      holder = null;
      return;
    } else if (scene == null) {
      throw new IllegalArgumentException("A scene must be named first.");
    }
    switch (words[0]) {
      case "gone":
        Entry gone = open(scene, LinkId.parse(word(words, 1)), unquote(word(words, 2)));
        gone.dead = gone.at == null;
        break;
      case "given":
        LinkId.parse(word(words, 1)); // Its origin gives the object that ID.
        break;
      case "came":
        readArrival(scene, words);
        break;
      case "moved":
        LinkAddress to = RecordText.readAddress(word(words, 2));
        ForwardingNote note = new ForwardingNote(RecordText.readAddress(words[1]), to);
        if (to.scene().equals(scene.name) && !note.from().scene().equals(scene.name)) {
          arrivals.add(note);
        }
        break;
      case "holder":
        LinkId id = LinkId.parse(word(words, 1));
        Entry guest = arrived.get(id);
        holder =
            guest != null && scene.name.equals(guest.at)
                ? guest
                : open(scene, id, unquote(word(words, 2)));
        break;
      case "field":
        readField(words);
        break;
      default:
        throw new IllegalArgumentException(
            "No line starts with \"" + Words.excerpt(words[0]) + "\".");
    }
  }

  Progress toProgress() {
    for (ForwardingNote note : arrivals) {
      LinkAddress from = note.from();
      if (!arrived.containsKey(note.to().id())) {
        progress.move(
            open(new SceneKey(from.scene(), null), from.id(), ""),
            note.to().scene(),
            Collections.<LinkId>emptyList());
      }
    }
    // An object that entered an instance got another ID, and now keeps the one that it had.
    Map<LinkId, LinkAddress> changed = new HashMap<>();
    for (Map.Entry<LinkId, Entry> each : arrived.entrySet()) {
      Entry entry = each.getValue();
      if (!entry.id.equals(each.getKey())) {
        changed.put(each.getKey(), LinkAddress.of(entry.scene(), entry.id));
      }
    }
    for (List<SavedLink> links : progress.allLinks()) {
      for (int i = 0; i < links.size(); i++) {
        LinkAddress to = changed.get(links.get(i).target());
        if (to != null && to.scene().equals(links.get(i).scene())) {
          links.set(i, new SavedLink(links.get(i).field(), to.scene(), to.id()));
        }
      }
    }
    return progress;
  }

  private void readArrival(SceneKey host, String[] words) {
    LinkAddress source = RecordText.readAddress(word(words, 3));
    List<String> group = new ArrayList<>();
    for (int i = 5; i < words.length; i++) {
      group.add(unquote(words[i]));
    }
    SceneInstance instance = words.length > 4 ? new SceneInstance(unquote(words[4]), group) : null;
    if (instance != null && !instance.contains(source.scene())) {
      throw new IllegalArgumentException("The " + instance + " lacks " + source.scene() + ".");
    }
    SceneKey home = new SceneKey(source.scene(), instance);
    LinkId there = LinkId.parse(words[1]);
    Entry entry = open(home, home.translate(source.id()), unquote(words[2]));
    entry.dead = false;
    progress.move(
        entry,
        host.name,
        there.equals(entry.id)
            ? Collections.<LinkId>emptyList()
            : Collections.singletonList(there));
    arrived.put(there, entry);
  }

  private void readField(String[] words) {
    if (holder == null) {
      throw new IllegalArgumentException("A holder must be named first.");
    }
    List<SavedLink> links = new ArrayList<>();
    for (int i = 2; i < words.length; i++) {
      links.add(RecordText.readLink(words[i]));
    }
    holder.putLinks(Entry.nameOf("", unquote(word(words, 1))), links);
  }

  private Entry open(SceneKey home, LinkId id, String name) {
    Entry entry = progress.open(home, id);
    entry.oldName = entry.oldName == null || entry.oldName.isEmpty() ? name : entry.oldName;
    entry.home.hasOldEntries = true;
    return entry;
  }

  private static String word(String[] words, int index) {
    if (index >= words.length) {
      throw new IllegalArgumentException("The line ends too soon.");
    }
    return words[index];
  }

  private static String unquote(String word) {
    if (word.length() < 2 || !word.startsWith("\"") || !word.endsWith("\"")) {
      throw new IllegalArgumentException(Words.excerpt(word) + " is not a name in quotes.");
    }
    return Words.unescape(word.substring(1, word.length() - 1));
  }
}
