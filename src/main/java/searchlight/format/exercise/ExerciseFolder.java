package searchlight.format.exercise;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.MapFiles;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.cells.CsvWriter;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.AtomicFile;
import searchlight.format.save.TableFile;
import searchlight.format.text.FileFailure;
import searchlight.format.text.Source;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Variant;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/** The files of an exercise set. Anything else in the folder is left alone. */
public record ExerciseFolder(Path folder) {
    public static final String QUESTIONS = "questions.pdf";
    public static final String WORKED_KEY = "key.pdf";
    public static final String KEY = "key.csv";

    public static final String ANSWERS = "answers.csv";

    /** Who was given which variant. It is apart from answers.csv, which is there to be changed. */
    private static final String ASSIGNED = "assigned.csv";

    private static final String DECISIONS = "decisions.csv";
    private static final List<String> STUDENT_AND_VARIANT = List.of("student", "variant");
    private static final Pattern VARIANT = Pattern.compile("variant-(\\d{1,6})\\.searchlight");

    /** The files that are there now, and that a new set would replace. */
    public List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file ->
                            List.of(QUESTIONS, WORKED_KEY, KEY, ASSIGNED).contains(name(file))
                                    || VARIANT.matcher(name(file)).matches())
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new InputException(folder + " cannot be read: " + FileFailure.reason(failure) + ".", failure);
        }
    }

    /** What no other output may replace. */
    public List<Path> protectedFiles() {
        return Stream.concat(files().stream(), Stream.of(ANSWERS, DECISIONS).map(folder::resolve))
                .toList();
    }

    /** What a new set would write or remove, so that none of it may be the roster that it is made from. */
    public List<Path> outputs() {
        return Stream.concat(
                        files().stream(),
                        Stream.of(ANSWERS).filter(name -> !holdsAnswers()).map(folder::resolve))
                .toList();
    }

    /** Whether answers.csv has been filled in, or is the teacher's own file. It is then never replaced. */
    public boolean holdsAnswers() {
        Path file = folder.resolve(ANSWERS);
        if (!Files.exists(file)) {
            return false;
        }
        try {
            List<CellRow> rows = CellTable.read(Source.of(file)).get(0).rows();
            List<String> headings = rows.isEmpty() ? List.of() : rows.get(0).cells();
            List<Integer> asked = IntStream.range(0, headings.size())
                    .filter(column -> headings.get(column).matches("\\S+ (order|path|cost)"))
                    .boxed()
                    .toList();
            return asked.isEmpty()
                    || rows.stream()
                            .skip(1)
                            .anyMatch(row -> asked.stream()
                                    .anyMatch(column -> !row.cell(column).isEmpty()));
        } catch (InputException unreadable) {
            return true;
        }
    }

    /**
     * Replaces any set that is there, whose variants would otherwise be taken for part of this one.
     *
     * @param asked what the pages have blanks for
     */
    public void write(
            List<Variant> variants, Roster roster, List<PartQuestion> asked, byte[] questions, byte[] workedKey) {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        contents.put(QUESTIONS, questions);
        contents.put(WORKED_KEY, workedKey);
        contents.put(KEY, key(variants).getBytes(StandardCharsets.UTF_8));
        if (!holdsAnswers()) {
            contents.put(ANSWERS, table(roster, asked));
        }
        if (!roster.isEmpty()) {
            contents.put(ASSIGNED, table(roster, List.of()));
        }
        for (Variant variant : variants) {
            contents.put(
                    String.format(Locale.ROOT, "variant-%03d.searchlight", variant.number()),
                    LessonWriter.text(variant.lesson()).getBytes(StandardCharsets.UTF_8));
        }
        try {
            Files.createDirectories(folder);
            contents.forEach((name, bytes) -> AtomicFile.write(folder.resolve(name), out -> out.write(bytes)));
            for (Path file : files()) {
                if (!contents.containsKey(name(file))) {
                    Files.delete(file);
                }
            }
        } catch (IOException failure) {
            throw new InputException(
                    "The set was not written to " + folder + ": " + FileFailure.reason(failure) + ".", failure);
        }
    }

    /** Each variant's scenes, by its number. */
    public Map<Integer, List<Scene>> read() {
        Map<Integer, List<Scene>> variants = new TreeMap<>();
        for (Path file : files()) {
            Matcher name = VARIANT.matcher(name(file));
            if (name.matches()) {
                variants.put(
                        Integer.valueOf(name.group(1)),
                        MapFiles.open(file, ReadOptions.DEFAULT).lesson().scenes());
            }
        }
        if (variants.isEmpty()) {
            throw new InputException(
                    folder + " is not the folder of an exercise set: it has no file such as variant-001.searchlight.");
        }
        return variants;
    }

    /** The students for whom the set was made, if it was made with a roster. */
    public Roster roster() {
        Path file = folder.resolve(ASSIGNED);
        if (!Files.exists(file)) {
            return Roster.NONE;
        }
        return Source.naming(file.toString(), () -> {
            List<CellRow> rows = CellTable.read(Source.of(file)).get(0).rows();
            if (rows.isEmpty() || Collections.indexOfSubList(rows.get(0).cells(), STUDENT_AND_VARIANT) != 0) {
                throw new InputException("It must begin with the columns student and variant.");
            }
            List<SheetColumn> columns = SheetColumn.of(rows.get(0), rows.subList(1, rows.size()));
            StudentColumns students = new StudentColumns(columns.subList(0, 1), columns.subList(2, columns.size()));
            return new Roster(IntStream.range(0, rows.size() - 1)
                    .mapToObj(row -> new Roster.Seat(
                            students.student(row),
                            Submission.variantNumber(columns.get(1).cells().get(row))))
                    .toList());
        });
    }

    public Decisions decisions() {
        return Decisions.read(folder.resolve(DECISIONS));
    }

    public void keep(Decisions decisions) {
        TableFile.write(folder.resolve(DECISIONS), decisions.table());
    }

    /** A row for each student, with an empty cell for each question. */
    private static byte[] table(Roster roster, List<PartQuestion> asked) {
        List<String> ids = Roster.idHeadings(roster.students());
        List<String> headings = new ArrayList<>(STUDENT_AND_VARIANT);
        asked.forEach(question ->
                headings.add(question.part().id() + " " + question.asked().noun()));
        headings.addAll(ids);
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        for (Roster.Seat seat : roster.seats()) {
            List<String> row = new ArrayList<>(List.of(seat.student().label(), Integer.toString(seat.variant())));
            row.addAll(Collections.nCopies(asked.size(), ""));
            row.addAll(seat.student().idsUnder(ids));
            rows.add(row);
        }
        return CsvWriter.text(rows).getBytes(StandardCharsets.UTF_8);
    }

    private static String key(List<Variant> variants) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("variant", "part", "taken", "path", "cost")));
        for (Variant variant : variants) {
            for (ExercisePart part : variant.parts()) {
                rows.add(List.of(
                        Integer.toString(variant.number()),
                        part.algorithm().id(),
                        String.join(" ", part.run().takenNames()),
                        String.join(" ", part.path()),
                        Cost.exactText(part.plan().cost())));
            }
        }
        return CsvWriter.text(rows);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
