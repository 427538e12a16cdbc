package dev.scenelink.levels.internal.text;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.model.LevelException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Reads Tiled's XML without its cells and pixels. It fetches nothing that a file names. */
final class XmlReader {
  private static final List<String> SKIPPED = Arrays.asList("data", "animation", "wangsets");

  /** Making a parser takes longer than reading a small map, so the last one is kept. */
  private final AtomicReference<@Nullable XMLReader> idle = new AtomicReference<>();

  Xml read(String file, InputStream in, boolean rootOnly) throws IOException {
    LimitedText text = new LimitedText(file, in);
    Tree tree = new Tree(file, rootOnly);
    try {
      XMLReader parser = idle.getAndSet(null);
      if (parser == null) {
        parser = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
      }
      listen(parser, tree);
      try {
        parser.parse(new InputSource(text));
      } catch (RootIsRead enough) {
        // SAX has no other way to stop.
      }
      listen(parser, new DefaultHandler2());
      idle.set(parser);
      return requireNonNull(tree.root);
    } catch (SAXParseException e) {
      throw text.malformed("XML", e.getLineNumber(), String.valueOf(e.getMessage()), e);
    } catch (SAXException | CharConversionException | UnsupportedEncodingException e) {
      throw text.malformed("XML", tree.line(), String.valueOf(e.getMessage()), e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("This platform has no XML parser.", e);
    }
  }

  private static void listen(XMLReader parser, DefaultHandler2 handler) throws SAXException {
    parser.setContentHandler(handler);
    parser.setErrorHandler(handler);
    parser.setEntityResolver(handler);
    try {
      parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
    } catch (SAXNotRecognizedException onAndroid) {
      // Its parser does not report declarations. The resolver still keeps it from fetching.
    }
  }

  private static final class RootIsRead extends SAXException {
    private static final long serialVersionUID = 1L;
  }

  private static final class Tree extends DefaultHandler2 {
    private final String file;
    private final boolean rootOnly;
    private final Deque<Xml> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable Locator locator;
    private @Nullable Xml root;

    /** How many skipped elements are open. */
    private int skipped;

    Tree(String file, boolean rootOnly) {
      this.file = file;
      this.rootOnly = rootOnly;
    }

    int line() {
      return locator == null ? 0 : locator.getLineNumber();
    }

    @Override
    public void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes)
        throws RootIsRead {
      if (open.size() + skipped >= Limits.DEPTH) {
        throw Limits.tooDeep(file, line());
      }
      if (skipped > 0 || (root != null && SKIPPED.contains(name))) {
        if (skipped++ == 1 && name.equals("chunk")) { // These say how far an infinite map reaches.
          open.element().children.add(element(name, attributes));
        }
        return;
      }
      Xml element = element(name, attributes);
      if (root == null) {
        root = element;
      } else {
        open.element().children.add(element);
      }
      if (rootOnly) {
        throw new RootIsRead();
      }
      open.push(element);
      text.setLength(0);
    }

    private Xml element(String name, Attributes attributes) {
      String[] pairs = new String[attributes.getLength() * 2];
      for (int i = 0; i < attributes.getLength(); i++) {
        pairs[2 * i] = attributes.getQName(i);
        pairs[2 * i + 1] = attributes.getValue(i);
      }
      return new Xml(file, line(), name, pairs);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      if (skipped == 0) {
        text.append(characters, start, length);
      }
    }

    @Override
    public void endElement(String uri, String local, String name) {
      if (skipped > 0) {
        skipped--;
        return;
      }
      Xml element = open.pop();
      if (element.children.isEmpty() && text.length() > 0) {
        element.text = text.toString();
      }
    }

    /** Old maps name a DTD on the web, which is taken to be empty. */
    @Override
    public InputSource resolveEntity(
        @Nullable String name, @Nullable String publicId, @Nullable String base, String systemId) {
      return new InputSource(new StringReader(""));
    }

    @Override
    public void internalEntityDecl(String name, String value) {
      throw refuseEntity(name);
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
      throw refuseEntity(name);
    }

    private LevelException refuseEntity(String name) {
      return new LevelException(
          file,
          line(),
          "It declares the XML entity \""
              + name
              + "\", which Tiled never does. Remove the DOCTYPE.");
    }
  }
}
