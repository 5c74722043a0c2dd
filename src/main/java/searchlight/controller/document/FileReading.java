package searchlight.controller.document;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.format.MapFiles;
import searchlight.format.reader.Account.Column;
import searchlight.format.reader.Columns;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;

/**
 * A file or the clipboard as it is read with some options, and the options that each of the user's changes leads to.
 * Making one reads the file, so it belongs off the window's thread.
 *
 * @param name begins a refusal: the file's path, or such as "The clipboard"
 * @param lastRead the latest reading that gave a problem. Its choices stay on offer while a change is refused, so that
 *     the change can be finished or taken back
 */
public record FileReading(
        String name,
        Source source,
        ReadOptions options,
        Preview preview,
        @Nullable OpenedFile lastRead) {

    public static FileReading of(String name, Supplier<Source> content) {
        return of(name, Source.naming(name, content), ReadOptions.DEFAULT, null);
    }

    private static FileReading of(String name, Source source, ReadOptions options, @Nullable OpenedFile before) {
        Preview preview = Source.naming(name, () -> MapFiles.preview(source, options));
        return new FileReading(name, source, options, preview, preview.opened() == null ? before : preview.opened());
    }

    public FileReading with(ReadOptions changed) {
        return of(name, source, changed, lastRead);
    }

    /** The same choices for the file's new content. A line stays left out only while it still reads the same. */
    public FileReading withContent(Supplier<Source> content) {
        FileReading fresh = of(name, Source.naming(name, content), options, null);
        if (options.skipped().isEmpty()) {
            return fresh;
        }
        Map<Integer, String> now = fresh.skippedTexts();
        LineSet unchanged = LineSet.of(skippedTexts().entrySet().stream()
                .filter(now.entrySet()::contains)
                .mapToInt(Map.Entry::getKey));
        return unchanged.equals(options.skipped()) ? fresh : fresh.with(options.withSkipped(unchanged));
    }

    private Map<Integer, String> skippedTexts() {
        return preview.account()
                .text()
                .allLines()
                .filter(line -> options.skipped().contains(line.number()))
                .collect(toMap(Line::number, Line::text));
    }

    /** The problem, once there is one and nothing is left to ask. */
    public Optional<OpenedFile> settled() {
        return Optional.ofNullable(preview.opened()).filter(opened -> preview.isSettled());
    }

    /** The kinds to choose among. A file that has never been read could be any. */
    public List<MapKind> kinds() {
        return lastRead == null ? List.of(MapKind.values()) : lastRead.account().kinds();
    }

    public @Nullable MapKind kind() {
        return options.kind() != null || lastRead == null ? options.kind() : lastRead.kind();
    }

    /** What was said of symbols, columns and edges does not carry over to another kind. */
    public ReadOptions asKind(MapKind kind) {
        return ReadOptions.DEFAULT
                .withGrid(options.gridName())
                .withSkipped(options.skipped())
                .withKind(kind);
    }

    /** Those that have a meaning to choose. In a table of payoffs a number stands for itself. */
    public List<Symbol> symbols() {
        return lastRead == null || lastRead.kind() != kind()
                ? List.of()
                : lastRead.symbols().stream()
                        .filter(symbol -> kind() != MapKind.SLIPPERY || !Field.isNumber(symbol.text()))
                        .map(symbol -> new Symbol(
                                symbol.text(),
                                symbol.count(),
                                options.meanings().getOrDefault(symbol.text(), symbol.meaning())))
                        .toList();
    }

    /** Every other symbol keeps the meaning on show, or changing one could flip the guess about another. */
    public ReadOptions withMeaning(String symbol, SymbolMeaning meaning) {
        ReadOptions pinned = options;
        // While there is a question the meanings are provisional, and pinning them would answer it for the user.
        if (preview.question() == null) {
            for (Symbol other : symbols()) {
                pinned = pinned.withMeaning(other.text(), other.meaning());
            }
        }
        return pinned.withMeaning(symbol, meaning);
    }

    /** While a change is refused, the columns have the roles that the user gave them. */
    public List<Column> columns() {
        List<Column> read = preview.account().columns();
        if (preview.opened() != null) {
            return read;
        }
        List<Column> columns =
                read.isEmpty() && lastRead != null ? lastRead.account().columns() : read;
        List<String> headings = columns.stream().map(Column::heading).toList();
        return IntStream.range(0, columns.size())
                .mapToObj(index -> {
                    Column column = columns.get(index);
                    Use use = Use.COLUMN_ROLES.stream()
                            .filter(role ->
                                    options.columns().find(role.id(), headings).orElse(-1) == index)
                            .findFirst()
                            .orElse(options.columns().has(column.use().id()) ? Use.REMARK : column.use());
                    return new Column(column.number(), column.heading(), column.example(), use);
                })
                .toList();
    }

    /** Gives a column a role, or leaves it out. A column that had that role takes the role that this one had. */
    public ReadOptions withRole(int number, Optional<Use> role) {
        Use former = columns().stream()
                .filter(column -> column.number() == number)
                .map(Column::use)
                .findFirst()
                .orElse(Use.REMARK);
        ReadOptions changed = Use.COLUMN_ROLES.contains(former) ? options.withColumn(former, Columns.ABSENT) : options;
        for (Column column : columns()) {
            Use use = column.number() == number
                    ? role.orElse(Use.REMARK)
                    : role.filter(column.use()::equals).isPresent() ? former : column.use();
            if (Use.COLUMN_ROLES.contains(use)) {
                changed = changed.withColumn(use, Integer.toString(column.number()));
            }
        }
        return changed;
    }

    public boolean ignoresCosts() {
        return Columns.ABSENT.equals(options.columns().byRole().get(Use.COST.id()));
    }

    /** Makes every edge cost 1, or goes back to the file's costs. */
    public ReadOptions ignoringCosts(boolean ignored) {
        return ignored ? options.withColumn(Use.COST, Columns.ABSENT) : options.withColumns(Columns.NONE);
    }

    public ReadOptions withLine(int number, boolean kept) {
        LineSet skipped = options.skipped();
        return options.withSkipped(kept ? skipped.without(number) : skipped.and(LineSet.of(number)));
    }
}
