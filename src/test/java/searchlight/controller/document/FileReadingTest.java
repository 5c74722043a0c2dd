package searchlight.controller.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import searchlight.format.GraphFiles;
import searchlight.format.reader.Account.Column;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.text.Source;

class FileReadingTest {
    private static final String ROADS = "from,to,km,minutes\nA,B,3,10\nB,C,4,20\n";

    private static Supplier<Source> content(String text) {
        return () -> new Source(text.getBytes(StandardCharsets.UTF_8), null);
    }

    private static FileReading read(String text) {
        return FileReading.of("file", content(text));
    }

    private static FileReading withRole(FileReading reading, int column, Use role) {
        return reading.with(reading.withRole(column, Optional.of(role)));
    }

    private static String graph(FileReading reading) {
        return GraphFiles.described(reading.settled().orElseThrow());
    }

    @Test
    void aColumnTakesOverTheRoleOfAnother() {
        assertThat(graph(withRole(read(ROADS), 4, Use.COST))).isEqualTo("A-B 10, B-C 20");
        assertThat(graph(withRole(withRole(read(ROADS), 3, Use.COST), 1, Use.TO)))
                .isEqualTo("B-A 3, C-B 4");
    }

    @Test
    void withItsCostsLeftOutEveryEdgeCostsOne() {
        FileReading reading = withRole(read(ROADS), 3, Use.COST);
        assertThat(graph(reading.with(reading.withRole(3, Optional.empty())))).isEqualTo("A-B 1, B-C 1");
        FileReading code = read("graph = {'A': {'B': 3}, 'B': {'C': 4}}");
        assertThat(graph(code.with(code.ignoringCosts(true)))).isEqualTo("A>B 1, B>C 1");
    }

    @Test
    void theColumnsStayOnOfferWhileAChangeIsRefused() {
        FileReading refused = withRole(withRole(read(ROADS), 3, Use.COST), 2, Use.COST);
        assertThat(refused.settled()).isEmpty();
        assertThat(refused.columns()).extracting(Column::use).startsWith(Use.FROM, Use.COST, Use.TO);
        assertThat(graph(withRole(refused, 2, Use.TO))).isEqualTo("A-B 3, B-C 4");
    }

    @Test
    void aSquareTableCanBeEitherKind() {
        FileReading square = read("0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n");
        assertThat(square.kinds()).contains(MapKind.GRID, MapKind.GRAPH);
        FileReading grid = square.with(square.asKind(MapKind.GRID));
        assertThat(grid.settled().orElseThrow().summary()).startsWith("4×4");
        assertThat(graph(grid.with(grid.asKind(MapKind.GRAPH)))).isEqualTo("0-1 1, 1-2 1, 2-3 1");
    }

    @Test
    void changingASymbolLeavesThePayoffsAsExits() {
        FileReading table = read("0 0 8\n0 X -5\nS 0 0\n");
        FileReading world = table.with(table.asKind(MapKind.SLIPPERY));
        FileReading changed = world.with(world.withMeaning("X", SymbolMeaning.OPEN));
        assertThat(changed.settled().orElseThrow().summary()).contains("no walls", "2 exits");
    }

    @Test
    void aLineStaysLeftOutOfAChangedFileOnlyIfItIsTheSameLine() {
        FileReading whole = read("p sp 3 1\nnonsense\na 1 2 7\n");
        FileReading reading = whole.with(whole.withLine(2, false));
        assertThat(graph(reading.withContent(content("p sp 3 1\nnonsense\na 1 2 8\n"))))
                .startsWith("1>2 8");
        FileReading shifted = reading.withContent(content("p sp 3 2\na 2 3 1\na 1 2 7\n"));
        assertThat(shifted.options().skipped()).isEqualTo(LineSet.NONE);
        assertThat(graph(shifted)).isEqualTo("2>3 1, 1>2 7");
    }
}
