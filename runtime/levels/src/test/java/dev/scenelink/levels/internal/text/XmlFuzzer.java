package dev.scenelink.levels.internal.text;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scenelink.levels.model.LevelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Compares {@link XmlReader} with the JDK's parser. It is also a target for Jazzer. */
public final class XmlFuzzer {
  static final List<String> SEEDS =
      List.of(
          """
          <map a="1" b='x &amp; &#65;&#x42;
           y'>
           <layer><data e="csv">1,2<chunk x="16">3<tile gid="4"/></chunk></data></layer>
           <object id="1" x="-1.5"><property name="t">one
          &lt;two&gt;</property ><point/></object>
          </map>
          """,
          """
          <?xml version="1.0" encoding="UTF-8"?>\r
          <!DOCTYPE map SYSTEM "map.dtd">\r
          <!-- <a> & b -->\r
          <map name="Café\r
          €😀"><?tool x?><text>a<![CDATA[<&>\r
          ]]>b<!-- c -->&#x1F600;\r
          </text></map>
          """);

  /** Within these, and in names outside ASCII, the reader lets pass what changes no value. */
  private static final Pattern UNCHECKED =
      Pattern.compile("<!--|<\\?|]]>|<!DOCTYPE|&#|[^\\t\\n\\r -~]");

  /** What the JDK reads, and the reader refuses since Tiled never writes it. */
  private static final Pattern NOT_TILED = Pattern.compile("(?s)<!DOCTYPE.*[&\\[]|encoding|\0|^Lo");

  private static final Pattern OTHER_LINE_ENDS =
      Pattern.compile("\r(?!\n)|1\\.1['\"]|<\\?xml[^>]*\n");
  private static final SAXParser JDK = parser();

  private XmlFuzzer() {}

  private static SAXParser parser() {
    try {
      return SAXParserFactory.newInstance().newSAXParser();
    } catch (ParserConfigurationException | SAXException e) {
      throw new AssertionError(e);
    }
  }

  /** Seeds the search, in the current folder. */
  public static void fuzzerInitialize() throws IOException {
    for (String seed : SEEDS) {
      Files.writeString(Path.of("seed-xml-" + SEEDS.indexOf(seed)), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    compare(input);
  }

  /** Returns whether both read the input, and so agree on all of it. */
  static boolean compare(byte[] input) {
    String shown = new String(input, ISO_8859_1);
    Element expected = byJdk(input);
    Xml read;
    try {
      read = XmlReader.read("a.tmx", input);
    } catch (LevelException refusal) {
      boolean isTooDeep = refusal.reason().contains("nested");
      assertWithMessage("%s in %s", refusal, shown)
          .that(expected == null || isTooDeep || NOT_TILED.matcher(shown).find())
          .isTrue();
      return false;
    }
    if (expected == null) {
      assertWithMessage("what only the JDK refuses").that(shown).containsMatch(UNCHECKED);
      return false;
    }
    if (!OTHER_LINE_ENDS.matcher(shown.replace("\0", "")).find()) {
      compare(read, expected, shown);
    }
    return true;
  }

  private static void compare(Xml read, Element expected, String shown) {
    check(read.name(), expected.name, shown);
    check(read.line(), expected.line, shown);
    expected.attributes.forEach(
        (key, value) -> {
          check(read.attribute(key), value, shown);
          double number = read.plainNumber(key, 0);
          if (!Double.isNaN(number)) {
            check(number, Double.parseDouble(value), shown);
          }
        });
    if (expected.children.isEmpty() && !expected.name.equals("chunk")) {
      check(read.text(), expected.text.toString(), shown);
    }
    Xml child = read.firstChild();
    for (Element kept : expected.name.equals("chunk") ? List.<Element>of() : expected.kept()) {
      check(child != null, true, shown);
      compare(child, kept, shown);
      child = child.next();
    }
    check(child == null || expected.name.equals("chunk"), true, shown);
  }

  private static void check(Object read, Object expected, String shown) {
    if (!expected.equals(read)) {
      throw new AssertionError(read + " should be " + expected + " in " + shown);
    }
  }

  /** Returns null if it is refused. */
  private static Element byJdk(byte[] input) {
    Element document = new Element("", 0);
    Deque<Element> open = new ArrayDeque<>(List.of(document));
    try {
      JDK.parse(
          new ByteArrayInputStream(input),
          new DefaultHandler() {
            private Locator locator;

            @Override
            public void setDocumentLocator(Locator locator) {
              this.locator = locator;
            }

            @Override
            public void startElement(String uri, String local, String name, Attributes given) {
              Element element = new Element(name, locator.getLineNumber());
              for (int i = 0; i < given.getLength(); i++) {
                element.attributes.put(given.getQName(i), given.getValue(i));
              }
              open.element().children.add(element);
              open.push(element);
            }

            @Override
            public void characters(char[] characters, int start, int length) {
              open.element().text.append(characters, start, length);
            }

            @Override
            public void endElement(String uri, String local, String name) {
              open.pop();
            }

            @Override
            public InputSource resolveEntity(String publicId, String systemId) {
              return new InputSource(new StringReader(""));
            }
          });
      return document.children.get(0);
    } catch (SAXException | IOException | RuntimeException refused) {
      return null;
    }
  }

  private static final class Element {
    final String name;
    final int line;
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<Element> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder();

    Element(String name, int line) {
      this.name = name;
      this.line = line;
    }

    /** Of cells and the like, only the chunks count. */
    List<Element> kept() {
      List<Element> kept = new ArrayList<>();
      for (Element child : children) {
        if (List.of("data", "animation", "wangsets").contains(child.name)) {
          child.children.stream().filter(it -> it.name.equals("chunk")).forEach(kept::add);
        } else {
          kept.add(child);
        }
      }
      return kept;
    }
  }
}
