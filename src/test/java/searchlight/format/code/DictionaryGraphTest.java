package searchlight.format.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.GraphFiles;
import searchlight.format.Maps;
import searchlight.format.reader.OpenedFile;
import searchlight.model.option.InputException;

class DictionaryGraphTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            graph = {'A': ['A']}                                    | A>A 1
            graph = {'A': {'B': 3}}                                 | A>B 3
            adj = {'A': [('B', 3), ('C', 0.5)], 'B': []}            | A>B 3, A>C 0.5
            g = {'A': ['B', 'C'], 'B': ['C'], 'C': None}            | A>B 1, A>C 1, B>C 1
            g = {'A': set(['B']), 'B': {'A', 'C'}, 'C': set()}      | A-B 1, B>C 1
            g = {'A': [(2, 'B')], 'B': [(5, 'A')]}                  | A>B 2, B>A 5
            g = {0: [1, 2], 1: [0], 2: [0]}                         | 0-1 1, 0-2 1
            {"A": [["B", 3]], "B": [["A", 3], ["\\u00e9", 1]]}      | A-B 3, B>é 1
            {"start": "A", "graph": {"A": {"B": 3}}}                | A>B 3
            g = {'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['B', 'A']} | B-C 1, A-B 1, A-C 1
            g = {'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['A', 'B']} | A>B 1, A-C 1, B-C 1, B>A 1
            """)
    void edgesAreTwoWayWhereThatKeepsEveryListInOrder(String code, String edges) {
        assertThat(GraphFiles.described(Maps.read(code)).replaceFirst(";.*", ""))
                .isEqualTo(edges);
    }

    @Test
    void theEstimatesAndTheEndsAreFoundInAWholeProgram() {
        String program = """
                import heapq
                romania_map = {
                    'Arad': {'Sibiu': 140},  # km
                    'Sibiu': {'Arad': 140, 'Rimnicu Vilcea': 80},
                }
                heuristic = {'Arad': 200, 'Sibiu': 75.5}
                def search(start, goal):
                    queue = [(0, start)]
                start, goal = 'Arad', 'Rimnicu Vilcea'
                """;
        OpenedFile opened = Maps.read(program);
        assertThat(GraphFiles.puzzle(opened)).isEqualTo(GraphFiles.puzzle(Maps.read("""
                Arad - Sibiu 140
                Sibiu -> Rimnicu Vilcea 80
                h(Arad) = 200
                h(Sibiu) = 75.5
                start: Arad
                goal: Rimnicu Vilcea
                """)));
        assertThat(opened.doubts()).isEmpty();
        assertThatThrownBy(() -> Maps.read(program.replace("heuristic", "guess")))
                .hasMessageContaining("--column h=guess");
    }

    @Test
    void aGridBesideADictionaryIsStillAGrid() {
        assertThat(Maps.drawn(Maps.read("turns = {'N': ['E'], 'E': ['N']}\ngrid = [[0, 1], [0, 0]]")))
                .isEqualTo(".#/..");
        assertThat(Maps.drawn(Maps.read("MAPS = {'2x3': ['SFH', 'FFG']}"))).isEqualTo("S.#/..G");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            graph = {'A': {'B': -3}}                | Line 1, column 21: An edge's cost
            graph = {'A': ['B'], 'A': ['C']}        | "A" is a key twice
            graph = {'A': ['B'], 'B': [('C', 2)]}   | has no cost, though others have
            {'graph': {'A': ['B']}, 'h': {'A': 'x'}} | Line 1, column 37
            graph = {v: [] for v in names}          | never run
            graph = {'A': ['B'                      | before its brackets are closed
            """)
    void mistakesAreNamed(String code, String complaint) {
        assertThatThrownBy(() -> Maps.read(code))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(complaint);
    }
}
