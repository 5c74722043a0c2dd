package searchlight.model.graph;

import java.text.Normalizer;
import java.util.regex.Pattern;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/** A named place with its entry in the h table. */
public record Vertex(String name, long h, Position position) {
    public static final int LONGEST_NAME = 40;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private static final double LARGEST_H = 1e9;

    public Vertex {
        name = checkedName(name);
    }

    /** The one spelling of a name, however its accents and spaces were typed. */
    public static String normalised(String name) {
        return SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }

    public static String checkedName(String text) {
        String name = normalised(text);
        if (name.isEmpty()) {
            throw new InputException("A vertex needs a name.");
        }
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new InputException("A vertex's name has at most " + LONGEST_NAME + " characters, and "
                    + Words.quote(name) + " is longer.");
        }
        if (name.chars().anyMatch(letter -> letter == ';' || Character.isISOControl(letter))) {
            throw new InputException("A vertex's name cannot hold a semicolon or a control character, as "
                    + Words.quote(name) + " does.");
        }
        return name;
    }

    public static long parseH(String text) {
        return Cost.of(Numbers.decimal("An h", text, 0, LARGEST_H));
    }

    public Vertex at(Position moved) {
        return new Vertex(name, h, moved);
    }
}
