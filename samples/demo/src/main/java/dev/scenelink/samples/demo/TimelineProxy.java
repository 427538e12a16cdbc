package dev.scenelink.samples.demo;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import dev.scenelink.samples.timeline.TimelinePlayer;
import dev.scenelink.samples.timeline.TimelinePlayer.Editor;
import dev.scenelink.scenes.GameObject;
import org.jspecify.annotations.Nullable;

/** Links each track of a timeline player to its subject. */
@CrossSceneProxy("timeline")
public class TimelineProxy
    implements CrossSceneReferenceProxy<TimelinePlayer, Editor, String, GameObject> {
  @Override
  public Editor acquire(TimelinePlayer player) {
    return player.edit();
  }

  @Override
  public void release(Editor editor) {
    editor.close();
  }

  @Override
  public Iterable<String> targets(Editor editor) {
    return editor.tracks();
  }

  @Override
  public String route(Editor editor, String track) {
    return track;
  }

  @Override
  public @Nullable GameObject passthrough(Editor editor, String track) {
    return editor.subjectOf(track);
  }

  @Override
  public void set(Editor editor, String track, @Nullable GameObject subject) {
    editor.bind(track, subject);
  }
}
