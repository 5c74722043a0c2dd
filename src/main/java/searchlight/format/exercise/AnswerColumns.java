package searchlight.format.exercise;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** What each column of one table of answers is taken as: a {@link RowDetail} or a {@link PartQuestion}. */
public final class AnswerColumns {
    /** The headings of a column of times, the best first. Moodle and Microsoft Forms also give the time of starting. */
    private static final List<String> TIMES = List.of(
            "completion|completed|submitted|submission|finished|handed in|end", "timestamp|date|time|started|start");

    private static final int MOST_DOUBTS_SHOWN = 4;

    private final List<SheetColumn> columns;
    private final AnswerKey key;
    private final Roster roster;
    private final Map<Integer, Named> roles;
    private final Set<Named> absent;
    private final List<String> doubts = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();

    AnswerColumns(List<SheetColumn> columns, AnswerKey key, Roster roster, ChosenColumns chosen) {
        this.columns = columns;
        this.key = key;
        this.roster = roster;
        roles = new TreeMap<>(chosen.roles());
        absent = chosen.absent();
        findStudents();
        findAttemptAndTime();
        findVariant();
        findQuestions();
        checkStudents();
    }

    /** Every role that a column can be given. */
    public static List<Named> roles(AnswerKey key) {
        return Stream.<Named>concat(Stream.of(RowDetail.values()), PartQuestion.of(key.parts()).stream())
                .toList();
    }

    public List<SheetColumn> all() {
        return columns;
    }

    public Named roleOf(SheetColumn column) {
        return roles.getOrDefault(column.index(), RowDetail.IGNORED);
    }

    /** What the teacher must be asked, in sentences. Until then the roles are only a guess, and nothing is marked. */
    public List<String> doubts() {
        return doubts;
    }

    /** The first few, since one stray column can put a dozen others in doubt. */
    public String doubtsInBrief() {
        return doubts.stream().limit(MOST_DOUBTS_SHOWN).collect(joining(" "))
                + (doubts.size() > MOST_DOUBTS_SHOWN ? " More are in doubt." : "");
    }

    /** The same for any later export of this form. */
    public String fingerprint() {
        return Decisions.fingerprint(columns.stream().map(SheetColumn::heading).toList());
    }

    /** A line for each column that is used, as in: A* order: column 9 "Response 4". */
    public List<String> reading() {
        return columns.stream()
                .filter(column -> roleOf(column) != RowDetail.IGNORED)
                .map(column -> roleOf(column).label() + ": " + column.title())
                .toList();
    }

    /** The options that would give every column that may hold answers the role that it has now. */
    public String asOptions() {
        return roles(key).stream()
                .filter(role -> role instanceof PartQuestion || role == RowDetail.VARIANT || role == RowDetail.STUDENT)
                .filter(role -> !with(role).isEmpty())
                .map(role -> with(role).stream()
                        .map(column -> Integer.toString(column.index() + 1))
                        .collect(joining(",", "--column " + role.id() + "=", "")))
                .collect(joining(" "));
    }

    /** What the table lacks, in sentences. */
    List<String> notices() {
        return notices;
    }

    List<SheetColumn> with(Named role) {
        return columns.stream()
                .filter(column -> role.equals(roles.get(column.index())))
                .toList();
    }

    StudentColumns students() {
        return new StudentColumns(with(RowDetail.STUDENT), with(RowDetail.ID)).headedAsIn(roster);
    }

    private void findStudents() {
        StudentColumns found = StudentColumns.find(free(column -> !column.isMostly(key::looksLikeStates)
                && column.says().part(key.parts()).isEmpty()
                && !isHeadedVariant(column)));
        if (isOpen(RowDetail.STUDENT)) {
            found.names().forEach(column -> roles.put(column.index(), RowDetail.STUDENT));
        }
        if (isOpen(RowDetail.ID)) {
            found.ids().forEach(column -> roles.put(column.index(), RowDetail.ID));
        }
        if (isOpen(RowDetail.STUDENT)) {
            takeFirst(RowDetail.STUDENT, free(column -> column.isMostly(this::isOnTheRoster)));
        }
    }

    /** Short numbers do not count, since a variant may equal someone's id. */
    private boolean isOnTheRoster(String cell) {
        Student written = new Student(cell, Map.of());
        return !cell.matches("\\d{1,3}")
                && roster.students().stream()
                        .anyMatch(student -> student.isNamedLike(written) || student.sharesAnIdWith(written));
    }

    private void checkStudents() {
        if (with(RowDetail.STUDENT).isEmpty() && with(RowDetail.ID).isEmpty()) {
            doubts.add("No column was found with the students' names, ids or addresses.");
            free(column -> column.isMostly(cell -> cell.matches("(?s).*\\p{L}.*"))).stream()
                    .max(Comparator.comparingLong(SheetColumn::distinctCells))
                    .ifPresent(column -> roles.put(column.index(), RowDetail.STUDENT));
        }
    }

    private void findAttemptAndTime() {
        takeFirst(
                RowDetail.ATTEMPT,
                free(column -> column.says().is("(attempt|try)( number| no)?")
                        && column.isMostly(cell -> cell.matches("\\d+"))));
        Predicate<SheetColumn> ofHandingIn = column -> !column.says().has("taken|spent|duration|due|birth");
        for (String heading : TIMES) {
            takeFirst(
                    RowDetail.TIME,
                    free(ofHandingIn.and(column -> column.says().has(heading)
                            && column.isMostly(cell ->
                                    SubmissionTime.read(cell).isKnown() || SubmissionTime.isPlainlyOne(cell)))));
        }
        // Under any other heading, "46296" or "5:00" need not be a time. The time of finishing follows that of
        // starting.
        free(ofHandingIn.and(column -> column.isMostly(SubmissionTime::isPlainlyOne))).stream()
                .reduce((earlier, later) -> later)
                .ifPresent(column -> takeFirst(RowDetail.TIME, List.of(column)));
    }

    private void findVariant() {
        if (!isOpen(RowDetail.VARIANT)) {
            return;
        }
        List<SheetColumn> candidates = free(column -> isHeadedVariant(column)
                || (!column.says().isAnAside()
                        && column.says().asked().isEmpty()
                        && !column.says().is("id")
                        && column.isMostly(cell -> key.variants().contains(Submission.variantNumber(cell)))));
        if (candidates.size() == 1 && isHeadedVariant(candidates.get(0))) {
            takeFirst(RowDetail.VARIANT, candidates);
        } else {
            chooseVariant(candidates);
        }
    }

    /** The column under whose numbers most answers are right. A heading wins unless the keys are clearly against it. */
    private void chooseVariant(List<SheetColumn> candidates) {
        List<Set<Integer>> answered = variantsAnswered();
        Map<SheetColumn, Long> support = new HashMap<>();
        candidates.forEach(column -> support.put(
                column,
                IntStream.range(0, answered.size())
                        .filter(row -> answered.get(row)
                                .contains(
                                        Submission.variantNumber(column.cells().get(row))))
                        .count()));
        List<SheetColumn> ranked = candidates.stream()
                .sorted(Comparator.<SheetColumn>comparingDouble(
                                column -> (support.getOrDefault(column, 0L) + 0.1) * (isHeadedVariant(column) ? 2 : 1))
                        .reversed())
                .toList();
        long rowsAnswered =
                answered.stream().filter(variants -> !variants.isEmpty()).count();
        long best = ranked.isEmpty() ? 0 : support.getOrDefault(ranked.get(0), 0L);
        if (!ranked.isEmpty() && isHeadedVariant(ranked.get(0))) {
            takeFirst(RowDetail.VARIANT, ranked);
        } else if (2 * best > rowsAnswered) {
            takeFirst(RowDetail.VARIANT, ranked);
            ranked.stream()
                    .filter(rival -> !rival.cells().equals(ranked.get(0).cells())
                            && (isHeadedVariant(rival) || 2 * support.getOrDefault(rival, 0L) > best))
                    .findFirst()
                    .ifPresent(rival -> doubts.add(
                            "The variant may be in " + ranked.get(0).title() + " or in " + rival.title() + "."));
        } else if (key.variants().size() > 1
                && roster.seats().stream().allMatch(seat -> seat.variant() == Roster.NO_VARIANT)) {
            doubts.add("No column was found with the variants' numbers.");
            takeFirst(RowDetail.VARIANT, ranked);
        }
    }

    private static boolean isHeadedVariant(SheetColumn column) {
        return column.says().has("variant|variante|version")
                && !column.says().isAddedByAForm()
                && column.says().asked().isEmpty()
                && (column.says().is("variant")
                        || column.isMostly(cell -> Submission.variantNumber(cell) != Roster.NO_VARIANT));
    }

    /** For each row, the variants of which it holds some part's order. */
    private List<Set<Integer>> variantsAnswered() {
        List<SheetColumn> lists = columns.stream()
                .filter(column -> !column.says().isAddedByAForm() && column.isMostly(key::looksLikeStates))
                .toList();
        List<Set<Integer>> answered = new ArrayList<>();
        for (int row = 0; row < rowCount(); row++) {
            Set<Integer> variants = new HashSet<>();
            for (SheetColumn column : lists) {
                String cell = column.cells().get(row);
                key.parts().forEach(part -> variants.addAll(key.variantsAnsweredBy(part, cell)));
            }
            answered.add(variants);
        }
        return answered;
    }

    private void findQuestions() {
        Map<PartQuestion, SheetColumn> given = new HashMap<>();
        columns.forEach(column -> {
            if (roleOf(column) instanceof PartQuestion question) {
                given.put(question, column);
            }
        });
        // A second column of times, such as that of starting, would pass for costs: "9:05" reads like "cost: 5".
        List<SheetColumn> candidates = free(column -> !column.isMostly(SubmissionTime::isPlainlyOne));
        QuestionColumns found = new QuestionColumns(key, candidates, variantOfEachRow(), given, absent);
        Map<PartQuestion, SheetColumn> taken = found.columns();
        doubts.addAll(found.doubts());
        List.of(Asked.PATH, Asked.COST).forEach(asked -> leaveOutIfNotCollected(asked, taken, given.keySet()));
        taken.forEach((question, column) -> roles.put(column.index(), question));
        if (taken.isEmpty()) {
            doubts.add("No column was found with the answers to "
                    + Words.list(key.parts().stream().map(Named::id).toList(), "or") + ".");
            return;
        }
        key.parts().stream()
                .filter(part -> taken.keySet().stream()
                        .noneMatch(question -> question.part().equals(part)))
                .forEach(part ->
                        notices.add("No column has the answers to " + part.id() + ", so that part is not marked."));
        for (PartQuestion question : PartQuestion.of(key.parts())) {
            SheetColumn column = taken.get(question);
            if (column != null && column.filled().isEmpty() && rowsHandedIn(taken) > 1) {
                notices.add("The column for the " + question.noun() + " is empty, so everyone scores 0 for it.");
            }
        }
    }

    /** A teacher who types only the orders into answers.csv does not mean the whole class to lose half its marks. */
    private void leaveOutIfNotCollected(Asked asked, Map<PartQuestion, SheetColumn> taken, Set<PartQuestion> given) {
        List<PartQuestion> ofSort = taken.keySet().stream()
                .filter(question -> question.asked() == asked)
                .toList();
        if (!ofSort.isEmpty()
                && Collections.disjoint(ofSort, given)
                && rowsHandedIn(taken) > 1
                && ofSort.stream()
                        .map(taken::get)
                        .allMatch(column -> column == null || column.filled().isEmpty())) {
            ofSort.forEach(taken::remove);
            notices.add("Nobody gave a " + asked.noun() + ", so " + asked.noun() + "s are not marked.");
        }
    }

    private long rowsHandedIn(Map<PartQuestion, SheetColumn> taken) {
        return IntStream.range(0, rowCount())
                .filter(row -> taken.values().stream()
                        .anyMatch(column -> !column.cells().get(row).isEmpty()))
                .count();
    }

    /** As it is written or, with no column for it, as the roster has it. */
    private List<Integer> variantOfEachRow() {
        Optional<SheetColumn> written = with(RowDetail.VARIANT).stream().findFirst();
        StudentColumns students = students();
        return IntStream.range(0, rowCount())
                .mapToObj(row -> written.map(column ->
                                Submission.variantNumber(column.cells().get(row)))
                        .orElseGet(() -> key.variants().size() == 1
                                ? Collections.min(key.variants())
                                : roster.seatOf(students.student(row), Roster.NO_VARIANT)
                                        .map(seat -> roster.seats().get(seat).variant())
                                        .orElse(Roster.NO_VARIANT)))
                .toList();
    }

    /** Whether the role has no column yet, and may be given one. */
    private boolean isOpen(Named role) {
        return with(role).isEmpty() && !absent.contains(role);
    }

    private int rowCount() {
        return columns.get(0).cells().size();
    }

    private void takeFirst(RowDetail role, List<SheetColumn> candidates) {
        if (isOpen(role) && !candidates.isEmpty()) {
            roles.put(candidates.get(0).index(), role);
        }
    }

    private List<SheetColumn> free(Predicate<SheetColumn> test) {
        return columns.stream()
                .filter(column -> !roles.containsKey(column.index()) && test.test(column))
                .toList();
    }
}
