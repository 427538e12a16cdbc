package dev.scenelink.io;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

final class FileIdentityTest {
  @Test
  void linksAndDotsLeadToOneFileBeforeAndAfterItExists() throws IOException {
    try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
      Files.createDirectories(disk.getPath("/game/levels"));
      Files.createSymbolicLink(disk.getPath("/linked"), disk.getPath("/game/levels"));
      Files.createSymbolicLink(disk.getPath("/alias"), disk.getPath("/game/levels/hub"));
      FileIdentity hub = of(disk, "/game/levels/hub");

      assertThat(of(disk, "/linked/hub")).isEqualTo(hub);
      assertThat(of(disk, "/linked/../levels/hub")).isEqualTo(hub);
      assertThat(of(disk, "/alias")).isEqualTo(hub);
      assertThat(of(disk, "/linked/Hub")).isNotEqualTo(hub);
      Files.createFile(disk.getPath("/game/levels/hub"));
      assertThat(of(disk, "/alias")).isEqualTo(hub);
    }
  }

  @Test
  void letterCaseCountsOnlyWhereTheFileSystemHeedsIt() throws IOException {
    try (FileSystem disk = Jimfs.newFileSystem(Configuration.osX())) {
      Files.createDirectories(disk.getPath("/game"));
      FileIdentity hub = of(disk, "/game/new/hub");

      assertThat(of(disk, "/Game/NEW/Hub")).isEqualTo(hub);
      assertThat(of(disk, "/game/new/cave")).isNotEqualTo(hub);
    }
  }

  private static FileIdentity of(FileSystem disk, String path) {
    return FileIdentity.of(disk.getPath(path));
  }
}
