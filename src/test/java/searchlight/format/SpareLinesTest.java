package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.option.InputException;

/** Where a remark ends and data begins, for a line that no reader uses. A slash stands for a line break. */
class SpareLinesTest {
    private static final String MAZE = "#######/#S....#/#.###.#/#....G#/#######";
    private static final String NUMBERS = "0 0 0 0 0/0 1 1 1 0/0 0 0 1 0/1 1 0 0 0";
    private static final String GRAPH =
            "Arad Sibiu 140/Sibiu Fagaras 99/Arad Zerind 75/Zerind Oradea 71/Oradea Sibiu 151";

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Week 3, part 2/MAZE
            Maze 5 x 7/MAZE
            Lecture 4/MAZE
            GRAPH/====================
            MAZE/Drawn for the class of 2026
            MAZE/Start where you like, in 2 or 3 moves
            Maze 4 x 5/NUMBERS
            Exercise 2 of 3/NUMBERS
            Roads near Arad/GRAPH
            Week 3, part 2/GRAPH
            A 2 hour drive/GRAPH
            GRAPH/# from the 4th edition, page 64
            """)
    void aRemarkChangesNothing(String file) {
        String clean = file.replaceAll(".*(MAZE|NUMBERS|GRAPH).*", "$1");
        assertThat(Maps.read(text(file)).lesson().scenes().get(0).puzzle())
                .isEqualTo(Maps.read(text(clean)).lesson().scenes().get(0).puzzle());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            MAZE/2 keys 3 doors ~ 6
            MAZE/keys 1 2 3 ~ 6
            MAZE/obstacle somewhere near 2 3 ~ 6
            MAZE/moves = 8 ~ 6
            NUMBERS/0 0 oops 0 0 ~ 5
            2 8 3/1 6 4/7 0 5/goal: blank first ~ 4
            grid = [[0,0,0],[0,1,0],[0,0,0]]/goal = [0, 2]/success_prob = 0.5 ~ 3
            Arad Sibiu far 3/GRAPH ~ 1
            via Arad or Sibiu/GRAPH ~ 1
            GRAPH/and on to Bucharest from there by train ~ 6
            """)
    void dataIsAskedAboutByItsLine(String file, int line) {
        assertThatThrownBy(() -> Maps.read(text(file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("ine " + line);
    }

    private static String text(String file) {
        return file.replace("MAZE", MAZE)
                .replace("NUMBERS", NUMBERS)
                .replace("GRAPH", GRAPH)
                .replace('/', '\n');
    }
}
