package searchlight.format.graph.exchange;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.format.GraphFiles;
import searchlight.format.Maps;
import searchlight.model.option.InputException;

class ExchangeFormatsTest {
    private static String graphMl(String keys, String graph) {
        return "<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\" xmlns:y=\"urn:y\">\n"
                + keys + "\n" + graph + "\n</graphml>";
    }

    static Stream<Arguments> files() {
        return Stream.of(
                arguments(
                        "// roads\nstrict graph {\n 東京 -- b [weight=3, penwidth=2]\n b -- c [weight=0]\n b [label=\"b\\nh=4\"]\n}",
                        "東京-b 3, b-c 0; h b 4"),
                arguments(
                        "DIGRAPH g { a -> b -> c [label=2, weight=9]; c -> {d e} [label=1, dir=both]; a -> e [label=5, dir=back] }",
                        "a>b 2, b>c 2, c-d 1, c-e 1, e>a 5"),
                arguments(
                        "digraph { n0 [label=\"Arad\"]; n1 [label=\"Sibiu\"]; n0 -> n1 [label=\"go\"] }",
                        "Arad>Sibiu 1"),
                arguments("c roads\np sp 3 2\na 1 2 7\nc more\na 2 3 0.5", "1>2 7, 2>3 0.5"),
                arguments("digraph { a -> b [arrowhead=none]; b -> c; c -> a [style=invis] }", "a-b 1, b>c 1"),
                arguments("Week 3\ndigraph { a -> b [label=2] }", "a>b 2"),
                arguments("Week 3\np sp 2 1\na 1 2 7", "1>2 7"),
                arguments(
                        graphMl(
                                "",
                                "<graph><node id='0' mainText='S'/><node id='1' mainText='G'/><edge source='0' target='1' isDirect='true' weight='3'/></graph>"),
                        "S>G 3"),
                arguments(
                        graphMl(
                                "<key id='cost' for='all'/>",
                                "<graph edgedefault='directed'><node id='S'/><node id='G'/><edge source='S' target='G'><data key='cost'>3</data></edge></graph>"),
                        "S>G 3"),
                arguments("P EDGE 3 2\nE 1 2\nE 2 3", "1-2 1, 2-3 1"),
                arguments(
                        graphMl(
                                "<key id=\"w\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"><default>2</default></key><key id=\"h\" for=\"node\" attr.name=\"h\"/>",
                                "<graph edgedefault=\"undirected\"><node id=\"A\"><data key=\"h\">3</data></node><node id=\"B\"/><node id=\"C\"/>\n"
                                        + "<edge source=\"A\" target=\"B\"><data key=\"w\">1.5</data></edge><edge source=\"B\" target=\"C\" directed=\"true\"/></graph>"),
                        "A-B 1.5, B>C 2; h A 3"),
                arguments(
                        graphMl(
                                "<key id=\"n\" for=\"node\" yfiles.type=\"nodegraphics\"/><key id=\"e\" for=\"edge\" yfiles.type=\"edgegraphics\"/>",
                                "<graph edgedefault=\"directed\"><node id=\"n0\"><data key=\"n\"> <y:NodeLabel>S</y:NodeLabel> </data></node>"
                                        + "<node id=\"n1\"><data key=\"n\"><y:NodeLabel>G</y:NodeLabel></data></node>"
                                        + "<edge source=\"n0\" target=\"n1\"><data key=\"e\">\n<y:EdgeLabel>7</y:EdgeLabel></data></edge></graph>"),
                        "S>G 7"),
                arguments(
                        "class: \"GraphSearchTest\"\ngraph: \"\"\"\nstart_state: S\ngoal_states: G H\nS 0:S->A A 2.0\nA Down G\n\"\"\"\nheuristic: \"\"\"\nS 2.5\n\"\"\"",
                        "S>A 2, A>G 1; h S 2.5; start S; goal G, H"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void eachFormatIsRead(String text, String described) {
        GraphFiles.assertReads(text, described);
    }

    static Stream<Arguments> badFiles() {
        String nodes = IntStream.range(0, 501).mapToObj(index -> "n" + index).collect(joining(" "));
        return Stream.of(
                arguments("digraph {" + "/* } */ {".repeat(200), "Braces are nested more than 100 deep"),
                arguments(
                        graphMl(
                                "",
                                "<graph><node id='S'/><edge source='S' target='S'><data key='cost'>3</data></edge></graph>"),
                        "No key declares this data"),
                arguments("digraph {" + "a -> ".repeat(100_000), "at most 500 vertices"),
                arguments("digraph {\n a -> b;\n b -> ;\n}", "Line 3: This is not valid DOT"),
                arguments(
                        "digraph {\n a -> b [label=2]\n b -> c [label=\"about 4\"] }",
                        "Line 3: An edge's cost must be a number"),
                arguments("digraph " + "{".repeat(5000), "nested more than 100 deep"),
                arguments("digraph { " + nodes + " }", "at most 500 vertices"),
                arguments("p sp 2 1\na 1 2 far", "Line 2, column 1: Expected a DIMACS edge"),
                arguments("p sp 2 1\na 1 2 -3", "cannot be negative"),
                arguments("p sp 264346 733846\na 1 2 803", "at most 500 vertices"),
                arguments(graphMl("", "<graph><node id=\"A\"/>"), "Line 5: This is not valid XML"),
                arguments(
                        graphMl("", "<graph><node id=\"A\"/><edge source=\"A\" target=\"B\"/></graph>"),
                        "not valid GraphML"),
                arguments(graphMl("", "<graph>".repeat(5000)), "nested more than 100 deep"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void theCauseIsNamed(String text, String cause) {
        assertThatThrownBy(() -> Maps.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatGraphMlRefersToIsNotOpened(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "7");
        String xml = graphMl(
                        "<key id=\"w\" for=\"edge\" attr.name=\"weight\"/>",
                        "<graph><node id=\"A\"/><node id=\"B\"/><edge source=\"A\" target=\"B\"><data key=\"w\">&cost;</data></edge></graph>")
                .replace("<graphml ", "<!DOCTYPE graphml [<!ENTITY cost SYSTEM \"" + other.toUri() + "\">]><graphml ");
        assertThatThrownBy(() -> Maps.read(xml)).hasMessageContaining("A document type can refer to other files");
    }
}
