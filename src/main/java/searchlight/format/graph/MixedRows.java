package searchlight.format.graph;

import java.util.List;
import java.util.Optional;
import searchlight.format.text.Field;

/** Refuses a table whose rows do not belong together: costs in different units, or edges of different graphs. */
record MixedRows(EdgeColumns table) {
    /** The spellings of each unit. A capital alone is more often a grade, as H and M are for high and medium. */
    private static final List<String> UNITS = List.of(
            "m|(?i)met(er|re)s?",
            "(?i)km|kilomet(er|re)s?",
            "(?i)cm",
            "(?i)mi|miles?",
            "(?i)ft|feet",
            "(?i)yds?",
            "s|(?i)sec(ond)?s?",
            "(?i)min(ute)?s?",
            "h|(?i)h(ou)?rs?",
            "(?i)days?");

    private static final String WHICH_GRAPH =
            "(?i)(graph|problem|question|exercise|scenario|instance)[ _]?(id|no\\.?|name)?";

    void refuse() {
        table.costs.stream().limit(1).forEach(this::refuseMixedUnits);
        table.keys.stream()
                .filter(key -> !table.isEnd(key) && key.matches(WHICH_GRAPH))
                .forEach(this::refuseSeveralGraphs);
    }

    /** As in "A,B,500,m" above "B,C,2,km". */
    private void refuseMixedUnits(String cost) {
        List<Field> units = table.keys.stream()
                .skip(table.keys.indexOf(cost) + 1L)
                .limit(1)
                .filter(key -> !table.isEnd(key)
                        && (WrittenEdge.isUnheaded(key) || key.matches("(?i).*(unit|einheit|unid).*")))
                .flatMap(table::cells)
                .toList();
        if (units.stream().allMatch(unit -> unitOf(unit).isPresent())) {
            for (Field other : units) {
                if (!unitOf(other).equals(unitOf(units.get(0)))) {
                    throw other.error("This cost is in " + other.quoted() + ", and the first is in "
                            + units.get(0).quoted() + ". Give every cost in one unit.");
                }
            }
        }
    }

    private static Optional<String> unitOf(Field written) {
        return UNITS.stream().filter(written.text()::matches).findFirst();
    }

    private void refuseSeveralGraphs(String key) {
        List<Field> labels = table.cells(key).toList();
        for (Field other : labels) {
            if (!other.text().equalsIgnoreCase(labels.get(0).text())) {
                throw other.error("This row is of " + key + " " + other.quoted() + ", and the first is of "
                        + labels.get(0).quoted()
                        + ". Keep the rows of one, or leave the others out with --skip-lines.");
            }
        }
    }
}
