package searchlight.format.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;

class AnswerSheetTest {
    private static final List<Algorithm> PARTS = List.of(ClassicAlgorithm.ASTAR, ClassicAlgorithm.WEIGHTED_ASTAR);

    @TempDir
    Path folder;

    private AnswerSheet read(String text) throws IOException {
        return AnswerSheet.read(Files.writeString(folder.resolve("answers.csv"), text.replace('/', '\n')), PARTS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "student,variant,astar,weighted-astar/s001,7,S A,S B",
                "WEIGHTED-ASTAR\tVARIANT\tASTAR\tSTUDENT/S B\t007\tS A\ts001",
                "Quiz 3: one variant for each student//Time;Your name;Variant number *;Order for A* *;Order for weighted A*/;;;;/9:00;s001;Variant 7;S A;S B",
                "ID,Email,Student number,Version,(a),Part b/1,x,s001,7.0,S A,S B",
                "Student answers,Variant set 7,A* quiz/student,variant,astar,weighted-astar/s001,7,S A,S B",
                "student,variant,A* path,A* order,A* cost,Weighted A*: states taken,Weighted A*: path/s001,7,S,S A,3,S B,S",
                "studentId|variantNo|aStar|astar notes|Weighted A*/s001|#7|S A|hard|S B"
            })
    void findsTheColumnsHoweverTheyAreHeaded(String table) throws IOException {
        AnswerSheet sheet = read(table);
        assertThat(sheet.doubts()).isEmpty();
        assertThat(sheet.rows()).singleElement().satisfies(row -> {
            assertThat(row.student()).isEqualTo("s001");
            assertThat(row.variantNumber()).contains(7);
            assertThat(PARTS.stream().map(row.answers()::get)).containsExactly("S A", "S B");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"-7", "7.5", ".7", "7 or 8", "seven", ""})
    void aDoubtfulVariantIsNotGuessed(String variant) throws IOException {
        assertThat(read("student,variant,astar/s001," + variant + ",S")
                        .rows()
                        .get(0)
                        .variantNumber())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"First name,Last name", "Given name,Surname", "StudentFirstName,StudentLastName"})
    void aNameSplitOverColumnsIsJoined(String headings) throws IOException {
        assertThat(read(headings + ",variant,astar/Ann,Lee,1,S/Ann,Roy,1,S").rows())
                .extracting(AnswerSheet.Submission::student)
                .containsExactly("Ann Lee", "Ann Roy");
    }

    @Test
    void rowsAreNumberedAsASpreadsheetShowsThemAndASplitAnswerIsNoticed() throws IOException {
        AnswerSheet sheet = read("student,variant,astar/s001,1,\"S/A/G\"/s002,1,S,A,G");
        assertThat(sheet.rows().stream().map(row -> row.where() + " " + row.overruns()))
                .containsExactly("row 2 false", "row 3 true");
        assertThat(sheet.doubts()).singleElement().asString().contains("no heading for weighted-astar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            student,variant,A* early,A* late/s001,1,S,S | could be under "A* early" or "A* late"
            student,astar/s001,S                        | No row has the headings
            student,variant,astar                       | no answers
            student,variant,astar/s001,1,"S/s002,1,S    | never closed
            """)
    void whatCannotBeReadSafelyIsRefused(String table, String cause) {
        assertThatThrownBy(() -> read(table)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }
}
