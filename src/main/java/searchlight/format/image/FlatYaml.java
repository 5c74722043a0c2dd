package searchlight.format.image;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The plain keys and values at the top of a YAML file. They stay text: no object is ever built from the file. */
final class FlatYaml {
    private static final int LONGEST = 100_000;

    private FlatYaml() {}

    static Map<String, String> read(SourceText text) {
        if (text.content().length() > LONGEST) {
            throw new InputException("A map's YAML file has at most " + Words.count(LONGEST, "character") + ".");
        }
        String plain =
                text.lines().map(line -> line.head(LONGEST).replace('\t', ' ')).collect(joining("\n"));
        Map<String, String> values = new HashMap<>();
        try {
            if (new Yaml(new LoaderOptions()).compose(new StringReader(plain)) instanceof MappingNode top) {
                for (NodeTuple entry : top.getValue()) {
                    if (entry.getKeyNode() instanceof ScalarNode key
                            && entry.getValueNode() instanceof ScalarNode value) {
                        values.put(key.getValue().toLowerCase(Locale.ROOT), value.getValue());
                    }
                }
            }
            return values;
        } catch (MarkedYAMLException flaw) {
            Mark mark = flaw.getProblemMark();
            throw new InputException(
                    "Line " + (mark.getLine() + 1) + ", column " + (mark.getColumn() + 1) + ": This is not valid YAML: "
                            + flaw.getProblem() + ".",
                    flaw);
        } catch (YAMLException flaw) {
            throw new InputException("This is not valid YAML: " + flaw.getMessage() + ".", flaw);
        }
    }
}
