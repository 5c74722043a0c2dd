package searchlight.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;

class RefusalsTest {
    static Stream<Arguments> badFiles() {
        return Stream.of(
                arguments("", "It is empty"),
                arguments("Dear class,\nread chapter three.", "Line 1, column 1: Expected a map"),
                arguments("S..#\n..#\n...G", "Line 2, column 4: This row has 3 cells where 4 are expected"),
                arguments("0 1 0\n0 0\n0 0 0", "Line 2, column 4: This row has 2 cells where 3"),
                arguments("0,1,0,0\n0,1,oops,0\n0,0,0,0", "Line 2, column 5: \"oops\" is not a cell"),
                arguments("0 1 oops 0\n0 1 0 0\n0 0 0 0\n0 0 0 0", "Line 1, column 5: \"oops\" is not a cell"),
                arguments("S 2 3\n4 2.5 G", "Line 2, column 3: \"2.5\" is not a cell"),
                arguments("S 2 3\n4 100 G", "Line 2, column 3: \"100\" is not a cell"),
                arguments("..\n..\n\\robot 2 0", "Line 3, column 8: This robot is outside"),
                arguments("grid = [[0, 1],\n        [0]]", "Line 2, column 11: This row has 1 cell where 2"),
                arguments("grid = [[0, 1],\n        [0, 0],", "ends before its brackets are closed"),
                arguments("grid = [[0, 1], [0, 0]]\ngrid.append(grid)", "This value holds itself"),
                arguments("a = [[0, 1], [0, 0]]\n" + "a = [a, a]\n".repeat(60), "nested too deep"),
                arguments("grid = [[0, 1]]\n" + "run()\n".repeat(20_001), "A program has at most 20,000 statements"),
                arguments("grid = [[0, 1],\n        [0, 1*x]]", "Line 2, column 13: Expected a cell of the grid"),
                arguments("grid = [[0] * 5 for _ in range(5)]", "never run"),
                arguments("walls = [(0, 1), (1, 1)]", "\"walls\" is not a grid"),
                arguments("edges = [edge for edge in roads]", "or a graph as in"),
                arguments("[[0 0 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 0]]", "NumPy left cells out"),
                arguments("from,to,cost\nArad,Sibiu,n/a", "Line 2, column 12: An edge's cost must be a number"),
                arguments("from;to;cost\nArad;Sibiu;1,500", "Line 2, column 12: An edge's cost"),
                arguments("[".repeat(100_000), "nested more than 100 deep"),
                arguments(".".repeat(4097), "Line 1, column 4097: A map has at most 4096 columns"),
                arguments(".".repeat(100_000), "at most 4096 columns"),
                arguments(".\n".repeat(4097), "Line 4097, column 1: A map has at most 4096 rows"),
                arguments("\n".repeat(2_000_000), "more than 1,000,000 lines"),
                arguments("[" + "[0],".repeat(5000) + "]", "at most 4096 rows and columns"),
                arguments(".\n".repeat(100_000), "at most 4096 rows"),
                arguments("type octile\nheight 2000000000\nwidth 2\nmap\n..", "Line 2, column 8: The height must be"),
                arguments("type octile\nheight 4096\nwidth 4096\nmap\n..", "ends after 1 row"),
                arguments("type octile\nheight 1\nwidth 3\nmap\n..", "Line 5, column 3"),
                arguments("version 1\n0 a.map 2 2 0 0 1 1 1.4", "\"a.map\", is not beside it"),
                arguments("version 1\n0 a.map 2 2", "Line 2, column 1: A query has nine fields"),
                arguments("image: [", "not valid YAML"),
                arguments("P5 99999 99999 255 ", "1 to 4096 pixels"),
                arguments("P5 4096 4096 255 abc", "cut short"),
                arguments("GIF89a", "damaged"),
                arguments("PK\3\4", "Save the sheet as CSV"),
                arguments("\1\2\0\0\0\0\0\0\0", "neither text nor"),
                arguments("searchlight 99\nanything", "version 99 of the format"),
                arguments("searchlight 1\n", "no scene"),
                arguments("searchlight 1\nmap:\nS.G", "Line 3, column 1: Expected \"key: value\""),
                arguments("searchlight 1\nmap:\n| S?G", "Line 3, column 4: \"?\" is not a cell"),
                arguments("searchlight 1\nmap:\n| ABG", "Tokens need \"problem: sensorless\""),
                arguments("searchlight 1\nmap:\n| S#G\nstart: 0,1", "Line 4, column 8: The start (0,1) is on a wall"),
                arguments("searchlight 1\nmap:\n| S.G\nmoves: 5", "Line 4, column 8: There is no number of moves"),
                arguments("searchlight 1\nmap:\n| S.G\nalgoritm: bfs", "no setting \"algoritm\""),
                arguments("searchlight 1\nmap:\n| S.G\nmoves: 4\nmoves: 8", "already given on line 4"),
                arguments("searchlight 1\nmap: same", "no map to reuse"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void theCauseIsNamed(String text, String cause) {
        assertThatThrownBy(() -> Maps.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("map: ")
                .hasMessageContaining(cause);
    }

    @Test
    void filesThatCannotBeReadAreNamed(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.txt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Source.MOST_BYTES + 1L);
        }
        Map.of(huge, "larger than 64 MB", folder, "is a folder", folder.resolve("absent"), "no such file")
                .forEach((file, cause) -> assertThatThrownBy(() -> MapFiles.open(file, ReadOptions.DEFAULT))
                        .isInstanceOf(InputException.class)
                        .hasMessageStartingWith(file.toString())
                        .hasMessageContaining(cause));
    }

    @Test
    void anEndlessStreamIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '.';
            }

            @Override
            public int read(byte[] into, int from, int length) {
                return length;
            }
        };
        assertThatThrownBy(() -> MapFiles.read(endless, "input", ReadOptions.DEFAULT))
                .hasMessageContaining("larger than 64 MB");
    }
}
