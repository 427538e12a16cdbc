package dev.scenelink.samples.timeline;

import dev.scenelink.scenes.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays a timeline on objects of its own choice. */
public class TimelinePlayer {
  public String timeline = "alarm";
  public List<Binding> bindings = new ArrayList<>();

  private transient int openEditors;

  /** Says what each track moves. */
  public String play() {
    if (openEditors > 0) {
      throw new IllegalStateException("Close the editor before playing.");
    }
    return Timeline.named(timeline).tracks().stream()
        .map(track -> track + " -> " + bindingOf(track).subject)
        .collect(Collectors.joining(", "));
  }

  /** The player cannot play until the editor is closed. */
  public Editor edit() {
    openEditors++;
    return new Editor();
  }

  private Binding bindingOf(String track) {
    for (Binding binding : bindings) {
      if (binding.track.equals(track)) {
        return binding;
      }
    }
    Binding binding = new Binding();
    binding.track = track;
    bindings.add(binding);
    return binding;
  }

  /** Reads and changes one player's bindings. */
  public final class Editor implements AutoCloseable {
    private Editor() {}

    public List<String> tracks() {
      return Timeline.named(timeline).tracks();
    }

    public @Nullable GameObject subjectOf(String track) {
      return bindingOf(track).subject;
    }

    public void bind(String track, @Nullable GameObject subject) {
      bindingOf(track).subject = subject;
    }

    @Override
    public void close() {
      openEditors--;
    }
  }
}
