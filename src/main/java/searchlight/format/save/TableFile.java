package searchlight.format.save;

import java.nio.file.Path;
import java.util.List;
import searchlight.format.cells.CsvWriter;
import searchlight.model.option.InputException;

/** Saves rows of text, such as a class's marks, as CSV. */
public final class TableFile {
    private TableFile() {}

    /** @throws InputException if the name promises another kind of file */
    public static void checkName(Path file) {
        if (file.toString().matches("(?i).*\\.(xlsx?|ods|pdf|searchlight)")) {
            throw new InputException("The marks are written as CSV. End the name in .csv.");
        }
    }

    public static void write(Path file, List<List<String>> rows) {
        AtomicFile.writeText(file, CsvWriter.text(rows));
    }
}
