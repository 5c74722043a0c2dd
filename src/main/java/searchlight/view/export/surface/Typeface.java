package searchlight.view.export.surface;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.ByteArrayList;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.view.draw.Lettering;

/**
 * Sets text for files. DejaVu Sans comes with the program, so a figure is the same on every computer; the characters
 * that it lacks are taken from the system's fonts. An instance caches, so it serves one export.
 */
public final class Typeface {
    /** Pieces are measured at this size, and scaled. */
    static final int EM = 1000;

    private static final String FILES = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans";
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final Map<Boolean, Font> OWN = new ConcurrentHashMap<>();
    private static final int LONGEST_PIECE = 100;
    private static final int MOST_NAMED = 5;
    private static final int ASCII_LETTERS = 128;

    /**
     * Text in one font and one direction.
     *
     * @param plain whether it is in our own font, with one glyph for each character
     */
    public record Piece(String text, boolean rightToLeft, boolean plain, Shape outline, double width) {}

    private record Text(String text, boolean bold) {}

    private final Map<Text, List<Piece>> lines = new HashMap<>();
    private final double[] plainWidths = new double[ASCII_LETTERS];
    private final double[] boldWidths = new double[ASCII_LETTERS];
    private final Map<Text, Font> fallbacks = new HashMap<>();
    private final Set<Integer> missing = new TreeSet<>();

    static InputStream file(boolean bold) {
        return requireNonNull(Typeface.class.getResourceAsStream(FILES + (bold ? "-Bold.ttf" : ".ttf")));
    }

    /** The pieces of a line, from left to right. */
    public List<Piece> pieces(String text, boolean bold) {
        return lines.computeIfAbsent(new Text(text, bold), key -> set(OneLineText.line(text), bold));
    }

    public double width(String text, Lettering lettering) {
        return widthInEm(text, lettering.bold()) * lettering.size() / EM;
    }

    /** ASCII letters are not kerned, so their widths add up, and a line of them need not be set to be measured. */
    private double widthInEm(String text, boolean bold) {
        double[] known = bold ? boldWidths : plainWidths;
        double width = 0;
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter >= known.length) {
                return pieces(text, bold).stream().mapToDouble(Piece::width).sum();
            }
            if (known[letter] == 0) {
                known[letter] = pieces(String.valueOf(letter), bold).get(0).width();
            }
            width += known[letter];
        }
        return width;
    }

    /** Breaks at spaces, and inside a word only where it is longer than a line. */
    public List<String> wrap(String text, Lettering lettering, double room) {
        List<String> wrapped = new ArrayList<>();
        String line = "";
        double used = 0;
        for (String word : OneLineText.line(text).strip().split(" +", -1)) {
            List<String> parts = width(word, lettering) <= room ? List.of(word) : List.of(word.split("\\b{g}", 0));
            String gap = " ";
            for (String part : parts) {
                double more = width(gap, lettering) + width(part, lettering);
                if (!line.isEmpty() && used + more <= room) {
                    line += gap + part;
                    used += more;
                } else {
                    wrapped.add(line);
                    line = part;
                    used = width(part, lettering);
                }
                gap = "";
            }
        }
        wrapped.add(line);
        return wrapped.stream().filter(one -> !one.isEmpty()).toList();
    }

    /** The same, ending in an ellipsis if it needs more lines than these. */
    public List<String> wrap(String text, Lettering lettering, double room, int mostLines) {
        List<String> wrapped = wrap(text, lettering, room);
        if (wrapped.size() <= mostLines) {
            return wrapped;
        }
        List<String> kept = new ArrayList<>(wrapped.subList(0, mostLines));
        kept.set(
                mostLines - 1,
                wrap(kept.get(mostLines - 1), lettering, room - lettering.size())
                                .get(0) + "…");
        return kept;
    }

    /** Names the characters met so far that no font has. */
    public Optional<String> complaint() {
        List<String> names = missing.stream()
                .limit(MOST_NAMED)
                .map(point -> String.format(Locale.ROOT, "U+%04X", point))
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "No font on this computer has " + String.join(", ", names)
                                + (missing.size() > MOST_NAMED ? " and others" : "")
                                + ", so a box is drawn for each. Install a font for that script, such as Noto Sans, and export again.");
    }

    private List<Piece> set(String text, boolean bold) {
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
        List<Piece> pieces = new ArrayList<>();
        ByteArrayList levels = new ByteArrayList();
        for (int start = 0; start < text.length(); ) {
            Font font = fontFor(text.codePointAt(start), bold);
            int end = pieceEnd(text, start, bidi, bold);
            char[] chars = text.substring(start, end).toCharArray();
            boolean backward = bidi.getLevelAt(start) % 2 == 1;
            boolean shaped = backward || Font.textRequiresLayout(chars, 0, chars.length);
            GlyphVector glyphs = shaped
                    ? font.layoutGlyphVector(UNHINTED, chars, 0, chars.length, backward ? Font.LAYOUT_RIGHT_TO_LEFT : 0)
                    : font.createGlyphVector(UNHINTED, chars);
            String part = new String(chars);
            boolean plain = !shaped && font.equals(own(bold)) && font.canDisplayUpTo(part) < 0;
            double width = glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
            pieces.add(new Piece(part, backward, plain, glyphs.getOutline(), width));
            levels.add((byte) bidi.getLevelAt(start));
            start = end;
        }
        Piece[] ordered = pieces.toArray(Piece[]::new);
        if (ordered.length > 1) {
            Bidi.reorderVisually(levels.toArray(), 0, ordered, 0, ordered.length);
        }
        return List.of(ordered);
    }

    private int pieceEnd(String text, int start, Bidi bidi, boolean bold) {
        Font font = fontFor(text.codePointAt(start), bold);
        int end = text.offsetByCodePoints(start, 1);
        while (end < text.length() && end - start < LONGEST_PIECE && bidi.getLevelAt(end) == bidi.getLevelAt(start)) {
            int point = text.codePointAt(end);
            boolean clings = Character.UnicodeScript.of(point) == Character.UnicodeScript.INHERITED;
            if (!(clings && font.canDisplay(point)) && !fontFor(point, bold).equals(font)) {
                break;
            }
            end += Character.charCount(point);
        }
        return end;
    }

    private Font fontFor(int point, boolean bold) {
        Font own = own(bold);
        if (own.canDisplay(point)) {
            return own;
        }
        return fallbacks.computeIfAbsent(new Text(Character.toString(point), bold), key -> {
            Optional<Font> found = Stream.concat(
                            Stream.of(Font.SANS_SERIF),
                            Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                    .getAvailableFontFamilyNames(Locale.ROOT)))
                    .map(family -> new Font(family, bold ? Font.BOLD : Font.PLAIN, EM))
                    .filter(font -> font.canDisplay(point))
                    .findFirst();
            if (found.isEmpty()) {
                missing.add(point);
            }
            return found.orElse(own);
        });
    }

    private static Font own(boolean bold) {
        return OWN.computeIfAbsent(bold, key -> {
            try (InputStream in = file(bold)) {
                return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont((float) EM);
            } catch (IOException | FontFormatException | LinkageError | InternalError failure) {
                throw new InputException(
                        "Java cannot draw text here. It needs a temporary folder that it can write to, fontconfig and"
                                + " one font. On Debian or Ubuntu: sudo apt install fontconfig fonts-dejavu-core libharfbuzz0b.",
                        failure);
            }
        });
    }
}
