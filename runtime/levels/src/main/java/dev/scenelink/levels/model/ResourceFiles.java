package dev.scenelink.levels.model;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The class path. */
final class ResourceFiles implements LevelFiles {
  private final ClassLoader loader;

  ResourceFiles(ClassLoader loader) {
    this.loader = loader;
  }

  @Override
  public InputStream open(String path) throws IOException {
    InputStream in = loader.getResourceAsStream(path);
    if (in == null) {
      throw new FileNotFoundException(path);
    }
    return in;
  }

  @Override
  public List<String> list(String folder) throws IOException {
    Set<String> names = new TreeSet<>();
    for (URL url : Collections.list(loader.getResources(folder))) {
      if (url.getProtocol().equals("file")) {
        names.addAll(new DiskFiles().list(fileAt(url).getPath()));
      } else if (url.getProtocol().equals("jar")) {
        addEntries(url, folder.isEmpty() ? "" : folder + "/", names);
      }
    }
    return new ArrayList<>(names);
  }

  private static File fileAt(URL url) throws IOException {
    try {
      return new File(url.toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static void addEntries(URL url, String prefix, Set<String> names) throws IOException {
    JarURLConnection connection = (JarURLConnection) url.openConnection();
    connection.setUseCaches(false); // A cached jar is shared, and so must not be closed.
    try (JarFile jar = connection.getJarFile()) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.startsWith(prefix) && name.length() > prefix.length()) {
          int slash = name.indexOf('/', prefix.length());
          names.add(name.substring(prefix.length(), slash < 0 ? name.length() : slash + 1));
        }
      }
    }
  }
}
