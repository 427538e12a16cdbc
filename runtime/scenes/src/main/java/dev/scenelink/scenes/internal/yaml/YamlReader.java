package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Node.Quotes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Parses the body of one document into {@link Node}s. It uses only the library's events, so no tag
 * can make an object and no alias can multiply one.
 */
public final class YamlReader {
  /** The most levels of lists and named values in a document, its own two included. */
  public static final int MAX_DEPTH = 64;

  // YAML allows a key 1,024 characters, and an escape makes six of one.
  static final int MAX_NAME_LENGTH = 170;
  private static final int BUFFER_SIZE = 1024;
  private static final int MAX_REFILLS = 16;
  private static final LoadSettings SETTINGS = settings(BUFFER_SIZE);

  private final Parser parser;
  private final int firstLine;

  private YamlReader(Parser parser, int firstLine) {
    this.parser = parser;
    this.firstLine = firstLine;
  }

  public static Node read(String text, int firstLine) {
    LoadSettings settings = settingsFor(text);
    StreamReader stream = new StreamReader(settings, text);
    try {
      return new YamlReader(new ParserImpl(settings, stream), firstLine).document();
    } catch (MarkedYamlEngineException e) {
      // What is open at the end of the text is best shown where it was opened.
      boolean atEnd = e.getProblemMark().map(mark -> stream.peek() == 0).orElse(true);
      Mark mark = (atEnd ? e.getContextMark() : e.getProblemMark()).or(e::getProblemMark).get();
      throw notYaml(firstLine + mark.getLine(), e.getProblem(), e);
    } catch (ReaderException e) {
      int at = text.indexOf(e.getCodePoint());
      int line =
          firstLine + (int) text.chars().limit(Math.max(at, 0)).filter(c -> c == '\n').count();
      throw notYaml(line, "character U+%04X is not allowed".formatted(e.getCodePoint()), e);
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw notYaml(firstLine + stream.getLine(), String.valueOf(e.getMessage()), e);
    }
  }

  /** A valid text of the same length, in which every {@code #} is part of a comment. */
  static String withoutHashesInValues(String text) {
    if (!text.contains("#")) {
      return text;
    }
    int[] points = text.codePoints().toArray();
    LoadSettings settings = settingsFor(text);
    Parser events = new ParserImpl(settings, new StreamReader(settings, text));
    while (events.hasNext()) {
      if (events.next() instanceof ScalarEvent scalar) {
        int i = scalar.getStartMark().orElseThrow().getIndex();
        int end = scalar.getEndMark().orElseThrow().getIndex();
        while ((scalar.isLiteral() || scalar.isFolded()) && i < end && points[i] != '\n') {
          i++; // The text of a block starts on its second line.
        }
        for (; i < end; i++) {
          points[i] = points[i] == '#' ? '_' : points[i];
        }
      }
    }
    return new String(points, 0, points.length);
  }

  /**
   * The library copies all of an unfinished scalar at each refill, which is quadratic unless the
   * buffer grows with the text.
   */
  private static LoadSettings settingsFor(String text) {
    int bufferSize = text.length() / MAX_REFILLS;
    return bufferSize > BUFFER_SIZE ? settings(bufferSize) : SETTINGS;
  }

  private static LoadSettings settings(int bufferSize) {
    return LoadSettings.builder()
        .setBufferSize(bufferSize)
        .setCodePointLimit(Integer.MAX_VALUE)
        .build();
  }

  private static Refusal notYaml(int line, String problem, Exception cause) {
    return new Refusal(
        line,
        "This is not valid YAML: " + problem + ". Check its indentation, quotes and brackets.",
        cause);
  }

  private Node document() {
    parser.next();
    if (parser.next().getEventId() != Event.ID.DocumentStart) {
      throw new Refusal(firstLine - 1, "This document is empty. Restore it, or delete its header.");
    }
    Node body = node(1);
    parser.next();
    if (!parser.checkEvent(Event.ID.StreamEnd)) {
      throw new Refusal(
          lineOf(parser.next()), "This follows the end of a document. Give it a header.");
    }
    return body;
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.next();
    int line = lineOf(event);
    if (event.getAnchor().isPresent()
        || (event instanceof ScalarEvent scalar && scalar.getTag().isPresent())
        || (event instanceof CollectionStartEvent start && start.getTag().isPresent())) {
      throw new Refusal(
          line, "Scene files have no anchors, aliases or tags. Quote text that starts with &*!.");
    }
    if (event instanceof ScalarEvent scalar) {
      Quotes quotes =
          scalar.isPlain() ? Quotes.NONE : scalar.isSQuoted() ? Quotes.SINGLE : Quotes.DOUBLE;
      return new Node.Scalar(scalar.getValue(), quotes, line);
    }
    if (depth > MAX_DEPTH) {
      throw new Refusal(
          line, "Values are nested more than " + MAX_DEPTH + " levels deep. Flatten them.");
    }
    boolean flow = ((CollectionStartEvent) event).isFlow();
    if (event instanceof MappingStartEvent) {
      return mapping(flow, line, depth);
    }
    ItemList.Builder items = new ItemList.Builder();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    parser.next();
    return new Node.Sequence(items.build(), flow, line);
  }

  private Node mapping(boolean flow, int line, int depth) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    boolean reference = false;
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Node key = node(depth + 1);
      if (!(key instanceof Node.Scalar name) || name.text().length() > MAX_NAME_LENGTH) {
        throw Refusal.expected("a name of at most " + MAX_NAME_LENGTH + " characters", key);
      }
      if (!names.add(name.text())) {
        throw new Refusal(
            key.line(), Refusal.excerpt(name.text()) + " is given twice. Delete one of the two.");
      }
      Node value = node(depth + 1);
      if (flow && value instanceof Node.Scalar empty && empty.isNull() && empty.text().isEmpty()) {
        throw new Refusal(
            key.line(),
            Refusal.excerpt(name.text())
                + " has no value. Write name: value, with a space, and decimals with a point.");
      }
      reference = name.quotes() == Quotes.NONE && name.text().equals(YamlWriter.FILE_ID);
      fields.add(new Field(name.text(), value, key.line()));
    }
    parser.next();
    if (reference && fields.size() == 1) {
      return Node.Ref.read(fields.get(0).value(), line);
    }
    return new Node.Mapping(fields, flow, line);
  }

  private int lineOf(Event event) {
    return firstLine + event.getStartMark().orElseThrow().getLine();
  }
}
