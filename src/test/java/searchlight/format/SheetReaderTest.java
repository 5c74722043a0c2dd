package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            S,.//.,G ~ <row r='2'> ~ <row r='2' s='1' customFormat='1'> ~ Row 2 is filled as a whole
            S,,./.,,G ~ <sheetData> ~ <cols><col min='2' max='2' style='1'/></cols><sheetData> ~ Column 2 is filled
            S,#,./.,,G ~ </sheetData> ~ </sheetData><mergeCell ref='B1:B2'/> ~ The wall in B1:B2 is merged
            S,.,./.,.,G ~ </sheetData> ~ </sheetData><cfRule type='expression'/> ~ conditional formats
            from,to,cost/S,A,=0/A,G,=0 ~ </sheets> ~ </sheets><calcPr fullCalcOnLoad='1'/> ~ Cell C2: This formula has no value
            """)
    void whatTheCellsDoNotHoldIsRefused(String rows, String piece, String replacement, String cause)
            throws IOException {
        byte[] book = CellTableTest.edited(rows.replace('/', '\n'), piece, replacement);
        assertThatThrownBy(() -> Maps.read(book)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<cfRule type='expression'/>", "<mergeCell ref='A1:C1'/>"})
    void typedWallsAreReadBesideAMergedTitleOrAConditionalFormat(String tag) throws IOException {
        byte[] book = CellTableTest.edited("A small maze\nS,#,G\n,,#", "</sheetData>", "</sheetData>" + tag);
        assertThat(Maps.drawn(Maps.read(book))).isEqualTo("S#G/..#");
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
