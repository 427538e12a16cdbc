package dev.scenelink.levels.model;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The class path. */
final class ResourceFiles implements LevelFiles {
  private final ClassLoader loader;
  private final Set<String> jars = new HashSet<>();

  /** The paths of the files in those jars, but for classes. */
  private final SortedSet<String> inJars = new TreeSet<>();

  private boolean hasSearched;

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
      } else {
        addJarOf(url);
      }
    }
    addFromJars(folder.isEmpty() ? "" : folder + "/", names);
    return new ArrayList<>(names);
  }

  private static File fileAt(URL url) throws IOException {
    try {
      return new File(url.toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private synchronized void addFromJars(String prefix, Set<String> names) throws IOException {
    if (!hasSearched) { // A class loader finds neither a jar's top nor a folder with no entry.
      for (URL manifest : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
        addJarOf(manifest);
      }
      hasSearched = true;
    }
    for (String path : inJars.subSet(prefix, prefix + Character.MAX_VALUE)) {
      int slash = path.indexOf('/', prefix.length());
      names.add(path.substring(prefix.length(), slash < 0 ? path.length() : slash + 1));
    }
  }

  private synchronized void addJarOf(URL url) throws IOException {
    URLConnection opened = url.getProtocol().equals("jar") ? url.openConnection() : null;
    if (opened instanceof JarURLConnection) {
      JarURLConnection connection = (JarURLConnection) opened;
      connection.setUseCaches(false); // A cached jar is shared, and so must not be closed.
      if (jars.add(connection.getJarFileURL().toString())) {
        try (JarFile jar = connection.getJarFile()) {
          for (JarEntry entry : Collections.list(jar.entries())) {
            if (!entry.isDirectory() && !entry.getName().endsWith(".class")) {
              inJars.add(entry.getName());
            }
          }
        }
      }
    }
  }

  /** What is on the class path is not edited while a game runs. */
  @Override
  public long stamp(String path) {
    return 0;
  }
}
