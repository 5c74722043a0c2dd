package searchlight.controller.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.controller.solve.Job;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.Decisions;
import searchlight.format.reader.Columns;
import searchlight.format.save.TableFile;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Variant;
import searchlight.model.exercise.VariantGenerator;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/** However a form orders and heads its columns, a class gets the scores that it gets with the columns named, or a question. */
class ShuffledColumnsTest {
    private static final int VARIANTS = 8;
    private static final int TABLES = 120;

    private record Column(String role, String heading, List<String> cells) {}

    private final Random random = new Random(1);

    @TempDir
    Path folder;

    @Test
    void noTableGetsAWrongScore() {
        List<AnswerKey> keys = List.of(
                key(ExerciseKind.GRAPH, "dfs,bfs,astar"),
                key(ExerciseKind.GRAPH, "bfs,ucs,greedy,astar"),
                key(ExerciseKind.GRID, "bfs,astar"));
        List<ClassMarker> markers =
                keys.stream().map(key -> new ClassMarker(key, Roster.NONE)).toList();
        int questions = 0;
        for (int table = 0; table < TABLES; table++) {
            AnswerKey key = keys.get(table % keys.size());
            ClassMarker marker = markers.get(table % keys.size());
            List<Column> columns = columns(key);
            Path file = write(columns);
            AnswerSheet found = AnswerSheet.read(file, key, Roster.NONE, Columns.NONE, Decisions.NONE);
            if (found.inDoubt().isPresent()) {
                questions++;
            } else {
                assertThat(scores(marker, found))
                        .as(() -> found.tables().get(0).reading() + " was the reading of " + columns)
                        .isEqualTo(scores(
                                marker, AnswerSheet.read(file, key, Roster.NONE, named(columns), Decisions.NONE)));
            }
        }
        assertThat(questions).as("questions").isBetween(1, TABLES / 2);
    }

    private static AnswerKey key(ExerciseKind kind, String parts) {
        Map<Integer, List<Scene>> scenes = new TreeMap<>();
        VariantGenerator.generate(ExerciseRequest.parse(kind.blank(), "" + VARIANTS, "5", parts, ""), made -> {})
                .forEach(
                        variant -> scenes.put(variant.number(), variant.lesson().scenes()));
        return new AnswerKey(scenes);
    }

    private List<Column> columns(AnswerKey key) {
        int size = 3 + random.nextInt(12);
        List<Integer> variants = IntStream.range(0, size)
                .mapToObj(row -> 1 + random.nextInt(VARIANTS))
                .toList();
        List<Column> columns = new ArrayList<>();
        columns.add(
                new Column("student", any("Name", "Student", "Your full name"), cells(size, row -> "Student " + row)));
        columns.add(new Column(
                "variant",
                any("Variant", "Version", "Response 1", "Which page?"),
                cells(size, row -> "" + variants.get(row))));
        List<Asked> asked = List.of(Asked.values()).subList(0, 1 + random.nextInt(3));
        int style = random.nextInt(6);
        double slips = random.nextDouble() / 2;
        for (PartQuestion question : PartQuestion.of(key.parts())) {
            if (asked.contains(question.asked())) {
                String heading = heading(key, question, random.nextInt(8) == 0 ? random.nextInt(6) : style);
                columns.add(new Column(
                        question.id(), heading, cells(size, row -> answer(key, variants.get(row), question, slips))));
                if (style == 1) {
                    columns.add(new Column("ignore", heading + " [Score]", cells(size, row -> "" + random.nextInt(2))));
                }
            }
        }
        if (random.nextInt(6) == 0) {
            // Two headings that have been exchanged by mistake.
            Column last = columns.remove(columns.size() - 1);
            Column first = columns.set(
                    2,
                    new Column(
                            columns.get(2).role(),
                            last.heading(),
                            columns.get(2).cells()));
            columns.add(new Column(last.role(), first.heading(), last.cells()));
        }
        PartQuestion first = PartQuestion.of(key.parts()).get(0);
        List<Column> decoys = List.of(
                new Column("ignore", "I agree to the student honour code", cells(size, row -> "Yes")),
                new Column("ignore", "Tutor's name", cells(size, row -> any("Tutor 1", "Tutor 2"))),
                new Column("ignore", "Group", cells(size, row -> "" + (1 + random.nextInt(VARIANTS)))),
                new Column("ignore", "How hard was A*?", cells(size, row -> "" + (1 + random.nextInt(5)))),
                new Column("ignore", "Right answer 2", cells(size, row -> answer(key, variants.get(row), first, 0))),
                new Column("ignore", "Warm-up", cells(size, row -> answer(key, 1, first, 0.3))),
                new Column(
                        "ignore",
                        "Anything to say about breadth-first search?",
                        cells(size, row -> any("", "Too long", "No"))));
        decoys.stream().filter(decoy -> random.nextInt(4) == 0).forEach(columns::add);
        Collections.shuffle(columns, random);
        return columns;
    }

    private String heading(AnswerKey key, PartQuestion question, int style) {
        String noun = question.asked().noun();
        return switch (style) {
            case 0 -> question.part().id() + " " + noun;
            case 1 -> Variant.letter(key.parts().indexOf(question.part())) + " " + noun;
            case 2 ->
                question.part().label() + ": "
                        + List.of("states expanded", "path taken", "cost of the path")
                                .get(question.asked().ordinal());
            case 3 -> question.part().label() + ", box " + random.nextInt(1000);
            case 4 -> "Your " + noun + " " + random.nextInt(1000);
            default -> "Response " + (2 + random.nextInt(1000));
        };
    }

    /** A slip is a blank, another part's answer, the path for the order, or an answer that stops early. */
    private String answer(AnswerKey key, int variant, PartQuestion question, double slips) {
        int slip = random.nextDouble() < slips ? random.nextInt(4) : -1;
        ExercisePart part = key.part(
                variant, slip == 1 ? key.parts().get(random.nextInt(key.parts().size())) : question.part());
        if (slip == 0) {
            return "";
        }
        if (question.asked() == Asked.COST) {
            return Cost.text(part.plan().cost() + (slip > 1 ? Cost.ONE : 0));
        }
        List<String> states = question.asked() == Asked.PATH || slip == 2
                ? part.path()
                : part.run().takenNames();
        return String.join(" ", slip == 3 ? states.subList(0, 2) : states);
    }

    private Path write(List<Column> columns) {
        List<List<String>> rows =
                new ArrayList<>(List.of(columns.stream().map(Column::heading).toList()));
        IntStream.range(0, columns.get(0).cells().size())
                .forEach(row -> rows.add(
                        columns.stream().map(column -> column.cells().get(row)).toList()));
        Path file = folder.resolve("answers.csv");
        TableFile.write(file, rows);
        return file;
    }

    private static Columns named(List<Column> columns) {
        Map<String, String> roles = new TreeMap<>();
        for (int index = 0; index < columns.size(); index++) {
            roles.merge(columns.get(index).role(), "" + (index + 1), (some, more) -> some + "," + more);
        }
        return new Columns(roles);
    }

    private static List<List<String>> scores(ClassMarker marker, AnswerSheet sheet) {
        return MarkTables.gradebook(marker.mark(sheet, Decisions.NONE, false, new Job()));
    }

    private static List<String> cells(int size, IntFunction<String> cell) {
        return IntStream.range(0, size).mapToObj(cell).toList();
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
