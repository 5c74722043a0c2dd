package searchlight.controller.program;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.solve.Job;
import searchlight.format.output.ReadOutput;
import searchlight.format.text.SourceText;
import searchlight.model.grid.GridRules;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.output.Shows;
import searchlight.model.scene.Scene;
import searchlight.model.trial.ProgramTask;

/** Time limits here are long wherever the program is meant to finish, so that a busy machine fails nothing. */
class TesterTest {
    private static final int PROBLEMS = 80;
    private static final double AMPLE_SECONDS = 60;

    @TempDir
    private static Path compiled;

    @TempDir
    private Path folder;

    @BeforeAll
    static void compileWalker() {
        String source = TestPrograms.FOLDER.resolve("Walker.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-XDstringConcat=inline",
                                "-cp",
                                compiled.toString(),
                                "-d",
                                compiled.toString(),
                                source))
                .isZero();
    }

    private static TestRequest function(ProgramTask task, Path file, String name, double seconds) {
        return new TestRequest(
                task, List.of(TestPrograms.needPython()), file, name, GridRules.DEFAULT, true, 1, PROBLEMS, seconds);
    }

    private static TestReport shipped(ProgramTask task, String name) {
        Path file = TestPrograms.FOLDER.resolve(task.wantsTable() ? "tables.py" : "routes.py");
        return Tester.test(function(task, file, name, AMPLE_SECONDS), new Job());
    }

    /** A slash ends a line of the source. */
    private TestRequest written(ProgramTask task, String source, double seconds) throws IOException {
        return function(
                task, Files.writeString(folder.resolve("ps10.py"), source.replace('/', '\n') + "\n"), "", seconds);
    }

    private static TestRequest command(ProgramTask task, int problems, double seconds, String... command) {
        return new TestRequest(task, List.of(command), null, "", GridRules.DEFAULT, true, 1, problems, seconds);
    }

    private static TestReport walker(ProgramTask task, String mistake) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Tester.test(
                command(
                        task,
                        6,
                        AMPLE_SECONDS,
                        java,
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        compiled.toString(),
                        "Walker",
                        mistake),
                new Job());
    }

    @ParameterizedTest
    @CsvSource({
        "VALUES, right_wavefront",
        "VALUES, right_printed",
        "VALUES, right_dijkstra",
        "POLICY, right_policy",
        "POLICY, right_policy_printed",
        "PATH, path_right_oldest",
        "PATH, path_right_moves",
        "PATH, path_right_with_cost",
        "PATH, path_right_drawn",
        "GRAPH, graph_right_astar",
        "GRAPH, graph_right_ucs",
        "TOKENS, tokens_right_oldest",
        "TOKENS, tokens_right_random",
        "KNIGHT, knight_right_oldest",
        "KNIGHT, knight_right_on_nine"
    })
    void aRightFunctionPassesWhateverItsTiesAndItsForm(ProgramTask task, String name) {
        assertThat(shipped(task, name).explanation())
                .isEqualTo(name + " was right on all 80 problems tried. That is good evidence, and not a proof.");
    }

    @ParameterizedTest
    @CsvSource({
        "VALUES, swapped-axes, 1×2 map",
        "VALUES, off-by-one, 1×1 map",
        "VALUES, unreachable-as-zero, 1×3 map",
        "VALUES, ignores-cost, 1×2 map",
        "VALUES, through-wall, 2×1 map",
        "VALUES, wraps-round, 1×3 map",
        "VALUES, no-overwrite, 2×2 map",
        "POLICY, backwards, 1×2 map",
        "POLICY, no-overwrite, 3×2 map",
        "PATH, backwards, 1×2 map",
        "PATH, swapped-axes, 1×2 map",
        "PATH, through-wall, 1×3 map",
        "PATH, wraps-round, 2×3 map",
        "PATH, overestimates, 3×5 map",
        "PATH, diagonal-moves, 2×3 map",
        "GRAPH, goal-test, 3 vertices",
        "GRAPH, kept-first-route, 3 vertices",
        "GRAPH, ranked-by-h, 3 vertices",
        "GRAPH, ranked-by-edge, 6 vertices",
        "GRAPH, ignores-cost, 3 vertices",
        "TOKENS, merged-first, 1×3 map",
        "TOKENS, one-token, 1×3 map",
        "KNIGHT, cuts-edge, side 2",
        "KNIGHT, beneath-surface, side 3",
        "KNIGHT, overestimates, side 7"
    })
    void aWrongFunctionIsCaughtEarlyShrunkAndNamed(ProgramTask task, String mistake, String size) {
        TestReport report =
                shipped(task, (task == ProgramTask.VALUES ? "" : task.id() + "_") + mistake.replace('-', '_'));
        Failure failure = requireNonNull(report.failure());
        assertThat(failure.mistakes()).extracting(Named::id).startsWith(mistake);
        assertThat(report.headline()).contains("is wrong", size);
        assertThat(report.tried()).isLessThan(10);

        Scene kept = report.scene().orElseThrow();
        ReadOutput reread =
                ReadOutput.read(new SourceText(kept.script().output()), kept.puzzle(), Shows.of(kept.puzzle()));
        assertThat(OutputJudge.of(kept).judge(reread).finding())
                .isEqualTo(requireNonNull(failure.judgement()).finding());
    }

    @Test
    void aJavaProgramIsTestedAsACommand() {
        assertThat(walker(ProgramTask.PATH, "right").explanation()).contains("right on all 6 problems");
        assertThat(walker(ProgramTask.PATH, "backwards").explanation())
                .contains("1×2 map", "from the goal to the start");
        assertThat(walker(ProgramTask.VALUES, "no-overwrite").explanation()).contains("never overwrites");
        assertThat(walker(ProgramTask.VALUES, "crash").explanation())
                .contains("crashes on this 1×1 map", "ArrayIndexOutOfBoundsException", "exit status 1");
    }

    @Test
    void globalsAreSetAfreshAndWhatTheFileDoesWhenRunIsLeftOut() throws IOException {
        String source = """
                grid = [[0, 1], [0, 0]]
                goal = [len(grid) - 1, 1]
                rows, columns = len(grid), len(grid[0])
                value = [[99] * columns for _ in range(rows)]
                print("Loading")
                def relax(r, c, v):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 0 and v < value[r][c]:
                        value[r][c] = v
                        for step in (-1, 1):
                            relax(r + step, c, v + 1)
                            relax(r, c + step, v + 1)
                def compute_value():
                    relax(goal[0], goal[1], 0)
                    grid.clear()
                    return value
                for row in compute_value():
                    input()
                if __name__ == "__main__":
                    raise SystemExit
                """;
        assertThat(Tester.test(written(ProgramTask.VALUES, source, AMPLE_SECONDS), new Job())
                        .failure())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            return grid[len(grid)] ~ 60 ~ crashes on this 1×1 map ~ ps10.py, line 2, in f: return grid[len(grid)]
            return f(grid, goal) ~ 60 ~ crashes on this 1×1 map ~ RecursionError
            import os; os._exit(3) ~ 60 ~ crashes on this 1×1 map ~ Python itself ended
            while True: print("again " * 99) ~ 60 ~ prints without end on this 1×1 map ~ 1 MB
            pass ~ 60 ~ gives no answer that can be read ~ returned nothing and printed nothing
            """)
    void aBreakdownIsAFailureLikeAnyOther(String body, double seconds, String headline, String said)
            throws IOException {
        TestReport report =
                Tester.test(written(ProgramTask.VALUES, "def f(grid, goal):/    " + body, seconds), new Job());
        assertThat(report.headline()).contains(headline);
        assertThat(report.detail()).contains(said).doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            def f(grid, goal): return grid/print f([[0]], [0, 0]) ~ ps10.py is written in Python 2
            def f(grid, goal): return xrange(3) ~ ps10.py is written in Python 2
            x = 1/def f(grid, goal) ~ ps10.py, line 2, is not valid Python 3
            import no_such_module/def f(grid, goal): pass ~ in line 1: ModuleNotFoundError
            def f(grid, goal): pass/def g(maze, end): pass ~ Name one of f, g.
            def f(a): pass/def g(): pass ~ It has f, g.
            def f(grid, goal, gamma): pass ~ f has a parameter gamma
            """)
    void aFileThatCannotBeTestedGetsOneSentence(String source, String said) throws IOException {
        TestRequest request = written(ProgramTask.VALUES, source, AMPLE_SECONDS);
        assertThatThrownBy(() -> Tester.test(request, new Job()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(said)
                .hasMessageNotContaining("\n");
    }

    @Test
    void anEndlessLoopIsStoppedAndShrunk() {
        TestReport report = Tester.test(
                command(ProgramTask.VALUES, 1, 0.1, TestPrograms.needPython(), "-c", "while True: pass"), new Job());
        assertThat(report.explanation()).contains("does not finish on this 1×1 map", "0.1 s");
    }

    @Test
    @Timeout(300)
    void cancellingEndsTheProgramAndWhatItStarted() throws Exception {
        String source = """
                import os, pathlib, subprocess, sys
                def f(grid, goal):
                    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
                    pathlib.Path("partial").write_text(f"{os.getpid()} {child.pid}")
                    os.rename("partial", "ids")
                    child.wait()
                """;
        TestRequest request = written(ProgramTask.VALUES, source, AMPLE_SECONDS);
        Job job = new Job();
        try (WatchService watcher = folder.getFileSystem().newWatchService()) {
            folder.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            CompletableFuture<TestReport> running = CompletableFuture.supplyAsync(() -> Tester.test(request, job));
            while (!Files.exists(folder.resolve("ids")) && !running.isDone()) {
                awaitChange(watcher);
            }
            List<ProcessHandle> started = Stream.of(
                            Files.readString(folder.resolve("ids")).split(" "))
                    .map(id -> ProcessHandle.of(Long.parseLong(id)).orElseThrow())
                    .toList();
            job.cancel();
            assertThatThrownBy(running::join).hasCauseInstanceOf(CancellationException.class);
            // A process that has ended has no command, even while nobody has collected its status.
            while (started.stream().anyMatch(process -> process.info().command().isPresent())) {
                awaitChange(watcher);
            }
        }
    }

    private static void awaitChange(WatchService watcher) throws InterruptedException {
        Optional.ofNullable(watcher.poll(100, TimeUnit.MILLISECONDS)).ifPresent(key -> {
            key.pollEvents();
            key.reset();
        });
    }

    @Test
    void aMissingInterpreterOrCommandIsNamed() throws IOException {
        String missing = folder.resolve("nothing").toString();
        Path file = Files.writeString(folder.resolve("a.py"), "");
        TestRequest python =
                new TestRequest(ProgramTask.PATH, List.of(missing), file, "", GridRules.DEFAULT, true, 1, 1, 1);
        assertThatThrownBy(() -> Tester.test(python, new Job())).hasMessageContaining("install Python 3");
        assertThatThrownBy(() -> Tester.test(command(ProgramTask.PATH, 1, 1, missing), new Job()))
                .hasMessageContaining("there is no such program");
    }
}
