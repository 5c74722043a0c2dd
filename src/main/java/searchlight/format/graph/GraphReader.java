package searchlight.format.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.model.graph.Edge;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Reads a graph written as lines of text. It claims a file only on signs that a drawing of a grid does not give. */
public final class GraphReader implements MapReader {
    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        GraphSigns signs = new GraphSigns(source.text());
        if (!signs.showGraph()) {
            return Optional.empty();
        }
        List<Line> titles = signs.titles();
        int lastTitle = titles.isEmpty() ? 0 : titles.get(titles.size() - 1).number();
        GraphDraft draft = new GraphDraft();
        GraphPuzzle puzzle = draft.read(source.text().lines().filter(line -> line.number() > lastTitle));
        List<String> doubts = new ArrayList<>(draft.doubts());
        titles.forEach(title -> doubts.add("Line " + title.number() + " is no edge, and is passed over as a title: "
                + Words.quote(title.head(Line.HEAD)) + "."));
        return Optional.of(opened(puzzle, doubts));
    }

    public static OpenedFile opened(GraphPuzzle puzzle, List<String> doubts) {
        long oneWay = puzzle.graph().edges().stream().filter(Edge::oneWay).count();
        String ways = oneWay == 0
                ? "all two-way"
                : oneWay == puzzle.graph().edges().size() ? "all one-way" : Words.number(oneWay) + " one-way";
        String summary = Words.capitalised(puzzle.summary()) + ", " + ways;
        return new OpenedFile(Lesson.of(Scene.of(puzzle)), summary, doubts, List.of(), List.of(), List.of(), false);
    }
}
