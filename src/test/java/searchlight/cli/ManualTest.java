package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.controller.program.TestPrograms;

/** The commands in the README and the manual can be pasted into any shell and run, and their links lead somewhere. */
class ManualTest {
    private static final Pattern COMMAND = Pattern.compile("(\\$ +)?(searchlight(?! \\d$)|java|mvn|sudo) .*");

    /**
     * What bash, zsh and PowerShell all pass on as it is. PowerShell splits a bare word at a comma, and an option at a
     * full stop. zsh hands on a comment, and expands brackets.
     */
    private static final Pattern SAFE_WORD =
            Pattern.compile("'[^'\"]+'|\"[^\"$`!\\\\]+\"|-[\\w=/-]+|-[\\d.]+|[\\w.][\\w./:=-]*");

    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]+))?\\)");

    /** The files that the manual expects its reader to have. */
    private static final Map<String, String> READERS_FILES = Map.of(
            "maze.txt",
            "S.\n.G\n",
            "printed.txt",
            "Moves: DR\n",
            "class.csv",
            "name\nStudent 1\nStudent 2\n",
            "form.csv",
            "student,variant,dfs order\nStudent 1,1,S\n");

    /** The examples that show a failed check or a wrong answer, by a part of each. Every other one must succeed. */
    private static final List<String> FAILING =
            List.of("--find-start", "find_the_bug", "Rimnicu Vilcea, Fagaras, Bucharest");

    /** Several pages give the same example. */
    private static final Map<String, Shell> RESULTS = new HashMap<>();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheReadersFiles() throws IOException {
        for (Map.Entry<String, String> file : READERS_FILES.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            files.filter(Files::isRegularFile).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsMeanTheSameInEveryShellAndRun(Path page) throws IOException {
        for (String command : commands(page)) {
            List<String> words =
                    WORD.matcher(command).results().map(MatchResult::group).toList();
            assertThat(command).doesNotContain("  ");
            assertThat(words)
                    .as(command)
                    .allMatch(word -> SAFE_WORD.matcher(word).matches());
            int first = words.get(0).equals("searchlight") ? 1 : words.indexOf("target/searchlight.jar") + 1;
            // A file alone would open the window.
            if (first > 0 && first < words.size() - 1) {
                Shell result = RESULTS.computeIfAbsent(command, unused -> run(words.subList(first, words.size())));
                assertThat(result.status())
                        .as("%s%n%s", command, result.err())
                        .isEqualTo(FAILING.stream().anyMatch(command::contains) ? 1 : 0);
                List<String> shown = shownOutput(page, command);
                if (!shown.isEmpty()) {
                    assertThat(result.out().lines()).as(command).containsSubsequence(shown);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToAPageAndItsHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.toLowerCase(Locale.ROOT)
                                        .replaceAll("^#+ |[^\\w -]", "")
                                        .replace(' ', '-')))
                        .as(link.group())
                        .contains(link.group(2));
            }
        }
    }

    /** What a command writes goes to the test's folder, where a later one finds it. */
    private Shell run(List<String> words) {
        List<String> arguments = new ArrayList<>();
        for (String word : words) {
            String plain = word.replaceAll("^['\"]|['\"]$", "");
            boolean isOutput = !arguments.isEmpty()
                    && List.of("-o", "--gradebook", "--feedback").contains(arguments.get(arguments.size() - 1));
            boolean isThere = plain.matches("[\\w/.-]+") && Files.exists(folder.resolve(plain));
            arguments.add(isOutput || isThere ? folder.resolve(plain).toString() : plain);
        }
        if (words.get(0).equals("test")) {
            TestPrograms.needPython();
        }
        return Shell.run("", arguments);
    }

    /** The lines of a text block that directly follows the command's, without any "...". */
    private static List<String> shownOutput(Path page, String command) throws IOException {
        Matcher shown = Pattern.compile(Pattern.quote(command) + "\n```\n\n```text\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(page));
        return shown.find()
                ? shown.group(1).lines().filter(line -> !line.equals("...")).toList()
                : List.of();
    }

    private static List<String> commands(Path page) throws IOException {
        String[] parts = Files.readString(page).split("```", -1);
        return IntStream.range(0, parts.length)
                .filter(index -> index % 2 == 1)
                .boxed()
                .flatMap(index -> parts[index].lines())
                .filter(line -> COMMAND.matcher(line).matches())
                .toList();
    }
}
