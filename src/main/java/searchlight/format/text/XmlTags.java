package searchlight.format.text;

import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import searchlight.model.option.InputException;

/** Goes through XML without following a document type, and refuses tags that are nested past the limit. */
public final class XmlTags extends StreamReaderDelegate {
    private int depth;

    public XmlTags(Reader xml) throws XMLStreamException {
        super(parser(xml));
    }

    private static XMLStreamReader parser(Reader xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // Java 24's own limit would come before ours, and be reported as bad XML.
        factory.setProperty("jdk.xml.maxElementDepth", 0);
        return factory.createXMLStreamReader(xml);
    }

    @Override
    public int next() throws XMLStreamException {
        int event = super.next();
        depth += isStartElement() ? 1 : isEndElement() ? -1 : 0;
        if (depth > SourceText.DEEPEST) {
            throw new InputException("Line " + getLocation().getLineNumber() + ": Tags are nested more than "
                    + SourceText.DEEPEST + " deep here.");
        }
        return event;
    }

    /** How many tags are open. */
    public int depth() {
        return depth;
    }
}
