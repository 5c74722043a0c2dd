package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.cells.CellTableTest;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.SymbolMeaning;

class SheetReaderTest {
    private static OpenedFile read(String rows, ReadOptions options) throws IOException {
        return MapFiles.read(CellTableTest.workbook("Sheet", rows.replace('/', '\n')), "book", options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            S,.@black,G/.,.@black,./.,.,. ~ S#G/.#./...
            S@yellow,@blue,G/,@blue/,,@blue ~ S#G/.#./..#
            S,@blue,G/@box,@box,@box ~ S#G/...
            S,x,G/@box,@box,@box ~ S#G/...
            @black,@black,@black/@black,@white,@black/@black,@black,@black ~ ###/#.#/###
            S,@solid,G/,@solid ~ S#G/.#.
            S,@shaded,G/,@shaded ~ S#G/.#.
            S,@black/,@black,Finish ~ S#./.#G
            S@blue,@blue/@blue,G@blue ~ S./.G
            S,#@blue,G/.,.@blue,./.,.,. ~ S#G/.#./...
            S,x,G/.@yellow,.@yellow,./.,.,. ~ S#G/.../...
            """)
    void coloursAreWallsWhereTheySayWhatTheTextDoesNot(String rows, String drawn) throws IOException {
        assertThat(Maps.drawn(read(rows, ReadOptions.DEFAULT))).isEqualTo(drawn);
    }

    @Test
    void aSecondColourIsAQuestion() throws IOException {
        String rows = "S,.@black,G/.@yellow,.,.";
        assertThatThrownBy(() -> read(rows, ReadOptions.DEFAULT)).hasMessageContainingAll("Cell A2", "'▓=open'");
        assertThat(Maps.drawn(read(rows, ReadOptions.DEFAULT.withMeaning("▓", SymbolMeaning.OPEN))))
                .isEqualTo("S#G/...");
    }

    @Test
    void zerosAreNoValuesWhereTheWorkbookAsksToBeRecalculated() throws IOException {
        String rows = "from,to,cost\nS,A,=0\nA,G,=0";
        assertThat(GraphFiles.described(read(rows, ReadOptions.DEFAULT))).isEqualTo("S-A 0, A-G 0");
        byte[] stale = CellTableTest.edited(rows, "</sheets>", "</sheets><calcPr fullCalcOnLoad='1'/>");
        assertThatThrownBy(() -> Maps.read(stale)).hasMessageContaining("Cell C2: This formula has no value");
    }

    @Test
    void timesCostTheirMinutes() throws IOException {
        OpenedFile opened =
                read("from@blue,to@blue,time@blue/S,A,0.0625@time/A,G,0.003125@minutes", ReadOptions.DEFAULT);
        assertThat(GraphFiles.described(opened)).isEqualTo("S-A 90, A-G 4.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            from,to,cost/S,A,=1+1/A,G,=1+2 ~ Cell C2: This formula has no value saved
            S@box,.@left,G/.,.@left,. ~ no walls but its cells' borders
            from,to,cost/S,A,45292@date/A,G,3 ~ 2024-01-01
            """)
    void whatCannotBeReadIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> read(rows, ReadOptions.DEFAULT)).hasMessageContaining(cause);
    }
}
