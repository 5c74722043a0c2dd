package searchlight.format;

import java.util.List;
import java.util.regex.Pattern;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Kinds of text that people try to open, and that are known by their first lines to be neither a grid nor a graph that we read. */
final class UnreadFormats {
    private static final int OPENING_LINES = 12;
    private static final String LIST_EDGES =
            " Write each edge on a line, as in \"A -> B 2\", or save it as DOT or GraphML.";

    private record Sign(String regex, String refusal) {}

    private static final List<Sign> SIGNS = List.of(
            new Sign("\\A\\{\\\\rtf", "This is rich text (RTF). Save it as plain text, or copy and paste the map."),
            new Sign("\\A%PDF-", "This is a PDF document. Copy and paste the map, or open a picture of the maze."),
            new Sign(
                    "(?im)^((graph|flowchart)\\s+(TB|TD|BT|LR|RL)\\b(?!\\s*\\{)|flowchart$|(state|sequence|class|er)Diagram|\\w+ ?--> ?\\|)",
                    "This is a Mermaid diagram, which is not read." + LIST_EDGES),
            new Sign("(?i)\\A%%MatrixMarket", "This is a MatrixMarket file, which is not read." + LIST_EDGES),
            new Sign("(?m)^@start(uml|dot)", "This is a PlantUML diagram, which is not read." + LIST_EDGES),
            new Sign(
                    "\\\\(documentclass|begin\\{)",
                    "This is LaTeX, which is not read. Paste the rows of the map alone, or list a graph's edges as in \"A -> B 2\"."),
            new Sign(
                    "(?m)^graph\\s*\\[\\s*(node|directed|label|id|comment|name|multigraph)\\s",
                    "This is a graph in GML, which is not read." + LIST_EDGES),
            new Sign(
                    "(?i)\\A<(\\?xml|!doctype|html|svg|table)",
                    "This is a web page or an XML file, and of those only GraphML is read. Copy and paste the map, or save a picture as PNG."),
            new Sign(
                    "(?im)^(edge_weight_type|node_coord_section)\\b",
                    "This is a travelling salesman problem (TSPLIB), which has no start and goal to search between."));

    private UnreadFormats() {}

    static void refuse(SourceText text) {
        String opening = String.join("\n", text.opening(OPENING_LINES));
        for (Sign sign : SIGNS) {
            if (Pattern.compile(sign.regex()).matcher(opening).find()) {
                throw new InputException(sign.refusal());
            }
        }
    }
}
