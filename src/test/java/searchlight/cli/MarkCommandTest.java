package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Scene;

class MarkCommandTest {
    private static final String GRAPH =
            "start: S\ngoal: G\nS - A 2\nS - B 3\nA - C 2\nB - G 9\nC - G 3\nS - D 1\nh(S) = 6\nh(A) = 4\nh(B) = 4\nh(C) = 3\nh(D) = 9\nh(G) = 0\n";

    @TempDir
    Path folder;

    private static Shell mark(String answer, String options) {
        return Shell.run(
                GRAPH,
                Stream.concat(
                                Stream.of("mark", "-", "--answer", answer),
                                Stream.of(options.split(" +")).filter(word -> !word.isEmpty()))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s, a, c         | ''                              | 0 | Right: all 4 steps.
            SABCG           | --any-tie                       | 0 | Right: all 5 steps.
            SACG            | --any-tie                       | 0 | Right: all 4 steps.
            S B             | ''                              | 1 | Step 2: You took B, f = 7. A was waiting with f = 6.
            S A B           | ''                              | 1 | C was waiting with f = 7 too, and wins the tie: the lowest h goes first, 3 against 4.
            S C             | ''                              | 1 | You took C, which was not on the frontier. A was next, with f = 6.
            S A S           | --course cs188                  | 1 | You took S again. It was expanded in step 1, with g = 0, so it is closed.
            S A             | ''                              | 1 | You stopped after 2 steps, but the search goes on. C was next, with f = 7.
            S A C G D       | ''                              | 1 | the search was over: it reached the goal G in step 4.
            S A C           | --algorithm bfs                 | 1 | C, which joined the frontier in step 2. The frontier is a queue, and B joined in step 1.
            S A B D C G     | --algorithm bfs --course aima   | 1 | what breadth-first search gives if the goal is not tested until it is taken.
            S A B           | --algorithm beam --width 1      | 1 | You took B, which the beam had dropped. C was next, with h = 3.
            S D             | --algorithm iddfs               | 1 | A new pass begins (depth limit 1), so S was next.
            S A X           | ''                              | 2 | "X"
            S G             | --algorithm bidirectional --any-tie | 2 | only by its own tie rule
            S A S A         | --algorithm dfs --course poole  | 3 | for ever
            """)
    void explainsTheFirstWrongStep(String answer, String options, int status, String words) {
        Shell shell = mark(answer, options);
        assertThat(shell.out() + shell.err()).contains(words);
        assertThat(shell.status()).isEqualTo(status);
    }

    @Test
    void aNameKeepsItsCaseAtTheStartOfASentence() {
        Shell shell = Shell.run(GRAPH.toLowerCase(Locale.ROOT), List.of("mark", "-", "--answer", "s b"));
        assertThat(shell.out()).contains("You took b, f = 7. a was waiting with f = 6.");
    }

    @Test
    void jsonHasTheScoreAndTheMistakes() {
        assertThat(mark("S D A B C G", "--json").out())
                .startsWith(
                        "{\"correct\":false,\"score\":0.25,\"rightSteps\":1,\"steps\":4,\"mistakes\":[\"ranked-by-g\",")
                .contains("This is what A* gives if h is left out.");
    }

    @Test
    void marksSlidingTiles() {
        Shell shell = Shell.run("", List.of("mark", "--tiles", "123405786", "--answer", "123405786 123450786"));
        assertThat(shell.out()).contains("Right: all 3 steps.");
    }

    @Test
    void aSetHasAPageForEachVariantAndIsNotOverwrittenUnasked() throws IOException {
        assertThat(exercise("--count 3 --seed 1").status()).isZero();
        try (PDDocument questions =
                Loader.loadPDF(folder.resolve("set/questions.pdf").toFile())) {
            assertThat(questions.getNumberOfPages()).isEqualTo(3);
            String text = new PDFTextStripper().getText(questions).replaceAll("\\s+", " ");
            assertThat(text).contains("variant 3", "alphabetical order", "In a tie", "Stop when the goal is taken");
            key().forEach(row -> assertThat(text).doesNotContain(row[2]));
        }
        assertThat(exercise("--count 2").err()).contains("--overwrite");
        assertThat(folder.resolve("set/variant-003.searchlight")).exists();
        assertThat(exercise("--count 2 --overwrite").status()).isZero();
        assertThat(folder.resolve("set").toFile().list())
                .containsExactlyInAnyOrder(
                        "questions.pdf",
                        "key.pdf",
                        "key.csv",
                        "answers.csv",
                        "variant-001.searchlight",
                        "variant-002.searchlight");
    }

    @Test
    void aSetWithNoSeedGetsAFreshOneThatIsKeptWithTheKeyAlone() throws IOException {
        String seed = exercise("--count 3").out().replaceFirst("(?s).*seed is (\\d+).*", "$1");
        assertThat(seed).hasSizeGreaterThan(28);
        String key = Files.readString(folder.resolve("set/key.csv"));
        assertThat(pdfText("set/key.pdf")).contains(seed);
        assertThat(pdfText("set/questions.pdf")).doesNotContain(seed, "seed");
        assertThat(exercise("--count 3 --overwrite").out()).doesNotContain(seed);
        assertThat(folder.resolve("set/key.csv")).content().isNotEqualTo(key);
        exercise("--count 3 --overwrite --seed " + seed);
        assertThat(folder.resolve("set/key.csv")).hasContent(key);
    }

    @ParameterizedTest
    @CsvSource({
        "1, S A B D C E F G",
        "79228162514264337593543950336, S B C D E A F G",
        "79228162514264337593543950337, S A C D B E F G",
        "158456325028528675187087900672, S A C E D B F G"
    })
    void aGivenSeedAlwaysMakesTheSameSet(String seed, String order) throws IOException {
        exercise("--count 1 --seed " + seed);
        assertThat(key().get(0)[2]).isEqualTo(order);
    }

    private String pdfText(String name) throws IOException {
        try (PDDocument document = Loader.loadPDF(folder.resolve(name).toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    @Test
    void rulesAreUnchangedWhereTheirLinesBreak() throws IOException {
        assertThat(Shell.run(
                                "",
                                List.of(
                                        "exercise",
                                        "--kind",
                                        "grid",
                                        "--count",
                                        "1",
                                        "--course",
                                        "mit-6034",
                                        "-o",
                                        folder.toString()))
                        .status())
                .isZero();
        try (PDDocument questions =
                Loader.loadPDF(folder.resolve("questions.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(questions).replaceAll("\\s+", " "))
                    .contains("Dark cells are walls. Successors are generated in the order up, left, down, right.");
        }
    }

    @Test
    void everyRowOfAClassIsMarkedOrReported() throws IOException {
        exercise("--count 2 --seed 1");
        List<String[]> key = key();
        Path answers = Files.writeString(
                folder.resolve("answers.csv"),
                String.join(
                        "\r\n",
                        "Quiz 3;;;;",
                        "Timestamp;(b) A*;Variant number;Student ID;BFS",
                        ";;;;",
                        "9:00;" + key.get(1)[2] + ";001;=1+1;" + key.get(0)[2].toLowerCase(Locale.ROOT),
                        "9:01;" + key.get(2)[2] + ";Variant 2;s002;" + key.get(2)[2],
                        "9:02;S Q;2;s003;" + key.get(2)[2],
                        "9:03;S;7;s004;S",
                        "9:04;" + key.get(3)[2] + ";2;S002;" + key.get(2)[2],
                        "9:05;" + key.get(2)[2] + ";2;s005;" + key.get(2)[2]));
        Path marks = folder.resolve("marks.csv");
        Path lesson = folder.resolve("mistakes.searchlight");
        Shell shell = Shell.onFile(
                "mark", folder.resolve("set"), "--answers " + answers + " -o " + marks + " --lesson " + lesson);
        assertThat(shell.status()).isZero();
        assertThat(shell.err()).contains("Row 6, \"s003\"", "\"Q\"", "Row 7, \"s004\": The set has no variant \"7\"");
        assertThat(shell.out()).contains("Row 8, \"s002\" counts, and not row 5.");
        assertThat(Files.readAllLines(marks).stream()
                        .map(line -> line.replaceFirst("^((?:[^,]*,){3})(0\\.\\d+|([^,]*)).*", "$1$3")))
                .containsExactly(
                        "student,variant,part,score",
                        "\"'=1+1\",1,bfs,1",
                        "\"'=1+1\",1,astar,1",
                        "s002,2,bfs,",
                        "s002,2,astar,",
                        "s003,2,bfs,1",
                        "s003,2,astar,",
                        "s004,7,bfs,",
                        "s004,7,astar,",
                        "s002,2,bfs,1",
                        "s002,2,astar,1",
                        "s005,2,bfs,1",
                        "s005,2,astar,");
        assertThat(marks)
                .content()
                .containsPattern("s005,2,astar,0\\.\\d+,[a-z -]*algorithm")
                .contains("It would score 1.");
        assertThat(MapFiles.open(lesson, ReadOptions.DEFAULT).lesson().scenes())
                .singleElement()
                .extracting(Scene::title)
                .asString()
                .startsWith("A*: ");
        assertThat(Shell.onFile("mark", folder.resolve("set"), "--answers " + answers + " -o " + answers)
                        .err())
                .contains("would overwrite");
    }

    private Shell exercise(String options) {
        return Shell.onFile(
                "exercise", Path.of("-o" + folder.resolve("set")), "--course cs188 --parts bfs,astar " + options);
    }

    private List<String[]> key() throws IOException {
        return Files.readAllLines(folder.resolve("set/key.csv")).stream()
                .skip(1)
                .map(line -> line.split(","))
                .toList();
    }
}
