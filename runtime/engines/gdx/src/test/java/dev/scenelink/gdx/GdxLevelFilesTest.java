package dev.scenelink.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.levels.model.LevelFiles;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class GdxLevelFilesTest {
  /** libGDX's own jar has assets, as a game's has. */
  @ParameterizedTest
  @EnumSource(names = {"Internal", "Classpath"})
  void aFolderWithinAJarIsListed(FileType kind) throws IOException {
    LevelFiles files = new GdxLevelFiles(path -> new FileHandle(path, kind) {});

    assertThat(files.list("")).contains("com/");
    assertThat(files.list("com/badlogic/gdx/utils")).contains("lsans-15.fnt");
    assertThat(files.list("nowhere")).isEmpty();
  }
}
