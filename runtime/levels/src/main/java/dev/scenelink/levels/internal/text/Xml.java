package dev.scenelink.levels.internal.text;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An XML element with its line. */
public final class Xml {
  private final XmlText document;
  private final int line;
  private final String name;
  private final int firstAttribute;
  private final int attributesEnd;

  /** A bit for the hash of each attribute's name, since most of those asked for are absent. */
  private final long namesSeen;

  private @Nullable Xml firstChild;
  private @Nullable Xml lastChild;
  private @Nullable Xml next;
  int textStart;
  int textEnd;

  Xml(XmlText document, int line, String name, int firstAttribute, long namesSeen) {
    this.document = document;
    this.line = line;
    this.name = name;
    this.firstAttribute = firstAttribute;
    this.attributesEnd = document.attributeCount();
    this.namesSeen = namesSeen;
  }

  void add(Xml child) {
    if (lastChild == null) {
      firstChild = child;
    } else {
      lastChild.next = child;
    }
    lastChild = child;
  }

  public String file() {
    return document.file;
  }

  public int line() {
    return line;
  }

  public String name() {
    return name;
  }

  private int find(String key) {
    boolean mayHave = (namesSeen & 1L << key.hashCode()) != 0;
    return mayHave ? document.find(key, firstAttribute, attributesEnd) : -1;
  }

  public @Nullable String attribute(String key) {
    int found = find(key);
    return found < 0 ? null : document.valueOf(found);
  }

  public String attribute(String key, String fallback) {
    String value = attribute(key);
    return value != null ? value : fallback;
  }

  /** An attribute that is a short plain number, the fallback if it is absent, or else NaN. */
  public double plainNumber(String key, double fallback) {
    int found = find(key);
    return found < 0
        ? fallback
        : Decimals.plain(document.text, document.startOf(found), document.endOf(found));
  }

  /** The text within an element that has no children. */
  public String text() {
    return firstChild != null || textStart == textEnd
        ? ""
        : document.unescaped(textStart, textEnd, false);
  }

  /** The whole file as it is written. In {@link #charset()}, it is the file's bytes. */
  public String source() {
    return document.text;
  }

  public Charset charset() {
    return document.charset;
  }

  /** The start and end in {@link #source()} of what an attribute's quotes hold, or null. */
  public int @Nullable [] spanOf(String key) {
    int found = find(key);
    return found < 0 ? null : new int[] {document.startOf(found), document.endOf(found)};
  }

  /** The start and end in {@link #source()} of what lies between the element's two tags. */
  public int[] spanOfText() {
    return new int[] {textStart, textEnd};
  }

  public @Nullable Xml firstChild() {
    return firstChild;
  }

  /** The parent's next child. */
  public @Nullable Xml next() {
    return next;
  }

  /** The first child with this name. */
  public @Nullable Xml child(String name) {
    return firstNamed(name, firstChild);
  }

  /** The parent's next child with this one's name. */
  public @Nullable Xml nextOfName() {
    return firstNamed(name, next);
  }

  private static @Nullable Xml firstNamed(String name, @Nullable Xml from) {
    Xml found = from;
    while (found != null && !found.name.equals(name)) {
      found = found.next;
    }
    return found;
  }

  /** The children that have one of these names, in order. */
  public List<Xml> children(String... names) {
    List<Xml> found = new ArrayList<>();
    for (Xml child = firstChild; child != null; child = child.next) {
      for (String name : names) {
        if (name.equals(child.name)) {
          found.add(child);
        }
      }
    }
    return found;
  }
}
