package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The forwarding notes of one loaded scene, with live addresses. */
public final class SceneNotes {
  private final SceneKey scene;

  /** Where the targets that left have gone, by the ID that they had here. */
  private final Map<LinkId, Note> departures = new HashMap<>(0);

  /** Where the targets that came have been before, by the ID that they have here. */
  private final Map<LinkId, List<Note>> arrivals = new HashMap<>(0);

  /** Whether the scene's file would have had a note if a target had come from elsewhere. */
  private boolean complete = true;

  SceneNotes(SceneKey scene) {
    this.scene = scene;
  }

  /** Takes the notes of the scene's file. Null means that its engine stores none. */
  public void read(@Nullable List<ForwardingNote> stored) {
    complete = stored != null;
    for (ForwardingNote note : stored != null ? stored : Collections.<ForwardingNote>emptyList()) {
      add(scene.live(note.from()), scene.live(note.to()), true);
    }
  }

  /** Notes a move that the progress has and the scene's file lacks. */
  public void restore(LinkAddress from, LinkAddress to) {
    add(from, to, false);
  }

  private void add(LinkAddress from, LinkAddress to, boolean inFile) {
    if (from.scene().equals(scene.name)) {
      departures.put(from.id(), new Note(to, true, inFile));
    } else if (to.scene().equals(scene.name)) {
      addArrival(to.id(), new Note(from, true, inFile));
    }
  }

  /** The notes that belong in the scene's file, in a repeatable order. */
  public List<ForwardingNote> toStore() {
    List<ForwardingNote> notes = new ArrayList<>();
    for (ForwardingNote note : lasting()) {
      LinkAddress from = scene.saved(note.from());
      LinkAddress to = scene.saved(note.to());
      if (from != null && to != null) {
        notes.add(new ForwardingNote(from, to));
      }
    }
    return notes;
  }

  private List<ForwardingNote> lasting() {
    Map<String, ForwardingNote> sorted = new TreeMap<>();
    for (Map.Entry<LinkId, Note> left : departures.entrySet()) {
      Note note = left.getValue();
      if (note.lasting) {
        sort(scene.address(left.getKey()), note.address, sorted);
      }
    }
    for (Map.Entry<LinkId, List<Note>> came : arrivals.entrySet()) {
      for (Note note : came.getValue()) {
        if (note.lasting) {
          sort(note.address, scene.address(came.getKey()), sorted);
        }
      }
    }
    return new ArrayList<>(sorted.values());
  }

  /**
   * Notes that a target has moved from this scene to another.
   *
   * @param lasting whether a file may name the target's address here, so that files need the note
   */
  public void moved(LinkId id, SceneNotes there, LinkId idThere, boolean lasting) {
    List<Note> earlier = arrivals.remove(id);
    there.departures.remove(idThere);
    for (Note note : earlier != null ? earlier : Collections.<Note>emptyList()) {
      if (!note.address.scene().equals(there.scene.name)) {
        there.addArrival(idThere, note);
        lasting |= note.lasting; // That scene's note sends links here.
      }
    }
    departures.put(id, new Note(there.scene.address(idThere), lasting));
    there.addArrival(idThere, new Note(scene.address(id), lasting));
  }

  /** Notes for this run alone that the target with this ID was at another address. */
  public void arrived(LinkId id, LinkAddress from) {
    addArrival(id, new Note(from, false));
  }

  /** The addresses that the target with this ID has had before. */
  public List<LinkAddress> earlierAddresses(LinkId id) {
    List<Note> notes = arrivals.get(id);
    if (notes == null) {
      return Collections.emptyList();
    }
    List<LinkAddress> addresses = new ArrayList<>();
    for (Note note : notes) {
      addresses.add(note.address);
    }
    return Collections.unmodifiableList(addresses);
  }

  /** Whether the target with this ID had it in another scene's file. */
  public boolean cameFromAFile(LinkId id) {
    List<Note> notes = arrivals.get(id);
    for (Note note : notes != null ? notes : Collections.<Note>emptyList()) {
      if (note.lasting && note.address.id().equals(id)) {
        return true;
      }
    }
    return false;
  }

  /** Forgets where a target came from, now that it has been destroyed. */
  public void destroyed(LinkId id) {
    arrivals.remove(id);
  }

  /** Forgets where a target went, now that it has been destroyed, unless a file may need that. */
  public void destroyedElsewhere(LinkId id) {
    Note note = departures.get(id);
    if (note != null && !note.lasting) {
      departures.remove(id);
    }
  }

  /** Keeps a destroyed target's ID from being given again. */
  public void retire(LinkId id) {
    departures.put(id, new Note(scene.address(id), true));
  }

  /** Whether a target that is no longer here has had this ID. */
  public boolean hasBeenGiven(LinkId id) {
    return departures.containsKey(id);
  }

  /**
   * Where the target that had this ID has gone, or null. For a link of an instance, a file's note
   * leads to that instance's own copy.
   */
  public @Nullable LinkAddress destinationOf(LinkId id, @Nullable SceneKey holders) {
    Note note = departures.get(id);
    if (note == null || note.address.equals(scene.address(id))) {
      return null;
    }
    return note.inFile && holders != null ? holders.live(note.address) : note.address;
  }

  /** Notes that a target of this scene has been given another ID. */
  public void renumber(LinkId from, LinkId to) {
    List<Note> earlier = arrivals.remove(from);
    if (earlier != null) {
      arrivals.put(to, earlier);
    }
    departures.remove(to);
    departures.put(from, new Note(scene.address(to), false));
  }

  /** Notes that a target which has left this scene has another address now. */
  public void forward(LinkId id, LinkAddress to) {
    Note note = departures.get(id);
    if (note != null) {
      departures.put(id, new Note(to, note.lasting));
    }
  }

  /** Whether it is believable that the target with this ID was once in another scene. */
  public boolean mayHaveComeFrom(LinkId id, SceneKey other) {
    List<Note> notes = arrivals.get(id);
    for (Note note : notes != null ? notes : Collections.<Note>emptyList()) {
      if (note.address.scene().equals(other.name)) {
        return true;
      }
    }
    return !complete && !IdBits.looksCounted(scene.translate(id));
  }

  private void addArrival(LinkId id, Note note) {
    List<Note> notes = arrivals.get(id);
    if (notes == null) {
      notes = new ArrayList<>(1);
      arrivals.put(id, notes);
    }
    notes.add(note);
  }

  private static void sort(LinkAddress from, LinkAddress to, Map<String, ForwardingNote> sorted) {
    if (from.canBeSaved() && to.canBeSaved()) {
      sorted.put(from.id() + " " + from.scene(), new ForwardingNote(from, to));
    }
  }

  private static final class Note {
    final LinkAddress address;

    /** Whether it belongs in the file. */
    final boolean lasting;

    final boolean inFile;

    Note(LinkAddress address, boolean lasting) {
      this(address, lasting, false);
    }

    Note(LinkAddress address, boolean lasting, boolean inFile) {
      this.inFile = inFile;
      this.address = address;
      this.lasting = lasting;
    }
  }
}
