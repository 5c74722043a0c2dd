package searchlight.format.reader;

import java.util.List;
import searchlight.model.scene.Lesson;

/**
 * What a file held, and how it was read.
 *
 * @param summary one line, such as "19×19, 1 = open, tokens A and B, goal G"
 * @param doubts a sentence for each guess that could well be wrong
 * @param symbols empty where the format leaves no choice of meanings
 * @param gridNames the grids to choose from, the default first; empty unless a source file holds several
 * @param queries empty unless the file is a scenario; the lesson shows the first
 */
public record OpenedFile(
        Lesson lesson,
        String summary,
        List<String> doubts,
        List<Symbol> symbols,
        List<String> gridNames,
        List<ScenarioQuery> queries,
        boolean isOwnFormat) {
    public OpenedFile {
        doubts = List.copyOf(doubts);
        symbols = List.copyOf(symbols);
        gridNames = List.copyOf(gridNames);
        queries = List.copyOf(queries);
    }
}
