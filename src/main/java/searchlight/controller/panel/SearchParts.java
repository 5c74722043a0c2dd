package searchlight.controller.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.inspect.SelectionDetails;
import searchlight.controller.inspect.StateHistory;
import searchlight.controller.narration.Narrator;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.model.option.Words;

/** What the panels say of any search: its frontier, its code and its selection. */
public final class SearchParts {
    /** Two names longer than this do not fit one line of a panel. */
    private static final int LONGEST_NAME_BESIDE_PARENT = 12;

    private SearchParts() {}

    static List<PanelPart> frontier(Frame frame, int mostRows) {
        Moment moment = frame.moment();
        if (moment == null) {
            return List.of(Paragraph.of(Look.QUIET, FrontierTable.NO_SEARCH));
        }
        FrontierTable table = new FrontierTable(moment, frame.prompt());
        List<PanelPart> parts = new ArrayList<>(
                List.of(Paragraph.of(Look.HEADING, Panel.FRONTIER.title()), Paragraph.of(Look.QUIET, table.heading())));
        List<FrontierTable.Row> listed = IntStream.range(0, Math.min(table.size(), Math.max(1, mostRows)))
                .mapToObj(table::row)
                .toList();
        if (!listed.isEmpty()) {
            parts.add(frontierTable(table.titles(), listed));
        }
        if (listed.size() < table.size()) {
            parts.add(Paragraph.of(Look.QUIET, "and " + Words.number(table.size() - listed.size()) + " more"));
        }
        return parts;
    }

    /** Long names leave no room for the parents, which are then listed only if two rows would look alike without them. */
    private static Table frontierTable(List<String> titles, List<FrontierTable.Row> listed) {
        boolean parents = listed.stream().allMatch(row -> row.name().length() <= LONGEST_NAME_BESIDE_PARENT)
                || listed.stream().map(FrontierTable.Row::name).distinct().count() < listed.size();
        int columns = titles.size() + (parents ? 2 : 1);
        return new Table(
                frontierRow(Look.QUIET, FrontierTable.NODE_TITLE, titles, FrontierTable.PARENT_TITLE, columns),
                listed.stream()
                        .map(row -> frontierRow(
                                row.next() ? Look.LIT : Look.PLAIN, row.name(), row.numbers(), row.parent(), columns))
                        .toList(),
                Set.of(0, titles.size() + 1));
    }

    private static Row frontierRow(Look look, String name, List<String> numbers, String parent, int columns) {
        return new Row(
                look,
                Stream.of(List.of(name), numbers, List.of(parent))
                        .flatMap(List::stream)
                        .limit(columns)
                        .toList());
    }

    static List<PanelPart> code(Frame frame) {
        RunStep step = frame.step();
        return step == null
                ? List.of(Paragraph.of(Look.PLAIN, "No search is on show, so no code is running."))
                : step.code().stream()
                        .<PanelPart>map(line ->
                                new Paragraph(line.lit() ? Look.LIT : Look.PLAIN, line.text(), line.depth(), ""))
                        .toList();
    }

    /** What is said under any panel of the frame's selection. Empty with none. */
    public static List<PanelPart> selection(Frame frame) {
        Moment moment = frame.moment();
        return moment == null || frame.places(frame.selected()).length == 0
                ? List.of()
                : selection(SelectionDetails.of(frame, moment, new StateHistory(moment.phase(), frame.selected())));
    }

    public static List<PanelPart> selection(SelectionDetails details) {
        return List.of(
                Paragraph.of(Look.HEADING, (details.name() + "   " + details.numbers()).strip()),
                Paragraph.of(Look.PLAIN, Narrator.unbroken(details.standing())).named("standing"));
    }
}
