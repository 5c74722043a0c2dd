package searchlight.controller.coursework;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.controller.solve.Job;
import searchlight.format.exercise.AnswerColumns;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.Decisions;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.exercise.SheetColumn;
import searchlight.format.reader.Columns;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Roster;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/**
 * An exercise set that is being marked. Decisions go straight into the set's folder and are read from there, so the
 * window and the command line always agree. It belongs to one thread at a time.
 */
public final class Coursework {
    private static final String WHOLE_CLASS = "class";
    private static final String ANY_TIE = "any-tie";

    private final ExerciseFolder folder;
    private final AnswerKey key;
    private final Roster roster;
    private final ClassMarker marker;

    /**
     * {@code otherRoster} serves a set that was made with none.
     *
     * @throws InputException if the set cannot be read
     */
    public Coursework(ExerciseFolder folder, Roster otherRoster) {
        this.folder = folder;
        key = new AnswerKey(folder.read());
        roster = folder.roster().replacedBy(otherRoster);
        marker = new ClassMarker(key, roster);
    }

    public AnswerKey key() {
        return key;
    }

    public Roster roster() {
        return roster;
    }

    /** @throws InputException if the table cannot be read at all */
    public AnswerSheet read(Path answers, Columns options) {
        return AnswerSheet.read(answers, key, roster, options, folder.decisions());
    }

    /** The sheet's columns must not be in doubt. */
    public ClassMarks mark(AnswerSheet sheet, boolean anyTie, Job job) {
        if (sheet.inDoubt().isPresent()) {
            throw new IllegalArgumentException("The columns are in doubt");
        }
        return marker.mark(sheet, folder.decisions(), anyTie, job);
    }

    /** Whether the teacher has chosen, in the window, to accept any of the nodes that tie. */
    public boolean acceptsAnyTie() {
        return folder.decisions().value(WHOLE_CLASS, ANY_TIE).isPresent();
    }

    public void acceptAnyTie(boolean accepted) {
        Decisions kept = folder.decisions();
        folder.keep(
                accepted
                        ? kept.with(new Decisions.Entry(WHOLE_CLASS, "", ANY_TIE, "yes"))
                        : kept.without(entry -> entry.subject().equals(WHOLE_CLASS)));
    }

    /** Keeps the role of every column of this table, for any later export of the same form too. */
    public void settleColumns(AnswerColumns table, Map<SheetColumn, Named> changes) {
        Decisions kept = folder.decisions();
        for (SheetColumn column : table.all()) {
            Named role = changes.getOrDefault(column, table.roleOf(column));
            kept = kept.with(new Decisions.Entry(table.fingerprint(), "", column.decisionKey(), role.id()));
        }
        folder.keep(kept);
    }

    /** @throws InputException if the decision makes no sense, or cannot be kept */
    public void decide(StudentMarks student, MarkedRow row, Decision decision) {
        folder.keep(after(folder.decisions(), student, row, decision));
    }

    /**
     * Keeps decisions that are written as "7:variant=2", where 7 is the row: all of them or, if one is refused, none.
     *
     * @throws InputException if one makes no sense, or they cannot be kept
     */
    public void decide(AnswerSheet sheet, boolean anyTie, List<String> written) {
        Decisions kept = folder.decisions();
        for (String text : written) {
            String[] halves = text.split(":", 2);
            // One decision may change whose row the next is about.
            ClassMarks marks = marker.mark(sheet, kept, anyTie, new Job());
            Optional<Decisions> next = Optional.empty();
            for (StudentMarks student : marks.students()) {
                for (MarkedRow row : student.rows()) {
                    if (halves.length == 2 && row.row().submission().row().equals(halves[0].strip())) {
                        next = Optional.of(after(kept, student, row, Decision.parse(halves[1])));
                    }
                }
            }
            kept = next.orElseThrow(
                    () -> new InputException("Begin a decision with the number of a row of answers, as in "
                            + sheet.rows().get(0).row() + ":variant=2, not " + Words.quote(text) + "."));
        }
        folder.keep(kept);
    }

    private Decisions after(Decisions kept, StudentMarks student, MarkedRow row, Decision decision) {
        decision.check(key);
        String subject = row.row().submission().fingerprint();
        String about = student.student().label().isEmpty()
                ? row.row().where()
                : student.student().label();
        if (decision.equals(Decision.UNDO)) {
            return kept.without(entry -> entry.subject().equals(subject));
        }
        if (!decision.equals(Decision.COUNT)) {
            return kept.with(new Decisions.Entry(subject, about, decision.key(), decision.value()));
        }
        List<String> own = student.fingerprints();
        long choices = student.rows().stream()
                .filter(other -> other.equals(row) || other.row().canCount())
                .count();
        return kept.without(entry -> (own.contains(entry.subject())
                                && entry.key().equals(decision.key()))
                        || (entry.subject().equals(subject) && entry.key().equals(Decision.LEAVE_OUT.key())))
                .with(new Decisions.Entry(subject, about, decision.key(), Long.toString(choices)));
    }
}
