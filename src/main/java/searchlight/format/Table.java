package searchlight.format;

import java.util.List;

/** Lines that are rows, made into a sheet. */
final class Table {
    private final List<Line> lines;

    Table(List<Line> lines) {
        this.lines = lines;
    }

    Draft draft(ReadOptions options) {
        Separator separator = Separator.of(lines);
        int columns = separator.split(lines.get(0)).filledSize();
        Sheet sheet = new Sheet(lines.size(), columns);
        lines.forEach(line -> separator.split(line).requireWidth(columns).addTo(sheet, 0, columns));
        return new Draft(sheet, options);
    }
}
