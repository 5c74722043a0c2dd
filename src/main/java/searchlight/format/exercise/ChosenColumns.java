package searchlight.format.exercise;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import searchlight.format.reader.Columns;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;

/**
 * What the teacher has said about one table's columns.
 *
 * @param roles by the index of the column
 * @param absent the roles that no column has
 */
record ChosenColumns(Map<Integer, Named> roles, Set<Named> absent) {
    /** The options of a command outrank the decisions that were kept for a table with these headings. */
    static ChosenColumns of(List<SheetColumn> columns, AnswerKey key, Columns options, Decisions kept) {
        List<Named> all = AnswerColumns.roles(key);
        options.requireRoles(all.stream().map(Named::id).toList());
        List<String> headings = columns.stream().map(SheetColumn::heading).toList();
        String table = Decisions.fingerprint(headings);
        Map<Integer, Named> roles = new HashMap<>();
        for (SheetColumn column : columns) {
            kept.value(table, column.decisionKey())
                    .filter(role -> !options.has(role))
                    .flatMap(role -> Named.find(all, role))
                    .ifPresent(role -> roles.put(column.index(), role));
        }
        Set<Named> absent = new HashSet<>();
        Set<Integer> named = new HashSet<>();
        options.byRole().forEach((id, written) -> {
            Named role = Named.parse("role", all, id);
            boolean several = RowDetail.OF_SEVERAL_COLUMNS.contains(role) && written.matches("\\d+(,\\d+)+");
            for (String one : several ? List.of(written.split(",", -1)) : List.of(written)) {
                Columns.NONE
                        .with(id, one)
                        .require(id, headings)
                        .ifPresentOrElse(
                                index -> {
                                    if (!named.add(index)) {
                                        throw new InputException(
                                                "Column " + (index + 1) + " is given two roles. Give it one.");
                                    }
                                    roles.put(index, role);
                                },
                                () -> absent.add(role));
            }
        });
        return new ChosenColumns(roles, absent);
    }
}
