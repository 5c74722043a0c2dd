package searchlight.format.graph;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/** A square table that holds the cost from each row's vertex to each column's, or a mark for "no edge". */
public record AdjacencyMatrix(List<List<Field>> rows) {
    private static final Pattern NO_EDGE = Pattern.compile(
            "(?i)|[-–—x∞]|-1|(\\w+\\.)?(inf|infty|infinity|nan|max_?value|maxsize)|int_?max|none|null|n/?a");

    private static final Pattern ZERO = Pattern.compile("(?i)0+|false");
    private static final Pattern STAND_IN = Pattern.compile("9{2,}|10{3,}");
    private static final int FEWEST_TO_PREFER = 4;
    private static final int LARGEST_BY_CHANCE = 15;

    public AdjacencyMatrix {
        rows = rows.stream()
                .map(row -> row.stream().map(SavedNumbers::plain).toList())
                .toList();
    }

    public static boolean isEntry(Field cell) {
        return cell.isNumber() || cell.matches(NO_EDGE) || cell.text().matches("(?i)true|false");
    }

    public boolean isSquare() {
        return rows.size() > 1
                && rows.stream()
                        .allMatch(
                                row -> row.size() == rows.size() && row.stream().allMatch(AdjacencyMatrix::isEntry));
    }

    /** For a matrix with no names: few mazes are open all along the diagonal, and fewer are their own mirror image. */
    public Fit fit() {
        if (!isSquare() || offDiagonal().noneMatch(AdjacencyMatrix::isCost)) {
            return Fit.ON_REQUEST;
        }
        boolean loops = IntStream.range(0, rows.size()).anyMatch(index -> isCost(at(index, index)));
        boolean mirrored = isMirrored();
        if (loops || rows.size() < FEWEST_TO_PREFER - 1) {
            // Some matrices have 1 all along the diagonal. A maze that is its own mirror image seldom has.
            boolean allLoops = IntStream.range(0, rows.size()).allMatch(index -> isCost(at(index, index)))
                    && offDiagonal().anyMatch(cell -> !isCost(cell));
            return mirrored && allLoops && rows.size() > FEWEST_TO_PREFER ? Fit.LIKELY : Fit.POSSIBLE;
        }
        long weights = offDiagonal()
                .filter(cell -> isCost(cell) && !cell.text().matches("(?i)1|true"))
                .count();
        if (mirrored) {
            boolean convincing = weights > 0 || rows.size() > FEWEST_TO_PREFER + 1;
            return mirroredFit(rows.size() >= FEWEST_TO_PREFER, convincing);
        }
        return unmirroredFit(weights);
    }

    private Fit unmirroredFit(long weights) {
        if (weights > 2 && hasZerosOnlyOnDiagonal()) {
            return Fit.CLEAR;
        }
        // One or two numbers above 1 may be a maze's start and goal, so it takes more to suggest costs. A large maze is
        // unlikely to be open all along its diagonal by chance.
        boolean large = rows.size() > LARGEST_BY_CHANCE
                && rows.stream().allMatch(row -> row.stream().anyMatch(AdjacencyMatrix::isCost));
        return large ? Fit.CLEAR : weights > 2 ? Fit.LIKELY : Fit.PLAUSIBLE;
    }

    private boolean hasZerosOnlyOnDiagonal() {
        return rows.size() >= FEWEST_TO_PREFER
                && at(0, 0).matches(ZERO)
                && offDiagonal().noneMatch(cell -> cell.matches(ZERO));
    }

    private static Fit mirroredFit(boolean largeEnough, boolean convincing) {
        if (largeEnough && convincing) {
            return Fit.CLEAR;
        }
        return largeEnough || convincing ? Fit.LIKELY : Fit.PLAUSIBLE;
    }

    /** For a table whose edges lead from each column's vertex to each row's. */
    public AdjacencyMatrix transposed() {
        return new AdjacencyMatrix(IntStream.range(0, rows.size())
                .mapToObj(column -> rows.stream().map(row -> row.get(column)).toList())
                .toList());
    }

    public boolean isMirrored() {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < row; column++) {
                if (!at(row, column).text().equals(at(column, row).text())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** With no names given, the vertices are 0, 1 and on. Returns their names. {@code ofHalf} is the way of the edges if only half is filled. */
    public List<Field> addTo(GraphDraft draft, List<Field> given, Link.Way ofHalf) {
        List<Field> names = given.isEmpty()
                ? IntStream.range(0, rows.size())
                        .mapToObj(index -> at(index, 0).withText("" + index))
                        .toList()
                : given;
        names.forEach(draft::vertex);
        Predicate<Field> isEdge = edgeTest(draft);
        Link.Way way = isHalfFilled(isEdge) ? ofHalf : Link.Way.LISTED;
        if (way == Link.Way.UNSTATED && offDiagonal().noneMatch(Field::isEmpty)) {
            draft.suggest(EdgeWays.ONE_WAY, "each stands in one row of the matrix only");
        }
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.size(); column++) {
                Field cell = at(row, column);
                draft.ledger().mark(cell, Use.COST);
                if (isEdge.test(cell) && (row != column || !cell.matches(ZERO))) {
                    Field cost = cell.text().equalsIgnoreCase("true") ? cell.withText("1") : cell;
                    draft.edge(
                            cell.withText(names.get(row).text()),
                            cell.withText(names.get(column).text()),
                            cost,
                            way);
                }
            }
        }
        return names;
    }

    /** Whether all its edges are on one side of the diagonal. That may be half of a two-way table, or a one-way graph with no cycle. */
    private boolean isHalfFilled(Predicate<Field> isEdge) {
        return IntStream.range(0, rows.size())
                        .boxed()
                        .flatMap(row -> IntStream.range(0, rows.size())
                                .filter(column -> column != row && isEdge.test(at(row, column)))
                                .mapToObj(column -> column < row))
                        .distinct()
                        .count()
                == 1;
    }

    /**
     * Tells which cells are edges. 0 means "no edge", unless the matrix has another mark for that, such as "inf". With
     * neither, a number such as 999 may be that mark.
     */
    private Predicate<Field> edgeTest(GraphDraft draft) {
        boolean marked = offDiagonal().anyMatch(cell -> cell.matches(NO_EDGE));
        Optional<Field> zero = offDiagonal().filter(cell -> cell.matches(ZERO)).findFirst();
        Optional<Field> standIn = marked || zero.isPresent() ? Optional.empty() : standIn();
        standIn.ifPresent(cell -> draft.doubt(cell.placed(cell.text() + " is read as \"no edge\".")));
        long zeros = offDiagonal().filter(cell -> cell.matches(ZERO)).count();
        boolean zeroIsCost = marked
                && zeros < offDiagonal().filter(cell -> cell.matches(NO_EDGE)).count()
                && offDiagonal().anyMatch(cell -> !cell.isEmpty() && cell.matches(NO_EDGE));
        if (marked && zero.isPresent()) {
            draft.doubt(
                    zero.get().placed("0 is read as " + (zeroIsCost ? "an edge that costs nothing." : "\"no edge\".")));
        }
        String absent = standIn.map(Field::text).orElse("");
        return cell -> !cell.matches(NO_EDGE) && !cell.text().equals(absent) && (zeroIsCost || !cell.matches(ZERO));
    }

    private Optional<Field> standIn() {
        return offDiagonal().filter(cell -> cell.matches(STAND_IN)).collect(groupingBy(Field::text)).values().stream()
                .filter(same -> same.size() >= rows.size())
                .max(Comparator.comparingInt(List::size))
                .map(same -> same.get(0));
    }

    private static boolean isCost(Field cell) {
        return !cell.matches(NO_EDGE) && !cell.matches(ZERO);
    }

    private Field at(int row, int column) {
        return rows.get(row).get(column);
    }

    private Stream<Field> offDiagonal() {
        return IntStream.range(0, rows.size() * rows.size())
                .filter(index -> index / rows.size() != index % rows.size())
                .mapToObj(index -> at(index / rows.size(), index % rows.size()));
    }
}
