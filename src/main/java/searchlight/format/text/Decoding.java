package searchlight.format.text;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;

/** Turns bytes into text: UTF-8 or UTF-16 where ICU finds them, marked or not, and otherwise Windows-1252. */
final class Decoding {
    /** What ICU gives an encoding that the bytes merely do not rule out. */
    private static final int NO_EVIDENCE = 10;

    private Decoding() {}

    /**
     * ICU's own code pages are switched off, because it ranks them by language: it takes a UTF-8 lesson with one dash
     * for Windows-1252, and a maze of full blocks for Cyrillic.
     */
    @SuppressWarnings("deprecation") // ICU marks this switch as internal, and has no other.
    static String decode(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector().setText(bytes);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.matches("UTF-(8|16.*)"));
        }
        CharsetMatch match = detector.detect();
        return new String(
                bytes,
                Charset.forName(
                        match != null && match.getConfidence() > NO_EVIDENCE ? match.getName() : "windows-1252"));
    }
}
