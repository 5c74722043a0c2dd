package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    @TempDir
    Path folder;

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
            if (first > 0 && first < words.size()) {
                run(words.subList(first, words.size()));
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

    /** What a command writes goes to the test's folder, where a later one finds it. The reader's own files are not there. */
    private void run(List<String> words) {
        List<String> arguments = new ArrayList<>();
        for (String word : words) {
            String plain = word.replaceAll("^['\"]|['\"]$", "");
            boolean isOutput =
                    !arguments.isEmpty() && arguments.get(arguments.size() - 1).equals("-o");
            boolean wasOutput = plain.matches("[\\w/.-]+") && Files.exists(folder.resolve(plain));
            arguments.add(isOutput || wasOutput ? folder.resolve(plain).toString() : plain);
        }
        if (words.get(0).equals("test")) {
            TestPrograms.needPython();
        }
        Shell result = Shell.run("", arguments);
        if (!result.err().contains("no such file") || words.stream().anyMatch(word -> word.startsWith("sample-maps"))) {
            assertThat(result.status()).as("%s%n%s", words, result.err()).isNotEqualTo(2);
        }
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
