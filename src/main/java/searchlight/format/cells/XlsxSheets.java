package searchlight.format.cells;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.format.text.XmlTags;
import searchlight.model.option.InputException;

/** Reads the cells of an .xlsx workbook. Its library follows no link and reads no document type. */
final class XlsxSheets {
    /** A spreadsheet shows this many digits, and so 0.3 for the 0.30000000000000004 that it saves. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final int LARGEST_EXPONENT = 40;

    private long cellCount;

    List<CellTable> read(byte[] bytes) {
        try {
            checkLimits(bytes);
            try (ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(false, true))) {
                List<CellTable> tables = new ArrayList<>();
                for (Sheet sheet : book.getSheets()
                        .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                        .toList()) {
                    try (Stream<Row> rows = sheet.openStream()) {
                        tables.add(new CellTable(
                                sheet.getName(),
                                rows.map(this::cells)
                                        .filter(row -> !row.isBlank())
                                        .toList()));
                    }
                }
                tables.removeIf(table -> table.rows().isEmpty());
                return tables;
            }
        } catch (InputException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException | LinkageError damage) {
            // A LinkageError comes of an archive packed by a method that no spreadsheet uses.
            throw new InputException(
                    "This is an archive or an office document, but no .xlsx workbook that can be read. Save the sheet as CSV or as .xlsx with no password, or copy and paste its cells.",
                    damage);
        }
    }

    private static void checkLimits(byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            checkUnpackedSize(zip);
            Collections.list(zip.getEntries()).stream()
                    .filter(entry -> entry.getName().matches("(?i).*\\.(xml|rels)"))
                    .forEach(entry -> checkNesting(zip, entry));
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

    private CellRow cells(Row row) {
        cellCount += row.getCellCount();
        Workbooks.checkCellCount(cellCount);
        return new CellRow(row.getRowNum(), row.stream().map(XlsxSheets::text).toList());
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        return cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < LARGEST_EXPONENT
                ? number.round(SHOWN).stripTrailingZeros().toPlainString()
                : cell.getText();
    }
}
