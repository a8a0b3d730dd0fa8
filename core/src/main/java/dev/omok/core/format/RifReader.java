package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads the games of the Renju International Federation's XML, one at a time. */
final class RifReader implements EntryReader {
  private static final Pattern ELEMENT = Pattern.compile("<(database|games)[\\s>]|<game(\\s|><)");

  /** A move is four levels down. */
  private static final int MAX_DEPTH = 32;

  /** How many games may wait for tables that stand below them in the file. */
  private static final int MAX_WAITING = 10_000;

  private final XmlText text;
  private final Hints hints;
  private final RifTables tables = new RifTables();
  private final Deque<RifTables.Game> waiting = new ArrayDeque<>();
  private @Nullable XMLStreamReader xml;
  private @Nullable FormatException failure;
  private boolean ended;
  private int depth;

  RifReader(TextLines lines, Hints hints) {
    this.text = new XmlText(lines);
    this.hints = hints;
  }

  static boolean isElement(String line) {
    return XmlText.isTag(line) && ELEMENT.matcher(line).find();
  }

  @Override
  public @Nullable Entry next() {
    while (!ended
        && waiting.size() < MAX_WAITING
        && (waiting.isEmpty() || !tables.know(waiting.element()))) {
      try {
        xml = xml == null ? parser(text) : xml;
        readEvent(xml);
      } catch (XMLStreamException e) {
        failure = broken(e);
      } catch (FormatException e) {
        failure = e;
      }
      ended |= failure != null;
    }
    if (!waiting.isEmpty()) {
      return tables.entry(waiting.remove(), hints);
    }
    FormatException last = failure;
    failure = null;
    if (last != null) {
      throw last;
    }
    return null;
  }

  private static XMLStreamReader parser(Reader text) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Without a DTD no entity can grow, but from Java 24 each "&amp;" counts towards these.
    for (String limit : List.of("totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
      factory.setProperty("http://www.oracle.com/xml/jaxp/properties/" + limit, "0");
    }
    return factory.createXMLStreamReader(text);
  }

  private void readEvent(XMLStreamReader in) throws XMLStreamException {
    if (advance(in) == XMLStreamConstants.START_ELEMENT) {
      if (in.getLocalName().equals("game")) {
        waiting.add(readGame(in));
      } else {
        tables.add(in.getLocalName(), attributes(in), place(in.getLocation()));
      }
    }
    ended = !in.hasNext();
  }

  private RifTables.Game readGame(XMLStreamReader in) throws XMLStreamException {
    Token start = place(in.getLocation());
    Map<String, String> attributes = attributes(in);
    Token moves = start;
    String info = "";
    for (int level = depth; depth >= level; ) {
      if (advance(in) == XMLStreamConstants.START_ELEMENT) {
        if (in.getLocalName().equals("move")) {
          moves = readText(in);
        } else if (in.getLocalName().equals("info")) {
          info = readText(in).text();
        }
      }
    }
    return new RifTables.Game(attributes, moves, info, start.line());
  }

  /** All the text in the element that has just started. */
  private Token readText(XMLStreamReader in) throws XMLStreamException {
    Token start = place(in.getLocation());
    StringBuilder content = new StringBuilder();
    for (int level = depth; depth >= level; ) {
      int event = advance(in);
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        content.append(in.getText());
      }
      if (content.length() > SgfTokens.MAX_VALUE) {
        throw start.error(
            Code.OVER_LIMIT, "An element may have up to " + SgfTokens.MAX_VALUE + " characters.");
      }
    }
    return new Token(content.toString(), start.line(), start.column());
  }

  private int advance(XMLStreamReader in) throws XMLStreamException {
    int event = in.next();
    depth += in.isStartElement() ? 1 : in.isEndElement() ? -1 : 0;
    if (depth > MAX_DEPTH) {
      throw place(in.getLocation())
          .error(Code.OVER_LIMIT, "XML may nest up to " + MAX_DEPTH + " deep.");
    }
    return event;
  }

  private static Map<String, String> attributes(XMLStreamReader in) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < in.getAttributeCount(); i++) {
      attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
    }
    return attributes;
  }

  private FormatException broken(XMLStreamException e) {
    // The JDK puts the place in front of its message.
    String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
    return place(e.getLocation())
        .error(Code.BAD_RECORD, "This is not well-formed XML. " + Plain.visible(cause));
  }

  private Token place(@Nullable Location location) {
    return location == null
        ? new Token("", text.line(1), 1)
        : new Token(
            "", text.line(location.getLineNumber()), Math.max(1, location.getColumnNumber()));
  }
}
