package searchlight.view.picture.tree;

import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;

/**
 * The shape in which nodes are drawn: as much as can be read in the room that each has.
 *
 * @param size of the lettering, or for a dot its diameter
 */
record NodeShape(Detail detail, double size, double width, double height) {
    static final double SMALLEST_TEXT = 9;
    static final double NUMBERS_SHARE = 0.92;
    static final double BADGE_SHARE = 0.8;

    /** In ems. */
    private static final double GAP = 0.5;

    private static final double LIGHT_TYPE = 0.85;
    private static final double LARGEST_DOT = 14;
    private static final double SMALLEST_DOT = 3;

    enum Detail {
        /** The state's diagram over its numbers. The diagram's height comes on top of these. */
        DIAGRAM(1.65, 3.55),
        TWO_LINES(2.75, 3.8),
        ONE_LINE(1.55, 2.25),
        /** One line of an outline, with its count of folded nodes beside it. */
        ROW(1.5, 1.85),
        NAME(1.45, 2),
        /** The name in light type, on two lines if it has a space. */
        NARROW(2.4, 3.3),
        DOT(1, 1);

        private final double cardEms;
        private final double levelEms;

        Detail(double cardEms, double levelEms) {
            this.cardEms = cardEms;
            this.levelEms = levelEms;
        }

        /** The one that says most about these nodes. */
        static Detail fullest(NodeText text) {
            return text.hasDiagrams() ? DIAGRAM : TWO_LINES;
        }

        double levelEms(NodeText text) {
            return levelEms + diagramEms(text);
        }

        private double diagramEms(NodeText text) {
            return this == DIAGRAM ? text.diagramHeightEms() : 0;
        }

        double pitchEms(NodeText text) {
            double numbers = text.numbersEms() * NUMBERS_SHARE;
            return GAP
                    + switch (this) {
                        case DIAGRAM -> Math.max(text.diagramWidthEms(), numbers * LIGHT_TYPE + 0.4) + 0.7;
                        case TWO_LINES -> Math.max(text.nameEms() + text.orderEms(), numbers + text.foldEms()) + 0.7;
                        case ONE_LINE, ROW -> text.nameEms() + numbers + text.orderEms() + 1.2;
                        case NARROW -> text.narrowEms() * LIGHT_TYPE + 0.25;
                        case NAME, DOT -> text.nameEms() + 0.6;
                    };
        }
    }

    static NodeShape of(Detail detail, NodeText text, double size) {
        return new NodeShape(
                detail, size, (detail.pitchEms(text) - GAP) * size, (detail.cardEms + detail.diagramEms(text)) * size);
    }

    static NodeShape fitting(NodeText text, double pitchX, double pitchY, double largestText) {
        for (Detail detail : text.hasDiagrams()
                ? List.of(Detail.DIAGRAM)
                : List.of(Detail.TWO_LINES, Detail.ONE_LINE, Detail.NAME, Detail.NARROW)) {
            double size = Math.min(pitchX / detail.pitchEms(text), pitchY / detail.levelEms(text));
            if (size >= SMALLEST_TEXT) {
                return of(detail, text, Math.min(size, largestText));
            }
        }
        double dot = Math.max(SMALLEST_DOT, Math.min(LARGEST_DOT, Math.min(pitchX * 0.8, pitchY * 0.62)));
        return new NodeShape(Detail.DOT, dot, dot, dot);
    }

    boolean hasNumbers() {
        return detail == Detail.DIAGRAM || detail == Detail.TWO_LINES || isOneLine();
    }

    boolean isOneLine() {
        return detail == Detail.ONE_LINE || detail == Detail.ROW;
    }

    Box around(Spot centre) {
        return Box.around(centre.x(), centre.y(), width, height);
    }
}
