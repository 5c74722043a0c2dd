package searchlight.format.cells;

import static java.util.Objects.requireNonNullElse;
import static searchlight.format.cells.XlsxPart.isSet;
import static searchlight.format.cells.XlsxPart.value;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.format.text.XmlTags;
import searchlight.model.option.InputException;

/** Reads the cells of an .xlsx workbook. Its library follows no link and reads no document type. */
final class XlsxSheets {
    /** A spreadsheet shows this many digits, and so 0.3 for the 0.30000000000000004 that it saves. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final int LARGEST_EXPONENT = 40;

    /** The parts of a number's format that are shown as they are, such as " km", and its colours and conditions. */
    private static final Pattern LITERAL = Pattern.compile("(?i)\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]");

    private static final Pattern CLOCK = Pattern.compile("(?i)[ymdhs]");
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final int LAST_DAY = 2_958_466;

    private final List<Cell> formulas = new ArrayList<>();
    private final Map<String, String> partsBySheetId = new HashMap<>();
    private final XlsxStyles styles = new XlsxStyles();
    private boolean asksForRecalculation;
    private long cellCount;

    List<WorkbookSheet> read(byte[] bytes) {
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            checkUnpackedSize(zip);
            Collections.list(zip.getEntries()).stream()
                    .filter(entry -> entry.getName().matches("(?i).*\\.(xml|rels)"))
                    .forEach(entry -> checkNesting(zip, entry));
            XlsxPart.read(
                    zip,
                    "xl/_rels/workbook.xml.rels",
                    tag -> partsBySheetId.put(value(tag, "Id"), value(tag, "Target")));
            XlsxPart.read(zip, "xl/workbook.xml", tag -> asksForRecalculation |= isSet(tag, "fullCalcOnLoad"));
            XlsxPart.read(zip, "xl/styles.xml", styles::add);
            try (ReadableWorkbook book = new ReadableWorkbook(
                    new ByteArrayInputStream(bytes), new ReadingOptions(!styles.isEmpty(), true))) {
                List<WorkbookSheet> sheets = new ArrayList<>();
                for (Sheet sheet : book.getSheets()
                        .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                        .toList()) {
                    sheets.add(read(zip, sheet));
                }
                return sheets;
            }
        } catch (InputException tooLarge) {
            throw tooLarge;
        } catch (IOException | XMLStreamException | RuntimeException | LinkageError damage) {
            // A LinkageError comes of an archive packed by a method that no spreadsheet uses.
            throw new InputException(
                    "This is an archive or an office document, but no .xlsx workbook that can be read. Save the sheet as CSV or as .xlsx with no password, or copy and paste its cells.",
                    damage);
        }
    }

    /** Counted by unpacking, since an archive's own figures may be false. */
    private static void checkUnpackedSize(ZipFile zip) throws IOException {
        long room = Source.MOST_BYTES;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            try (InputStream part = zip.getInputStream(entry)) {
                room -= IOUtils.skip(part, room + 1);
            }
            if (room < 0) {
                throw new InputException("Unpacked, it is larger than 64 MB, the limit for a file.");
            }
        }
    }

    private static void checkNesting(ZipFile zip, ZipArchiveEntry entry) {
        try (InputStream part = zip.getInputStream(entry)) {
            XmlTags tags =
                    new XmlTags(XmlStreamReader.builder().setInputStream(part).get());
            while (tags.hasNext()) {
                tags.next();
            }
        } catch (InputException tooDeep) {
            throw new InputException(
                    "The workbook's tags are nested more than " + SourceText.DEEPEST + " deep. Save the sheet as CSV.",
                    tooDeep);
        } catch (IOException | XMLStreamException ignored) {
            // A flaw matters only in a part that holds cells, where the library refuses it.
        }
    }

    private WorkbookSheet read(ZipFile zip, Sheet sheet) throws IOException, XMLStreamException {
        CellTable table = table(sheet);
        SheetLooks looks = new SheetLooks(styles);
        String part = partsBySheetId.getOrDefault(sheet.getId(), "");
        String name = part.startsWith("/") ? part.substring(1) : "xl/" + part;
        XlsxPart.read(zip, name, looks::addTag, looks::addText);
        List<String> drawings = new ArrayList<>();
        XlsxPart.read(zip, name.replaceFirst("[^/]+$", "_rels/$0.rels"), tag -> {
            if (value(tag, "Type").endsWith("/drawing")) {
                drawings.add(value(tag, "Target").replaceFirst("^(\\.\\.|/xl)/", "xl/"));
            }
        });
        if (!drawings.isEmpty()) {
            XlsxPart.read(zip, drawings.get(0), looks::addDrawn);
        }
        return new WorkbookSheet(table, looks, unsavedFormulas());
    }

    private CellTable table(Sheet sheet) throws IOException {
        formulas.clear();
        try (Stream<Row> rows = sheet.openStream()) {
            return new CellTable(
                    sheet.getName(),
                    rows.map(this::cells).filter(row -> !row.isBlank()).toList());
        }
    }

    /** XlsxWriter saves 0 for every formula, and asks the spreadsheet to work them out. */
    private List<Place> unsavedFormulas() {
        boolean stale = asksForRecalculation
                && formulas.stream().allMatch(cell -> cell.getText().equals("0"));
        return formulas.stream()
                .filter(cell -> stale || cell.getValue() == null)
                .map(cell -> new Place(cell.getAddress().getRow() + 1, cell.getColumnIndex()))
                .toList();
    }

    private CellRow cells(Row row) {
        cellCount += row.getCellCount();
        Workbooks.checkCellCount(cellCount);
        return new CellRow(row.getRowNum(), row.stream().map(this::text).toList());
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getFormula() != null) {
            formulas.add(cell);
        }
        if (!(cell.getValue() instanceof BigDecimal number) || Math.abs(number.scale()) >= LARGEST_EXPONENT) {
            return cell.getFormula() != null && cell.getValue() == null ? "=" + cell.getFormula() : cell.getText();
        }
        String format = LITERAL.matcher(requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("");
        return CLOCK.matcher(format).find() && number.signum() >= 0 && number.doubleValue() < LAST_DAY
                ? clock(number, format)
                : number.round(SHOWN).stripTrailingZeros().toPlainString();
    }

    /** A spreadsheet saves a date or a time as a number of days. It is given as 2026-03-01 14:30:00, or as 1:30:00. */
    private static String clock(BigDecimal days, String format) {
        Duration time = Duration.ofSeconds(
                Math.round(days.doubleValue() * Duration.ofDays(1).toSeconds()));
        if (format.matches("(?i).*([yd]|mmm).*")) {
            return DAY_ZERO.plus(time).format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT));
        }
        return String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }
}
