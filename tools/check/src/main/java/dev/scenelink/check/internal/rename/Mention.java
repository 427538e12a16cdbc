package dev.scenelink.check.internal.rename;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link of a level.
 *
 * @param file that of the level which has the link
 * @param owner what has it, as a {@link Document} calls that
 * @param holder the name of the object that has it, or nothing
 * @param target the file that it leads to, or null if there is none
 */
record Mention(String file, String owner, String holder, Reference link, @Nullable String target) {
  static List<Mention> allIn(LevelProject project, LevelContent level) {
    List<Mention> all = new ArrayList<>();
    String file = level.info().file();
    add(project, file, Document.MAP, "", level.root().references(), all);
    for (int i = 0; i < level.layers().size(); i++) {
      add(project, file, Document.layer(i), "", level.layers().get(i).references(), all);
    }
    for (int i = 0; i < level.objects().size(); i++) {
      String name = level.objects().get(i).name();
      add(project, file, Document.object(i), name, level.objects().get(i).references(), all);
    }
    return all;
  }

  private static void add(
      LevelProject project,
      String file,
      String owner,
      String holder,
      List<LevelReference> links,
      List<Mention> all) {
    for (LevelReference link : links) {
      all.add(new Mention(file, owner, holder, (Reference) link, fileOf(project, link)));
    }
  }

  /** The scene of a broken link is what the designer typed, which may be another level's name. */
  private static @Nullable String fileOf(LevelProject project, LevelReference link) {
    try {
      LevelInfo level = project.find(link.scene());
      return level != null && level.id().equals(link.scene()) ? level.file() : null;
    } catch (LevelException severalHaveThatName) {
      return null;
    }
  }
}
