package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a file says about one scene's objects and links, and no more, so that a whole game fits in
 * memory. A reader fills it in. Lines count from 1, and are 0 in a format that has none.
 */
public final class Outline {
  /** The kind of file that a scene came from. */
  public enum Format {
    SCENE,
    J3O,
    ARTEMIS,
    LDTK,
    TILED,
    GLTF,
    UNITY,
    /** The game makes the scene itself, so it has no file and any target may be in it. */
    MADE;

    /** Whether files store link records, which name each target by its scene and link ID. */
    public boolean hasRecords() {
      return this == SCENE || this == J3O || this == ARTEMIS;
    }
  }

  /** A rectangle in the editor's pixels, with y growing downwards. */
  public record Box(double x, double y, double width, double height) {}

  /**
   * An object.
   *
   * @param key what tells it from the others of its scene, and outlasts edits where the format can
   * @param type its class or type, or nothing
   * @param editorId the id that its editor shows beside the name, or nothing
   * @param ids what it answers to, in a format that {@linkplain Format#hasRecords has records}
   * @param box its place within the scene, if the format is flat
   */
  public record Item(
      String key,
      String name,
      String type,
      String editorId,
      int line,
      List<LinkId> ids,
      @Nullable Box box) {
    /** The object as a message names it. */
    public String describe() {
      StringJoiner details = new StringJoiner(", ", " (", ")").setEmptyValue("");
      if (!type.isEmpty() && !type.equals(name)) {
        details.add(type);
      }
      if (!editorId.isEmpty() && !name.equals("#" + editorId)) {
        details.add("id " + editorId);
      }
      return Wording.quote(name) + Wording.oneLine(details.toString());
    }
  }

  /**
   * A link as its holder stores it.
   *
   * @param scene the target's scene, as the file writes it
   * @param target the target, as the file writes it
   * @param id the target's ID, in a format that {@linkplain Format#hasRecords has records}
   */
  public record Link(
      Item holder, String field, int line, String scene, String target, @Nullable LinkId id) {
    public static Link of(Item holder, int line, SavedLink saved) {
      LinkId id = saved.target();
      return new Link(holder, saved.field(), line, saved.scene(), id.toString(), id);
    }

    /** The start of a sentence about this link. */
    public String describe() {
      return "The field " + Wording.quote(field) + " of " + holder.describe();
    }
  }

  public final Format format;
  public final Path file;

  /** The line of the scene's id. */
  public final int line;

  public final String id;

  /** What a designer calls the scene. */
  public final String name;

  public final List<Item> items = new ArrayList<>();
  public final List<Link> links = new ArrayList<>();
  public final List<ForwardingNote> notes = new ArrayList<>();

  /** The game or editor's project that the scene is part of. IDs are unique only within one. */
  public String project = "";

  /** False for a scene that was not asked for, and is here only because a link leads into it. */
  public boolean checked = true;

  /** The scene's size, and its place if it is in a {@link #world}. */
  public @Nullable Box box;

  /** The name of the plane on which an editor laid this scene out beside others. */
  public @Nullable String world;

  public Outline(Format format, Path file, int line, String id, String name) {
    this.format = format;
    this.file = file;
    this.line = line;
    this.id = id;
    this.name = name;
  }

  /** A line of this scene's file, as messages name it. */
  public String place(int at) {
    return Wording.place(file, at);
  }
}
