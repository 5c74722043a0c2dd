package searchlight.model.exercise;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The class, in the teacher's order, with the variant that each student was given. */
public record Roster(List<Seat> seats) {
    public static final Roster NONE = new Roster(List.of());
    /** In the place of a variant's number, where it is not known. */
    public static final int NO_VARIANT = 0;

    /** One student and their variant. */
    public record Seat(Student student, int variant) {}

    public static Roster of(List<Student> students) {
        return new Roster(
                students.stream().map(student -> new Seat(student, NO_VARIANT)).toList());
    }

    /** Gives out the variants in turn, so that neighbours on the list get different ones. */
    public Roster dealt(int variants) {
        if (variants == 1 && seats.size() > 1) {
            throw new InputException("Neighbours on a roster get different variants, so ask for at least 2.");
        }
        return new Roster(IntStream.range(0, seats.size())
                .mapToObj(index -> new Seat(seats.get(index).student(), index % variants + 1))
                .toList());
    }

    /** A newer list of the class, if it has anyone on it. Those who are on this one too keep their variants. */
    public Roster replacedBy(Roster newer) {
        return newer.isEmpty()
                ? this
                : new Roster(newer.students().stream()
                        .map(student -> new Seat(
                                student,
                                seatOf(student, NO_VARIANT)
                                        .map(seat -> seats.get(seat).variant())
                                        .orElse(NO_VARIANT)))
                        .toList());
    }

    /**
     * The index of the one student who can have written this: by id or address, or else by name. The variant that they
     * wrote tells apart two students with one name, and chooses where the id is one student's and the name another's.
     */
    public Optional<Integer> seatOf(Student written, int variant) {
        // A nickname, or another address than the roster's, is accepted if the variant is that student's.
        Predicate<Seat> hasVariant = seat -> variant != NO_VARIANT && seat.variant() == variant;
        Predicate<Seat> possible = hasVariant.or(seat -> !seat.student().differsInAnId(written));
        Predicate<Seat> sameId = seat -> seat.student().sharesAnIdWith(written);
        Predicate<Seat> byId = sameId.and(hasVariant.or(seat -> !seat.student().isNamedUnlike(written)));
        Predicate<Seat> byName = seat -> seat.student().isNamedLike(written);
        boolean bothFit = seats.stream().anyMatch(byName) && seats.stream().anyMatch(sameId);
        if (bothFit && seats.stream().noneMatch(sameId.and(byName))) {
            return only(indexesOf(hasVariant.and(sameId.or(byName))));
        }
        return Stream.of(
                        byId.and(byName),
                        byId,
                        possible.and(seat -> seat.student().isNamedAs(written)),
                        possible.and(byName))
                .map(this::indexesOf)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .map(found -> found.size() == 1
                        ? found
                        : found.stream()
                                .filter(index -> seats.get(index).variant() == variant)
                                .toList())
                .flatMap(Roster::only);
    }

    private List<Integer> indexesOf(Predicate<Seat> test) {
        return IntStream.range(0, seats.size())
                .filter(index -> test.test(seats.get(index)))
                .boxed()
                .toList();
    }

    private static Optional<Integer> only(List<Integer> found) {
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Enough for each student to have their own, as far as a set can hold them. */
    public int usualCount() {
        return isEmpty() ? ExerciseRequest.USUAL_COUNT : Math.min(seats.size(), ExerciseRequest.MOST_VARIANTS);
    }

    /** As in: 120 students, from "Student 1" to "Student 120". A title that was read as a name shows in it. */
    public String summary() {
        return Words.count(seats.size(), "student") + ", from "
                + Words.quote(seats.get(0).student().label()) + " to "
                + Words.quote(seats.get(seats.size() - 1).student().label());
    }

    public boolean isEmpty() {
        return seats.isEmpty();
    }

    /** The headings of all the ids that these students have. */
    public static List<String> idHeadings(List<Student> students) {
        return students.stream()
                .flatMap(student -> student.ids().keySet().stream())
                .distinct()
                .toList();
    }

    public List<Student> students() {
        return seats.stream().map(Seat::student).toList();
    }
}
