package searchlight.format.output;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import searchlight.format.text.Source;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;

/** Reads the order of expansion from a trace in Posthoc's format, as YAML or JSON. No object is built from it. */
final class PosthocTrace {
    private static final Pattern EVENTS =
            Pattern.compile("(?m)^(?:events|eventList):|\"(?:events|eventList)\"\\s*:\\s*\\[");
    private static final Set<String> EXPANSIONS = Set.of("expand", "expanding");

    private PosthocTrace() {}

    static boolean isOne(String text) {
        return EVENTS.matcher(text).find();
    }

    static List<String> expanded(String text, Puzzle puzzle) {
        List<String> names = new ArrayList<>();
        Node top = composed(text);
        if (field(top, "events").or(() -> field(top, "eventList")).orElse(top) instanceof SequenceNode events) {
            for (Node event : events.getValue()) {
                if (scalar(event, "type").filter(EXPANSIONS::contains).isPresent()) {
                    names.add(Source.naming(
                            "Line " + Words.number(event.getStartMark().getLine() + 1L),
                            () -> puzzle.parseState(stateOf(event, puzzle))));
                }
            }
        }
        if (names.isEmpty()) {
            throw new InputException("This Posthoc trace has no event of the type expand or expanding.");
        }
        return names;
    }

    private static Node composed(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(text.length() + 1);
        try {
            // JSON is YAML too, except that it may be indented with tabs.
            return new Yaml(options).compose(new StringReader(text.replace('\t', ' ')));
        } catch (YAMLException flaw) {
            String where = flaw instanceof MarkedYAMLException marked
                    ? "Line " + Words.number(marked.getProblemMark().getLine() + 1L) + ": "
                    : "";
            throw new InputException(where + "This Posthoc trace is not valid YAML or JSON.", flaw);
        }
    }

    /** On a grid an event's x is its column. Elsewhere its id is the state's name. */
    private static String stateOf(Node event, Puzzle puzzle) {
        Node variables = field(event, "variables").orElse(event);
        return puzzle instanceof OnGrid
                ? scalar(variables, "y")
                        .flatMap(row -> scalar(variables, "x").map(column -> row + "," + column))
                        .orElseThrow(() -> new InputException("This event has no x and y."))
                : scalar(event, "id").orElseThrow(() -> new InputException("This event has no id."));
    }

    private static Optional<String> scalar(Node parent, String key) {
        return field(parent, key).filter(ScalarNode.class::isInstance).map(node -> ((ScalarNode) node).getValue());
    }

    private static Optional<Node> field(Node parent, String key) {
        return parent instanceof MappingNode mapping
                ? mapping.getValue().stream()
                        .filter(entry -> entry.getKeyNode() instanceof ScalarNode name
                                && name.getValue().equals(key))
                        .map(NodeTuple::getValueNode)
                        .findFirst()
                : Optional.empty();
    }
}
