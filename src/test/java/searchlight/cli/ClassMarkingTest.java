package searchlight.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.Csv;

/** In these tables "~" ends a row, and KEY1 stands for the three right orders of variant 1. */
class ClassMarkingTest {
    private static final String KEY1 = "S A F B C G,S A D F B C E G,S D A B C F G";
    private static final String KEY2 = "S B F C D E A G,S B C F H D A E G,S B H E A G";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheSet() throws IOException {
        Files.createDirectory(folder.resolve("set"));
        try (Stream<Path> files = Files.list(ClassTablesTest.CLASSES.resolve("quiz"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve("set").resolve(file.getFileName()));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S D A B C F G,S D B C G,12       | 1        | Right.
            S D A B C F,S->D->B->C->G,5+2+3+2=12 | 1    | Right.
            S D A B C F G,S G,12.0           | 0.75     | No move leads from S to G.
            S D A B C F G,S D B C G,         | 0.75     | No cost was given.
            S D A B C F G,S A F C G,16       | 0.5      | The cost is 12, not 16. Yours follows from your own path.
            S A F C G,S A F C G,16           | 0.071429 | The path is S D B C G. Yours follows from your own order.
            S A F E,S A F E G,20             | 0.071429 | The cost is 12, not 20. Yours follows from your own order.
            S D A B C F G,S D B C G,twelve   | ''       | It is not a number.
            """)
    void theOrderThePathAndTheCostAreAllMarked(String answers, String score, String feedback) throws IOException {
        mark("student,variant,astar,astar path,astar cost~A,1," + answers);
        CellRow line = rows("marks.csv").get(2);
        assertThat(line.cell(3)).isEqualTo(score);
        assertThat(line.cell(5)).contains(feedback);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Timestamp      | 2026/10/01 1:05:00 PM GMT+1 | 2026/10/01 11:30:00 AM GMT+1 | 3
            Timestamp      | 2026/10/25 1:10:00 AM GMT   | 2026/10/25 1:50:00 AM GMT+1  | 3
            Timestamp      | 10/1/26 9:00:00             | 9/30/26 23:00:00             | 3
            Timestamp      | 01.10.2026 09:00            | 02.09.2026 10:00             | 3
            Completed      | 1 October 2026 9:05 AM      | 30 September 2026 9:05 PM    | 3
            Zeitstempel    | 2026-10-01T10:00:00Z        | 2026-10-01T09:00:00Z         | 3
            Beendet        | 2. Dezember 2026 09:00      | 30. Oktober 2026 10:00       | 3
            Terminé        | mardi 6 avril 2027, 09:00   | mardi 30 mars 2027, 10:00    | 3
            Marca temporal | 2026/10/01 1:05:00 p. m.    | 2026/10/01 11:30:00 a. m.    | 3
            Aikaleima      | 2.10.2026 13.05.00          | 2.10.2026 9.15.00            | 3
            Zeitstempel    | 46328,5                     | 46328,25                     | 3
            提交时间        | 2026/11/02 下午1:00:00       | 2026/11/02 上午10:00:00       | ''
            Completed      | 1 October 2026 9:05 AM      | -                            | ''
            attempt        | 10                          | 9                            | 3
            Room           | North                       | South                        | 2
            Timestamp      | 2/10/26 9:00                | 3/9/26 9:00                  | ''
            """)
    void theLatestSubmissionCounts(String heading, String first, String second, String total) throws IOException {
        mark(heading + ",student,variant,dfs,bfs,astar~\"" + first + "\",A,1,KEY1~\"" + second
                + "\",a,1,S A F B C G,S A D F B C E G,");
        assertThat(totals()).isEqualTo("A=" + total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,id,variant,dfs,bfs,astar~A,1,1,KEY1~A,2,1,KEY1                          | A=3 A=3 | ''
            name,email,variant,dfs,bfs,astar~A B,a@x.edu,1,S,,~A. B.,A@x.edu,1,KEY1      | A B=3   | ''
            ID,Completion time,Name,variant,dfs,bfs,astar~1,,A,1,S,,~2,,A,1,KEY1         | A=3     | ''
            name,variant,dfs,bfs,astar~A,1,KEY1~A,2,KEY2                                 | A=3 A=3 | counted as two students
            name,id,variant,dfs,bfs,astar~A,7,1,KEY1~B,7,2,KEY2                          | A=3 B=3 | the same id
            name,variant,dfs,bfs,astar~A,1,KEY1~B,2,,,                                   | A=3 B=  | ''
            name,variant,dfs,bfs,astar~A,1,KEY1~B,,KEY2                                  | A=3 B=  | right for variant 2
            name,variant,dfs,bfs,astar~A,-1,KEY1~B,2.5,KEY2~C,Variant 002,KEY2           | A= B= C=3 | no variant "2.5"
            name,variant,dfs,bfs,astar,notes~A,1,KEY1~B,2,,KEY2                          | A=3 B=  | wrong columns
            name,variant,dfs,bfs,astar~A,1,S,A,F,B,C,G                                   | A=      | more cells
            name,variant,dfs,dfs path,bfs,astar~A,1,S A F B C G,,,~B,1,S A F B C G,,,    | A=1 B=1 | Nobody gave a path
            Nom,Prénom,variant,dfs,bfs,astar~A,B,1,KEY1~A,C,1,KEY1                       | A B=3 A C=3 | ''
            Apellido(s),Nombre,variant,dfs,bfs,astar~A,B,1,KEY1~C,B,1,KEY1               | A B=3 C B=3 | ''
            name,variant,dfs,bfs,astar~"{""ImportId"":""QID1""}",x,x,x,x~A,1,KEY1        | A=3     | ''
            Beginn,Ende,name,variant,dfs,astar,astar cost~1.10.2026 9:00,1.10.2026 9:30,A,1,S A F B C G,S D A B C F G,12 | A=2 | answers to bfs
            Quiz 3~~Student number,Version,(a),Part b,c)~s1,#1,KEY1                      | s1=3    | ''
            """)
    void studentsAreToldApartAndSlipsAreLeftToDecide(String table, String totals, String notice) throws IOException {
        Shell shell = mark(table);
        assertThat(totals()).isEqualTo(totals);
        assertThat(shell.err()).contains(notice);
        assertThat(shell.err().isEmpty()).isEqualTo(notice.isEmpty());
    }

    @Test
    void headingsThatTheKeysContradictAreAskedAboutAndTheOfferedOptionsSettleIt() throws IOException {
        String table = "name,variant,bfs,dfs,astar~A,1,KEY1~B,2,KEY2";
        Shell shell = mark(table);
        assertThat(shell.status()).isEqualTo(2);
        assertThat(folder.resolve("marks.csv")).doesNotExist();
        mark(table, shell.err().strip().replaceFirst("(?s).*reading is: ", "").split(" ", -1));
        assertThat(totals()).isEqualTo("A=3 B=3");
    }

    @Test
    void aRowThatIsOneColumnOverCanBeMovedBack() throws IOException {
        String table = "name,variant,dfs,bfs,astar~A,1,KEY1~B,2,S B C F H D A E G,S B H E A G";
        assertThat(mark(table).err()).contains("--decide 3:move=1");
        mark(table, "--decide", "3:move=1");
        assertThat(totals()).isEqualTo("A=3 B=2");
        assertThat(rows("marks.csv")).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {",comments", ""})
    void anAnswerThatSlippedPastTheLastColumnOfAnswersIsMovedBackToo(String lastHeading) throws IOException {
        String table = "name,variant,dfs,bfs,astar" + lastHeading + "~A,1,KEY1~C,1,KEY1~D,2,KEY2~B,2,,KEY2";
        assertThat(mark(table).err()).contains("--decide 5:move=-1");
        assertThat(mark(table, "--decide", "5:move=-1").err()).isEmpty();
        assertThat(totals()).isEqualTo("A=3 C=3 D=3 B=3");
    }

    @Test
    void anUnreadableAnswerCanCountAsWrongAndItsPageStillShowsTheKey() throws IOException {
        String table = "name,variant,dfs,astar,astar path,astar cost~A,1,S A F B C G,no idea,S D B C G,12";
        assertThat(mark(table).err()).contains("--decide 2:astar=0.5");
        mark(table, "--decide", "2:astar=0.5", "--feedback", path("pages"));
        assertThat(pdfText("pages/feedback-A.pdf")).contains("no idea", "S D A B C F G", "Your teacher gave");
    }

    @Test
    void aClassmatesIdDoesNotMakeARowTheirs() throws IOException {
        Files.writeString(folder.resolve("set/assigned.csv"), "student,variant,ID\nA Lee,1,1001\nB Lee,2,1002\n");
        mark("name,Student number,variant,dfs,bfs,astar~A Lee,1002,1,KEY1~B Lee,1002,2,KEY2~Average,,,,,");
        assertThat(Files.readAllLines(folder.resolve("grades.csv")))
                .containsExactly(
                        "student,ID,variant,dfs,bfs,astar,total,note",
                        "A Lee,1001,1,1,1,1,3,",
                        "B Lee,1002,2,1,1,1,3,");
        assertThat(mark("name,Student number,dfs,bfs,astar~A Lee,1002,KEY1~B Lee,1002,KEY2")
                        .err())
                .contains("fits A Lee (1001) and B Lee (1002)");
    }

    @Test
    void aCorrectedNameCarriesOverToAResubmissionOrIsOffered() throws IOException {
        String first = "name,variant,dfs,bfs,astar~A Smiht,1,S,,";
        mark(first, "--decide", "2:student=A Smith");
        assertThat(mark(first + "~A Smiht,1,KEY1").err()).contains("another row with this name as \"A Smith\"");
        Files.writeString(folder.resolve("set/assigned.csv"), "student,variant\nA Smith,1\n");
        assertThat(mark(first + "~A Smiht,1,KEY1").err()).isEmpty();
        assertThat(totals()).isEqualTo("A Smith=3");
        assertThat(mark(first, "--decide", "2:student=A Smit").err()).contains("not on the roster");
    }

    @Test
    void decisionsOutliveALateSubmissionAndANewOrderOfRows() throws IOException {
        String headings = "name,variant,dfs,bfs,astar~";
        String rows = "A,3,KEY2~Bb,1,KEY1~C,1,S Q,S A D F B C E G,~D,1,KEY1~D,1,S,,~Test,1,S,,";
        mark(headings + rows);
        assertThat(totals()).isEqualTo("A= Bb=3 C= D=0.166667 Test=0.166667");
        assertThat(mark(headings + rows, "--decide", "2:variant=2", "--decide", "3:dfs=2")
                        .err())
                .contains("from 0 to 1");
        assertThat(folder.resolve("set/decisions.csv")).doesNotExist();
        mark(
                headings + rows,
                Stream.of("2:variant=2", "3:student==B", "4:dfs=0.5", "5:count", "7:leave-out")
                        .map(decision -> "--decide=" + decision)
                        .toArray(String[]::new));
        assertThat(totals()).isEqualTo("A=3 '=B=3 C=1.5 D=3");
        Shell late = mark(headings + "E,2,KEY2~" + rows + "~D,1,S A,,");
        assertThat(totals()).isEqualTo("E=3 A=3 '=B=3 C=1.5 D=3");
        assertThat(late.err()).contains("has handed in another since");
        assertThat(mark(headings + "A,3,KEY2", "--decide", "2:undo").err()).contains("\"C\"", "is not used");
        assertThat(totals()).isEqualTo("A=");
    }

    @Test
    void aRosterGoesThroughToAGradebookAndAPageForEachStudent() throws IOException {
        Path roster = Files.writeString(
                folder.resolve("class.csv"), "Name,ID\nSame Name,101\nSame Name,102\n../Third,103\nFourth,104\n");
        List<String> making = List.of(
                "exercise",
                "--roster",
                roster.toString(),
                "--count",
                "2",
                "--parts",
                "bfs,astar",
                "--seed",
                "1",
                "--overwrite",
                "-o",
                path("set"));
        assertThat(Shell.run("", making).status()).isZero();
        assertThat(pdfText("set/questions.pdf"))
                .containsSubsequence("variant 1", "(101)", "variant 2", "(102)", "variant 1", "Third");
        List<String> blank = Files.readAllLines(folder.resolve("set/answers.csv"));
        assertThat(blank)
                .startsWith(
                        "student,variant,bfs order,bfs path,bfs cost,astar order,astar path,astar cost,ID",
                        "Same Name,1,,,,,,,101");
        String filled = filledIn(blank);
        Files.writeString(folder.resolve("set/answers.csv"), filled);
        Shell shell = Shell.run(
                "",
                List.of(
                        "mark",
                        path("set"),
                        "--answers",
                        path("set/answers.csv"),
                        "--gradebook",
                        path("grades.csv"),
                        "--feedback",
                        path("pages")));
        assertThat(shell.out()).contains("Nothing handed in: \"Fourth\"");
        assertThat(Files.readAllLines(folder.resolve("grades.csv")))
                .hasSize(5)
                .contains(
                        "student,ID,variant,bfs,astar,total,note",
                        "Same Name,101,1,1,1,2,",
                        "../Third,103,1,1,0,1,",
                        "Fourth,104,2,,,,Nothing handed in");
        assertThat(folder.resolve("pages").toFile().list())
                .containsExactlyInAnyOrder(
                        "feedback-Same-Name-101.pdf", "feedback-Same-Name-102.pdf", "feedback-Third-103.pdf");
        assertThat(pdfText("pages/feedback-Same-Name-102.pdf"))
                .contains("102", "You took", "The right search takes")
                .doesNotContain("101", "Third", "Fourth");
        assertThat(Shell.run("", making).out()).contains("left as it is");
        assertThat(folder.resolve("set/answers.csv")).hasContent(filled);
    }

    @Test
    void aRosterGivesTheVariantsAndAnOlderSetCanBeGivenOne() throws IOException {
        Path roster = Files.writeString(folder.resolve("class.txt"), "One, Zoë\nTwo, Test\n");
        assertThat(mark("name,variant,dfs,bfs,astar~zoe one,1,KEY1~Stranger,2,KEY2", "--roster", roster.toString())
                        .err())
                .contains("\"Stranger\": This student is not on the roster.");
        assertThat(totals()).isEqualTo("One Zoë=3 Two Test= Stranger=3");
        Files.writeString(folder.resolve("set/assigned.csv"), "student,variant\nA,1\nB,2\n");
        mark("name,dfs,bfs,astar~B,KEY2~A,KEY1");
        assertThat(totals()).isEqualTo("A=3 B=3");
        assertThat(mark("name,variant,dfs,bfs,astar~B,1,KEY1").err()).contains("The student was given variant 2.");
        assertThat(totals()).isEqualTo("A= B=");
        Files.writeString(folder.resolve("set/assigned.csv"), "student,variant,id\nA,1,41\nB,2,42\n");
        assertThat(mark("name,id,variant,dfs,bfs,astar~Nickname,042,2,KEY2~Other,42,1,KEY1")
                        .err())
                .contains("It may be A (41)");
        assertThat(totals()).isEqualTo("A= B=3 Other=3");
    }

    /** The first student is right, the second gives one answer twice, the third does one part, and the fourth nothing. */
    private String filledIn(List<String> blank) throws IOException {
        List<String> key = rows("set/key.csv").stream()
                .map(row -> String.join(",", row.cells().subList(2, 5)))
                .toList();
        return String.join(
                "\n",
                blank.get(0),
                blank.get(1).replace(",,,,,,,", "," + key.get(0) + "," + key.get(1) + ","),
                blank.get(2).replace(",,,,,,,", "," + key.get(2) + "," + key.get(2) + ","),
                blank.get(3).replace(",,,,,,,", "," + key.get(0) + ",,,,"));
    }

    private Shell mark(String table, String... options) throws IOException {
        Files.writeString(
                folder.resolve("answers.csv"),
                table.replace('~', '\n').replace("KEY1", KEY1).replace("KEY2", KEY2));
        List<String> arguments = new ArrayList<>(List.of(
                "mark",
                path("set"),
                "--answers",
                path("answers.csv"),
                "-o",
                path("marks.csv"),
                "--gradebook",
                path("grades.csv")));
        arguments.addAll(List.of(options));
        return Shell.run("", arguments);
    }

    /** As in "A=3 B=1.5". */
    private String totals() throws IOException {
        return rows("grades.csv").stream()
                .map(row -> row.cell(0) + "=" + row.cell(row.cells().size() - 2))
                .collect(joining(" "));
    }

    private List<CellRow> rows(String name) throws IOException {
        return Csv.rows(Files.readString(folder.resolve(name))).stream().skip(1).toList();
    }

    private String pdfText(String name) throws IOException {
        try (PDDocument document = Loader.loadPDF(folder.resolve(name).toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }
}
