package searchlight.controller.panel;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One piece of a panel, with no layout or controls. The window, the slides and the web page each know how to show these few
 * kinds of piece, and so can show any panel.
 */
public sealed interface PanelPart {
    enum Look {
        /** The one figure or fact that the panel is about. */
        HEADLINE,
        HEADING,
        PLAIN,
        QUIET,
        /** The line that is running, the node that is next, or the move that is best. */
        LIT,
        /** A heading that says that something holds. */
        PASSED,
        FAILED
    }

    /**
     * @param depth how many steps it is indented
     * @param id names it for tests and scripts; empty for most
     */
    record Paragraph(Look look, String text, int depth, String id) implements PanelPart {
        public static Paragraph of(Look look, String text) {
            return new Paragraph(look, text, 0, "");
        }

        public Paragraph named(String name) {
            return new Paragraph(look, text, depth, name);
        }
    }

    /** @param wordColumns the columns that hold words, and are set from the left. The rest hold figures */
    record Table(Row head, List<Row> body, Set<Integer> wordColumns) implements PanelPart {
        /** The first column names the rows, and the rest are figures. */
        public static Table of(Row head, List<Row> body) {
            return new Table(head, body, Set.of(0));
        }

        public List<Row> rows() {
            return Stream.concat(Stream.of(head), body.stream()).toList();
        }
    }

    record Row(Look look, List<String> cells) {
        public static Row of(Look look, String name, List<String> rest) {
            return new Row(look, Stream.concat(Stream.of(name), rest.stream()).toList());
        }
    }

    /** Short labels that flow like words. {@code current} is the index of the one to mark, or -1. */
    record Chips(List<String> labels, int current) implements PanelPart {}

    /** A picture of the frame. It is a panel's last part, and has the room that is left. */
    enum Drawing implements PanelPart {
        SIDE_PICTURE("The search from its other view"),
        CONVERGENCE("The largest change of each sweep"),
        CLOUD_SIZE("How many cells the tokens could be on, move by move");

        private final String description;

        Drawing(String description) {
            this.description = description;
        }

        /** For those who cannot see it. */
        public String description() {
            return description;
        }
    }
}
