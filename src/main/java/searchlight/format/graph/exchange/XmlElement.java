package searchlight.format.graph.exchange;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.format.text.XmlTags;
import searchlight.model.option.InputException;

/**
 * An XML element whose values know their places in the file, which the DOM's do not. Names have no prefix.
 *
 * @param content the text inside it, with the beginning of each child's
 */
record XmlElement(String name, Map<String, Field> attributes, List<XmlElement> children, Field content) {
    /** How far from the end of a tag its values are looked for. */
    private static final int NEARBY = 300;

    /** The root of the document. */
    static XmlElement parse(SourceText text) {
        return new Parser(text).root();
    }

    Optional<Field> attribute(String key) {
        return Optional.ofNullable(attributes.get(key));
    }

    /** An attribute's value, or empty. */
    String text(String key) {
        return attribute(key).map(Field::text).orElse("");
    }

    Field required(String key) {
        return attribute(key).orElseThrow(() -> error("This <" + name + "> needs the attribute \"" + key + "\"."));
    }

    Stream<XmlElement> children(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted));
    }

    /** Those at any depth whose name matches the pattern. */
    Stream<XmlElement> descendants(String pattern) {
        return children.stream()
                .flatMap(child -> child.name.matches(pattern) ? Stream.of(child) : child.descendants(pattern));
    }

    InputException error(String cause) {
        return content.error(cause);
    }

    private static final class Parser {
        private final String xml;
        private final List<Line> lines;

        /** The blank lines above the declaration, which XML forbids and pasting adds. */
        private final int blankLines;

        Parser(SourceText text) {
            xml = text.content();
            lines = text.allLines().toList();
            blankLines = (int) lines.stream().takeWhile(Line::isBlank).count();
        }

        XmlElement root() {
            try {
                XmlTags tags = new XmlTags(new StringReader(xml.strip()));
                while (tags.next() != XMLStreamConstants.START_ELEMENT) {
                    if (tags.getEventType() == XMLStreamConstants.DTD) {
                        throw new InputException(
                                place(tags.getLocation())
                                        + ": A document type can refer to other files, and is not read. Take out <!DOCTYPE ...>.");
                    }
                }
                XmlElement root = element(tags);
                while (tags.hasNext()) {
                    tags.next();
                }
                return root;
            } catch (XMLStreamException flaw) {
                throw new InputException(
                        (flaw.getLocation() == null ? "" : place(flaw.getLocation()) + ": ")
                                + "This is not valid XML. Check its tags and quotes.",
                        flaw);
            }
        }

        private XmlElement element(XmlTags tags) throws XMLStreamException {
            String name = tags.getLocalName();
            String place = place(tags.getLocation());
            int tagEnd = offset(tags.getLocation());
            String tag = xml.substring(Math.max(0, tagEnd - NEARBY), tagEnd);
            Map<String, Field> attributes = new LinkedHashMap<>();
            for (int index = 0; index < tags.getAttributeCount(); index++) {
                String key = tags.getAttributeLocalName(index);
                int found = tag.lastIndexOf(" " + key + "=");
                int start = found < 0 ? 0 : tagEnd - tag.length() + found + key.length() + 3;
                attributes.put(key, field(tags.getAttributeValue(index), place, start));
            }
            List<XmlElement> children = new ArrayList<>();
            StringBuilder content = new StringBuilder();
            while (tags.next() != XMLStreamConstants.END_ELEMENT) {
                if (tags.isStartElement()) {
                    children.add(element(tags));
                    String inner = children.get(children.size() - 1).content().text();
                    content.append(inner, 0, Math.min(inner.length(), Line.HEAD));
                } else if (tags.isCharacters()) {
                    content.append(tags.getText());
                }
            }
            return new XmlElement(name, attributes, children, field(content.toString(), place, tagEnd));
        }

        /** A value that is not written just so at {@code start}, as one with an entity is not, has only its line. */
        private Field field(String written, String place, int start) {
            String value = written.strip();
            return xml.startsWith(value, start)
                    ? new Field(value, () -> place, start, start + value.length())
                    : new Field(value, () -> place);
        }

        private String place(Location location) {
            return "Line " + (location.getLineNumber() + blankLines);
        }

        private int offset(Location location) {
            Line line = lines.get(Math.min(lines.size(), location.getLineNumber() + blankLines) - 1);
            return Math.min(line.end(), line.start() + location.getColumnNumber() - 1);
        }
    }
}
