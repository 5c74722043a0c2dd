package searchlight.format.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.text.Source;

public class CellTableTest {
    private static final List<String> STYLE_NAMES = List.of(
            "plain", "black", "blue", "yellow", "white", "box", "left", "time", "date", "km", "solid", "shaded",
            "minutes", "struck", "under", "corner");
    private static final String STYLES = """
            <styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0" kms"'/><numFmt numFmtId='165' formatCode='[mm]'/></numFmts>
            <fonts><font/><font><strike/></font></fonts>
            <fills><fill><patternFill/></fill>
            <fill><patternFill patternType='solid'><fgColor theme='1'/></patternFill></fill>
            <fill><patternFill patternType='solid'><fgColor rgb='FF4472C4'/></patternFill></fill>
            <fill><patternFill patternType='solid'><fgColor indexed='13'/></patternFill></fill>
            <fill><patternFill patternType='solid'><fgColor rgb='FFFFFFFF'/></patternFill></fill>
            <fill><patternFill patternType='solid'/></fill><fill><gradientFill/></fill></fills>
            <borders><border><left/></border>
            <border><left style='thin'/><right style='thin'/><top style='thin'/><bottom style='thin'/></border>
            <border><left style='thick'/></border><border><bottom style='thick'/></border>
            <border><left style='thick'/><bottom style='thick'/></border></borders>
            <cellXfs><xf numFmtId='0'/><xf numFmtId='0' fillId='1'/><xf numFmtId='0' fillId='2'/>
            <xf numFmtId='0' fillId='3'/><xf numFmtId='0' fillId='4'/><xf numFmtId='0' borderId='1'/>
            <xf numFmtId='0' borderId='2'/><xf numFmtId='20'/><xf numFmtId='14'/><xf numFmtId='164'/>
            <xf numFmtId='0' fillId='5'/><xf numFmtId='0' fillId='6'/><xf numFmtId='165'/>
            <xf numFmtId='0' fontId='1'/><xf numFmtId='0' borderId='3'/><xf numFmtId='0' borderId='4'/></cellXfs>
            <dxfs><dxf><fill><patternFill><bgColor rgb='FF000000'/></patternFill></fill></dxf></dxfs>
            </styleSheet>""";

    /** A workbook of these sheets, each a name and then rows of cells split by commas. "7@blue" has a style. */
    public static byte[] workbook(String... namesAndRows) throws IOException {
        return zipped(parts(namesAndRows));
    }

    /** A workbook of one sheet, with a piece of its XML replaced. */
    public static byte[] edited(String rows, String piece, String replacement) throws IOException {
        Map<String, String> parts = parts("Sheet", rows);
        parts.replaceAll((name, xml) -> xml.replace(piece, replacement));
        return zipped(parts);
    }

    /** A workbook of one sheet, with these tags in its drawing. */
    public static byte[] drawnOn(String rows, String tags) throws IOException {
        Map<String, String> parts = parts("Sheet", rows);
        parts.put(
                "xl/worksheets/_rels/s0.xml.rels",
                "<Relationships><Relationship Type='relationships/drawing' Target='../drawings/d.xml'/></Relationships>");
        parts.put("xl/drawings/d.xml", "<wsDr>" + tags + "</wsDr>");
        return zipped(parts);
    }

    private static Map<String, String> parts(String... namesAndRows) {
        String main = "http://schemas.openxmlformats.org/";
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder sheets = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int at = 0; at < namesAndRows.length; at += 2) {
            sheets.append("<sheet name='%s' sheetId='%d' r:id='r%d'/>".formatted(namesAndRows[at], at + 1, at));
            links.append("<Relationship Id='r%d' Target='worksheets/s%d.xml'/>".formatted(at, at));
            parts.put(
                    "xl/worksheets/s" + at + ".xml",
                    "<worksheet><sheetData>" + rows(namesAndRows[at + 1]) + "</sheetData></worksheet>");
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/>"
                        + "<Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>");
        parts.put("xl/styles.xml", STYLES);
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='" + main + "officeDocument/2006/relationships'><sheets>" + sheets
                        + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        return parts;
    }

    private static String rows(String text) {
        StringBuilder xml = new StringBuilder();
        int number = 0;
        for (String row : text.split("\n")) {
            xml.append("<row r='").append(++number).append("'>");
            char column = 'A';
            for (String styled : row.split(",")) {
                String cell = styled.replaceFirst("@.*", "");
                int style = styled.contains("@") ? STYLE_NAMES.indexOf(styled.replaceFirst(".*@", "")) : 0;
                String value = cell.matches("[\\d.]*\\d")
                        ? "><v>" + cell + "</v>"
                        : cell.startsWith("=")
                                ? "><f>" + cell.substring(1) + "</f><v>" + cell.replaceFirst("=(\\d$)?.*", "$1")
                                        + "</v>"
                                : cell.isEmpty() ? ">" : " t='inlineStr'><is><t>" + cell + "</t></is>";
                xml.append(styled.isEmpty() ? "" : "<c r='%s%d' s='%d'%s</c>".formatted(column, number, style, value));
                column++;
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    private static byte[] zipped(Map<String, String> parts) throws IOException {
        return zipped(parts, StandardCharsets.UTF_8);
    }

    private static byte[] zipped(Map<String, String> parts, Charset charset) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(charset));
            }
        }
        return bytes.toByteArray();
    }

    private static List<CellTable> read(byte[] bytes) {
        return CellTable.read(new Source(bytes, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,answer\n\n\"O\"\"Neil\",\"S, A\"",
                "name;answer\r\n;\r\n\"O\"\"Neil\";S, A\r\n",
                "\uFEFFname\tanswer\n\t\n\"O\"\"Neil\"\t S, A",
                "name, answer\n\n\"O\"\"Neil\" , \"S, A\""
            })
    void anySeparatorGivesTheSameCells(String text) {
        assertThat(read(text.getBytes(StandardCharsets.UTF_8)).get(0).rows())
                .containsExactly(new CellRow(1, List.of("name", "answer")), new CellRow(3, List.of("O\"Neil", "S, A")));
    }

    @Test
    void aCellMayHoldLineEndsAndBackslashes() {
        assertThat(read("sep=;\n\"a\nb\";\"a\\new, x\"".getBytes(StandardCharsets.UTF_8))
                        .get(0)
                        .rows())
                .containsExactly(new CellRow(2, List.of("a\nb", "a\\new, x")));
    }

    @Test
    void datesAndTimesAreNotGivenAsNumbersOfDays() throws IOException {
        assertThat(read(workbook("Log", "0.0625@time,45292.5@date,2.5@km"))
                        .get(0)
                        .rows()
                        .get(0)
                        .cells())
                .containsExactly("1:30:00", "2024-01-01 12:00:00", "2.5");
    }

    @Test
    void aWorkbookGivesItsFilledSheets() throws IOException {
        assertThat(read(workbook("Empty", "", "Marks", "\nAnn,,0.30000000000000004")))
                .containsExactly(new CellTable("Marks", List.of(new CellRow(2, List.of("Ann", "", "0.3")))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aWorkbookNestedPastTheLimitIsRefused(Charset charset) throws IOException {
        String sheet = "\uFEFF" + "<a>".repeat(101) + "</a>".repeat(101);
        byte[] archive = zipped(Map.of("xl/worksheets/s0.xml", sheet), charset);
        assertThatThrownBy(() -> read(archive)).hasMessageContaining("nested more than 100 deep");
    }

    @Test
    void anArchiveThatUnpacksPastTheLimitIsRefused() throws IOException {
        byte[] archive = zipped(Map.of("xl/sharedStrings.xml", " ".repeat(Source.MOST_BYTES + 1)));
        assertThatThrownBy(() -> read(archive)).hasMessageContaining("larger than 64 MB");
    }
}
