package searchlight.format.exercise;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;

/** What a teacher has decided about a class's answers. It is kept in the set's folder, and never in the table of answers. */
public record Decisions(List<Entry> entries) {
    public static final Decisions NONE = new Decisions(List.of());

    private static final List<String> HEADINGS = List.of("applies to", "about", "decision", "value");
    private static final int FINGERPRINT_DIGITS = 16;

    /**
     * One decision.
     *
     * @param subject the fingerprint of a row, or of a table's headings
     * @param about the student's name, for whoever reads the file
     */
    public record Entry(String subject, String about, String key, String value) {}

    /** A short text that stands for these. It begins with a letter, so that a spreadsheet leaves it alone. */
    public static String fingerprint(List<String> texts) {
        UUID digest = UUID.nameUUIDFromBytes(String.join("\0", texts).getBytes(StandardCharsets.UTF_8));
        return "x" + digest.toString().replace("-", "").substring(0, FINGERPRINT_DIGITS);
    }

    static Decisions read(Path file) {
        if (!Files.exists(file)) {
            return NONE;
        }
        return Source.naming(file.toString(), () -> {
            List<CellRow> rows = CellTable.read(Source.of(file)).get(0).rows();
            if (rows.isEmpty() || !rows.get(0).cells().equals(HEADINGS)) {
                throw new InputException("Searchlight keeps a teacher's decisions under this name, and this file is"
                        + " something else. Rename it.");
            }
            return new Decisions(rows.stream()
                    .skip(1)
                    .map(row -> new Entry(
                            row.cell(0), SheetColumn.typed(row.cell(1)), row.cell(2), SheetColumn.typed(row.cell(3))))
                    .toList());
        });
    }

    List<List<String>> table() {
        return Stream.concat(
                        Stream.of(HEADINGS),
                        entries.stream()
                                .map(entry -> List.of(entry.subject(), entry.about(), entry.key(), entry.value())))
                .toList();
    }

    public List<Entry> about(String subject) {
        return entries.stream().filter(entry -> entry.subject().equals(subject)).toList();
    }

    public Optional<String> value(String subject, String key) {
        return about(subject).stream()
                .filter(entry -> entry.key().equals(key))
                .map(Entry::value)
                .findFirst();
    }

    /** It takes the place of any with the same subject and key. */
    public Decisions with(Entry added) {
        List<Entry> all = new ArrayList<>(without(entry ->
                        entry.subject().equals(added.subject()) && entry.key().equals(added.key()))
                .entries);
        all.add(added);
        return new Decisions(all);
    }

    public Decisions without(Predicate<Entry> unwanted) {
        return new Decisions(entries.stream().filter(unwanted.negate()).toList());
    }
}
