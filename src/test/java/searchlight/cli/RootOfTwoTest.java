package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.problem.Cost;

/** The counts are those of exact arithmetic, in which an estimate ties with the diagonal moves that it stands for. */
class RootOfTwoTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50 | 100 | --start 0,0 --goal 49,99 --heuristic max(dx,dy)+(sqrt(2)-1)*min(dx,dy)        | 99
            50 | 100 | --start 0,0 --goal 49,99 --heuristic 3*(dx+dy+(2^0.5-2)*min(dx,dy)) --cost 3  | 99
            4  | 5   | --start 0,4 --goal 3,0 --heuristic euclidean                                  | 4
            4  | 5   | --start 0,4 --goal 3,0 --heuristic euclidean --cost 0.1                       | 4
            4  | 5   | --start 0,4 --goal 3,0 --heuristic sqrt(dx^2+dy^2)                            | 4
            2  | 3   | --start 1,2 --goal 0,0 --heuristic (dx+dy)/sqrt(2)                            | 2
            """)
    void roundingBreaksNoTies(int rows, int columns, String options, String expanded) {
        assertThat(Shell.piped(open(rows, columns), "solve - --moves 8 --json " + options)
                        .field("expanded"))
                .isEqualTo(expanded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --moves 8 --heuristic euclidean
            --moves 8 --heuristic euclidean --cost 0.001
            --moves 8 --heuristic sqrt(dx^2+dy^2)
            --moves 8 --heuristic (dx+dy)/sqrt(2)
            --moves 8 --heuristic 0.1*(max(dx,dy)+(sqrt(2)-1)*min(dx,dy)) --cost 0.1
            --heuristic (dx+dy)*sqrt(2)*sqrt(2)/2
            """)
    void roundingSpoilsNoVerdict(String options) {
        assertThat(Shell.piped(open(110, 1400), "check - --goal 0,0 " + options).status())
                .isZero();
    }

    @Test
    void diagonalsOfDifferentCostsAddUp() {
        assertThat(Cost.diagonal(Cost.of(3))).isEqualTo(3 * Cost.diagonal(Cost.ONE));
    }

    private static String open(int rows, int columns) {
        return (".".repeat(columns) + "/").repeat(rows);
    }
}
