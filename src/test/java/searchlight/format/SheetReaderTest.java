package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.cells.CellTableTest;
import searchlight.format.reader.LineSet;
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
            S@white,@black,G@white/@white,@white,@white ~ S#G/...
            S@white,@black,G/,@black//,,@white ~ S#G/.#.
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
    void aClosedBorderKeepsTheEmptyRowsInIt() throws IOException {
        String rows = "@under,@under,@under/S@left,@black,G,@left/@left,@black,,@left/@corner,@under,@under,@left";
        assertThat(Maps.drawn(read(rows, ReadOptions.DEFAULT))).isEqualTo("S#G/.#./...");
        assertThat(Maps.drawn(read(rows.replace("@corner", "@left"), ReadOptions.DEFAULT)))
                .isEqualTo("S#G/.#.");
    }

    @Test
    void whiteFarBeyondTheMapIsADoubt() throws IOException {
        OpenedFile opened = read("S,@black,G/,@black" + "/@white,@white,@white".repeat(5), ReadOptions.DEFAULT);
        assertThat(Maps.drawn(opened)).isEqualTo("S#G/.#.");
        assertThat(opened.doubts()).anyMatch(doubt -> doubt.contains("white fill"));
    }

    @Test
    void aShapeOnAMapIsRefusedAndOtherDrawingsAreADoubt() throws IOException {
        String map = "S,#,G\n.,.,.";
        byte[] shape = CellTableTest.drawnOn(map, "<sp/>");
        assertThatThrownBy(() -> Maps.read(shape)).hasMessageContaining("A shape or a text box");
        assertThat(Maps.read(CellTableTest.drawnOn(map, "")).doubts()).isEmpty();
        for (byte[] book :
                List.of(CellTableTest.drawnOn(map, "<pic/>"), CellTableTest.drawnOn("from,to,cost\nS,G,1", "<sp/>"))) {
            assertThat(Maps.read(book).doubts()).anyMatch(doubt -> doubt.contains("drawn over the cells"));
        }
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
            S,.,./.,.,G ~ </sheetData> ~ </sheetData><cfRule type='expression'/> ~ conditional formats
            from,to,cost/S,A,=0/A,G,=0 ~ </sheets> ~ </sheets><calcPr fullCalcOnLoad='1'/> ~ Cell C2: This formula has no value
            """)
    void whatTheCellsDoNotHoldIsRefused(String rows, String piece, String replacement, String cause)
            throws IOException {
        byte[] book = CellTableTest.edited(rows.replace('/', '\n'), piece, replacement);
        assertThatThrownBy(() -> Maps.read(book)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            S,.//.,G ~ <row r='2'> ~ <row r='2' s='1' customFormat='1'> ~ S./##/.G
            S,,./.,@white,G ~ <sheetData> ~ <cols><col min='2' max='2' style='1'/></cols><sheetData> ~ S#./..G
            S,#,./.,,G ~ </sheetData> ~ </sheetData><mergeCell ref='B1:B2'/> ~ S#./.#G
            S,@blue/,,G ~ </sheetData> ~ </sheetData><mergeCell ref='B1:B2'/> ~ S#./.#G
            S,5,1/1,,G ~ </sheetData> ~ </sheetData><mergeCell ref='B1:B2'/> ~ S5./.5G
            Maze@yellow/S,@blue/,,G ~ </sheetData> ~ </sheetData><mergeCell ref='A1:C1'/> ~ S#./..G
            """)
    void aMergeOrAWholeRowsFillCoversEveryCellInIt(String rows, String piece, String replacement, String drawn)
            throws IOException {
        assertThat(Maps.drawn(Maps.read(CellTableTest.edited(rows.replace('/', '\n'), piece, replacement))))
                .isEqualTo(drawn);
    }

    @Test
    void aBlackConditionalFormatIsReadIfItTestsForOneValue() throws IOException {
        assertThat(Maps.drawn(withBlackRule("equal"))).isEqualTo("S#./.#G");
        assertThatThrownBy(() -> withBlackRule("greaterThanOrEqual"))
                .hasMessageContainingAll("conditional format", "--wall");
    }

    private static OpenedFile withBlackRule(String operator) throws IOException {
        String rule = "<conditionalFormatting sqref='B1 A2:C2'><cfRule type='cellIs' dxfId='0' operator='" + operator
                + "'><formula>5</formula></cfRule></conditionalFormatting>";
        return Maps.read(CellTableTest.edited("S,5,1\n1,5,G", "</sheetData>", "</sheetData>" + rule));
    }

    @Test
    void aStruckRowIsAQuestion() throws IOException {
        String rows = "from,to,cost/S,A,1/S,G,9@struck/A,G,2";
        assertThatThrownBy(() -> read(rows, ReadOptions.DEFAULT))
                .hasMessageContainingAll("Cell C3: It is struck through", "--skip-lines 3");
        assertThat(GraphFiles.described(read(rows, ReadOptions.DEFAULT.withSkipped(LineSet.of(3)))))
                .isEqualTo("S-A 1, A-G 2");
    }

    @Test
    void aHiddenRowIsAQuestionAndAHiddenColumnADoubt() throws IOException {
        String rows = "from,to,cost\nS,A,1\nA,G,2";
        byte[] row = CellTableTest.edited(rows, "<row r='3'>", "<row r='3' hidden='1'>");
        assertThatThrownBy(() -> Maps.read(row)).hasMessageContainingAll("Row 3: It is hidden", "--skip-lines 3");
        byte[] column = CellTableTest.edited(
                rows, "<sheetData>", "<cols><col min='3' max='3' hidden='true'/></cols><sheetData>");
        assertThat(Maps.read(column).doubts()).anyMatch(doubt -> doubt.startsWith("Cell C2 is in a hidden column"));
    }

    @Test
    void aStruckRowOfAnotherSheetIsNamedWithItsLineInTheWhole() throws IOException {
        byte[] book = CellTableTest.workbook("Edges", "from,to,cost\nS,G,1", "Towns", "name,h\nS,1@struck\nG,0");
        assertThatThrownBy(() -> Maps.read(book)).hasMessageContainingAll("Cell B2 of Towns", "--skip-lines 5");
    }

    @Test
    void looksOutsideTheDataAskNothing() throws IOException {
        OpenedFile opened = read("from,to,cost,note/S,A,1,old@struck/A,G,2,#REF!", ReadOptions.DEFAULT);
        assertThat(GraphFiles.described(opened)).isEqualTo("S-A 1, A-G 2");
    }

    @Test
    void blackZerosAreAQuestion() throws IOException {
        String rows = "1,0@black,1/1,0@black,0@black";
        assertThatThrownBy(() -> read(rows, ReadOptions.DEFAULT)).hasMessageContainingAll("0 are black", "--wall 0");
        assertThat(Maps.drawn(read(rows, ReadOptions.DEFAULT.withWalls(List.of("0")))))
                .isEqualTo(".#./.##");
        assertThat(Maps.drawn(read(rows, ReadOptions.DEFAULT.withWalls(List.of("1")))))
                .isEqualTo("#.#/#..");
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
            S,@black/,,G//@black,wall ~ Cell A4: This looks like a key
            S,@black,,,My first maze/,@black/,,G ~ Cell E1: This note stands beside
            S@box,.@left,G/.,.@left,. ~ no walls but its cells' borders
            from,to,cost/S,A,45292@date/A,G,3 ~ 2024-01-01
            """)
    void whatCannotBeReadIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> read(rows, ReadOptions.DEFAULT)).hasMessageContaining(cause);
    }
}
