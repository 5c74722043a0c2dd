package searchlight.format.cells;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.XmlStreamReader;
import searchlight.format.text.XmlTags;

/** Goes through one XML file of a workbook, for what the library that reads the cells' values leaves out. */
final class XlsxPart {
    private XlsxPart() {}

    static void read(ZipFile zip, String name, Consumer<XmlTags> visitTag) throws IOException, XMLStreamException {
        read(zip, name, visitTag, text -> {});
    }

    static void read(ZipFile zip, String name, Consumer<XmlTags> visitTag, Consumer<String> visitText)
            throws IOException, XMLStreamException {
        ZipArchiveEntry entry = zip.getEntry(name);
        if (entry == null) {
            return;
        }
        try (InputStream bytes = zip.getInputStream(entry)) {
            XmlTags tags =
                    new XmlTags(XmlStreamReader.builder().setInputStream(bytes).get());
            while (tags.hasNext()) {
                tags.next();
                if (tags.isStartElement()) {
                    visitTag.accept(tags);
                } else if (tags.isCharacters()) {
                    visitText.accept(tags.getText());
                }
            }
        }
    }

    static String value(XmlTags tag, String attribute) {
        return requireNonNullElse(tag.getAttributeValue(null, attribute), "");
    }

    static int number(XmlTags tag, String attribute) {
        return value(tag, attribute).isEmpty() ? 0 : Integer.parseInt(value(tag, attribute));
    }

    static boolean isSet(XmlTags tag, String attribute) {
        return value(tag, attribute).matches("1|true");
    }
}
