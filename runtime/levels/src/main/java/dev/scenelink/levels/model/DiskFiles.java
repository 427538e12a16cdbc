package dev.scenelink.levels.model;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The file system. */
final class DiskFiles implements LevelFiles {
  @Override
  public InputStream open(String path) throws IOException {
    File file = new File(path);
    if (!file.isFile()) { // Opening a pipe or a device could wait for ever.
      throw new Absent(path);
    }
    try {
      return new FileInputStream(file);
    } catch (FileNotFoundException e) { // It is there.
      throw new IOException(file.canRead() ? e.getMessage() : "permission denied", e);
    }
  }

  @Override
  public List<String> list(String folder) throws IOException {
    File parent = new File(folder.isEmpty() ? "." : folder);
    File[] files = parent.listFiles();
    List<String> names = new ArrayList<>();
    for (File file : files == null ? new File[0] : files) {
      if (!file.isDirectory()) {
        names.add(file.getName());
      } else if (!leadsBack(file, parent)) {
        names.add(file.getName() + "/");
      }
    }
    return names;
  }

  @Override
  public List<String> list(String folder, String ending) {
    File parent = new File(folder.isEmpty() ? "." : folder);
    String[] names =
        parent.list((any, name) -> name.endsWith(ending) && new File(parent, name).isFile());
    return names == null ? Collections.emptyList() : Arrays.asList(names);
  }

  /** Whether a folder is a symbolic link to one that contains it. */
  private static boolean leadsBack(File folder, File parent) throws IOException {
    File real = folder.getCanonicalFile();
    for (File above = parent.getAbsoluteFile(); above != null; above = above.getParentFile()) {
      if (!above.getName().equals(".") && real.equals(above.getCanonicalFile())) {
        return true;
      } else if (above.getName().equals("..")) {
        break;
      }
    }
    return false;
  }

  @Override
  public long stamp(String path) {
    File file = new File(path);
    long time = file.lastModified();
    return time == 0 ? 0 : time * 31 + file.length();
  }

  /** Opening a project looks for settings in many folders, and stack traces are half the cost. */
  private static final class Absent extends FileNotFoundException {
    private static final long serialVersionUID = 1;

    Absent(String path) {
      super(path);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }
}
