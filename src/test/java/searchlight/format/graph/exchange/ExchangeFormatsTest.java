package searchlight.format.graph.exchange;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.format.GraphFiles;
import searchlight.format.MapFiles;
import searchlight.format.Maps;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.model.option.InputException;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

class ExchangeFormatsTest {
    private static String graphMl(String keys, String graph) {
        return "<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\" xmlns:y=\"urn:y\">\n"
                + keys + "\n" + graph + "\n</graphml>";
    }

    private static String yedNode(String id, String label, String nested) {
        return "<node id='%s'><data key='n'><y:NodeLabel>%s</y:NodeLabel></data>%s</node>".formatted(id, label, nested);
    }

    private static String yedEdge(String source, String sourceArrow, String target, String targetArrow) {
        return "<edge source='%s' target='%s'><data key='e'><y:Arrows source='%s' target='%s'/></data></edge>"
                .formatted(source, target, sourceArrow, targetArrow);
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
                arguments(
                        "digraph { a; b; s -> {a b} [label=2]; {b; a} -> g [label=3] }", "s>a 2, s>b 2, a>g 3, b>g 3"),
                arguments("digraph { a, b -> c:port:n [label=\"1\" + \"2\"] }", "a>c 12, b>c 12"),
                arguments(
                        "digraph { edge [label=1]; subgraph x { edge [label=2]; a -> b } b -> c; d -> subgraph x {} }",
                        "a>b 2, b>c 1, d>a 1, d>b 1"),
                arguments("strict graph { a -- b [label=1]; b -- a [label=5] }", "a-b 5"),
                arguments(
                        "digraph { edge [color=\"#336699\" fillcolor=3]; a -> b [label=<<b>2</b>>]; b -> c [taillabel=\"3\\l\"] }",
                        "a>b 2, b>c 3"),
                arguments("digraph { a -> b [dir=both arrowhead=none] # c -> d\n}", "b>a 1"),
                arguments(
                        "p min 3 3\nn 1 4\nn 3 -4\na 1 2 0 9 2\na 2 3 0 9 5\na 1 3 0 0 1",
                        "1>2 2, 2>3 5; start 1; goal 3"),
                arguments(
                        graphMl(
                                "",
                                "<graph edgedefault='undirected'><node id='S'/><node id='box'><graph edgedefault='directed'>"
                                        + "<node id='A'/><node id='B'/><edge source='A' target='B'/></graph></node>"
                                        + "<edge source='A' target='S'/></graph>"),
                        "A>B 1, A-S 1"),
                arguments(
                        graphMl(
                                "<key id='n' for='node' yfiles.type='nodegraphics'/><key id='e' for='edge' yfiles.type='edgegraphics'/>",
                                "<graph edgedefault='directed'>" + yedNode("n0", "S", "")
                                        + yedNode(
                                                "n1",
                                                "Group",
                                                "<graph>" + yedNode("n1::n0", "A", "") + yedNode("n1::n1", "G", "")
                                                        + "</graph>")
                                        + yedEdge("n0", "none", "n1::n0", "none")
                                        + yedEdge("n0", "delta", "n1::n1", "none")
                                        + yedEdge("n1::n0", "none", "n1::n1", "standard") + "</graph>"),
                        "S-A 1, G>S 1, A>G 1"));
    }

    static Stream<Arguments> savedFiles() {
        return Stream.of(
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

    static Stream<Arguments> rareForms() {
        String twoNodes = "<graph edgedefault='directed'><node id='S'/><node id='G'/>%s</graph>";
        return Stream.of(
                arguments("strict /* { */ digraph // }\n# 1\n\"a\\\"\" + \"b\"/**/{ a -> b }", "a>b 1"),
                arguments("/*" + " Licence.".repeat(600) + "*/ graph <my roads> { a -- b }", "a-b 1"),
                arguments("digraph { a -> b [dir=reverse] }", "a>b 1"),
                arguments("digraph { <<i>a</i>> -> a [label=<&nbsp;2>] }", "<i>a</i>>a 2"),
                arguments(graphMl("", twoNodes.formatted("<edge source='S' target='G' distance='4'/>")), "S>G 4"),
                arguments(
                        graphMl("", twoNodes.formatted("<edge source='S' target='G'><weight>4</weight></edge>")),
                        "S>G 4"),
                arguments(
                        graphMl(
                                "<key id='k' for='edge' attr.name='weight'/><key id='k' for='node' attr.name='h'/>",
                                twoNodes.formatted("<edge source='S' target='G'><data key='k'>4</data></edge>")),
                        "S>G 4"),
                arguments(yedLive("<y:PolylineEdgeStyle/>"), "S-G 7"),
                arguments(yedLive("<y:PolylineEdgeStyle sourceArrow='TRIANGLE' targetArrow='NONE'/>"), "G>S 7"),
                arguments(yedLive("<y:ArcEdgeStyle targetArrow='{y:GraphMLReference 1}'/>"), "S-G 7"),
                arguments(yedLive("<y:GraphMLReference ResourceKey='2'/>"), "S>G 7"));
    }

    private static String yedLive(String edgeStyle) {
        return graphMl("""
                <key id='n' for='node' attr.name='NodeLabels'/><key id='l' for='edge' attr.name='EdgeLabels'/>
                <key id='s' for='edge' attr.name='EdgeStyle'/><key id='d' attr.name='SharedData'/>
                <data key='d'><y:SharedData><y:Arrow y:Key='1' type='NONE'/><y:PolylineEdgeStyle y:Key='2'>
                <y:PolylineEdgeStyle.targetArrow><y:Arrow/></y:PolylineEdgeStyle.targetArrow>
                </y:PolylineEdgeStyle></y:SharedData></data>""", """
                <graph edgedefault='directed'>
                <node id='n0'><data key='n'><y:Label><y:Label.Text>S</y:Label.Text></y:Label></data></node>
                <node id='n1'><data key='n'><y:Label Text='G'/></data></node>
                <edge source='n0' target='n1'><data key='l'><y:Label Text='7'/></data><data key='s'>%s</data></edge>
                </graph>""".formatted(edgeStyle));
    }

    @ParameterizedTest
    @MethodSource({"files", "savedFiles", "rareForms"})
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
                arguments("digraph {\n a -> b;\n b -> ;\n}", "Line 3, column 7: This is not valid DOT"),
                arguments("graph { a -> b }", "The edges of a digraph are written ->"),
                arguments("digraph { a -> 2b }", "Put \"2b\" in quotes"),
                arguments("digraph { a -> b [label=<2] }", "This < is never closed"),
                arguments("digraph { a -> b }\nb -> c\n}", "but edges follow it. To leave out lines 2-3"),
                arguments("digraph { a -> b [weight=9]; b -> c }", "add --column cost=weight"),
                arguments("digraph { 1 -> 2 -> 1.0 }", "column 21: \"1.0\" would be one vertex with a node above"),
                arguments("digraph { \"a b\" -> \"a\\nb\" }", "would be one vertex"),
                arguments("strict graph { a -- b; b -- a [key=k] }", "Take out this key"),
                arguments("digraph { a -> b [label=\"1/0\"] }", "add --column cost=none"),
                arguments("p max 2 1\na 1 2 7", "capacities and no costs"),
                arguments("grid: \"\"\"\nS _\n1\n\"\"\"", "Line 3, column 1: This row has 1 cell"),
                arguments("grid: \"\"\"\nS x 1\n\"\"\"", "Line 2, column 3: A cell is _, #, a payoff"),
                arguments(
                        "digraph {\n a -> b [label=2]\n b -> c [label=\"about 4\"] }",
                        "Line 3, column 16: An edge's cost must be a number"),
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

    @ParameterizedTest
    @CsvSource({"weight, 'a>b 9, b>c 1'", "km, 'a>b 4, b>c 6'", "none, 'a>b 1, b>c 1'"})
    void theUserNamesTheAttributeThatIsTheCost(String attribute, String described) {
        byte[] dot = "digraph { a -> b [weight=9, km=4]; b -> c [km=6] }".getBytes(StandardCharsets.UTF_8);
        ReadOptions options = ReadOptions.DEFAULT.withColumn(Use.COST, attribute);
        assertThat(GraphFiles.described(MapFiles.read(dot, "roads", options))).isEqualTo(described);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            graph { a -- b [headlabel=4, taillabel=5] } ~ "taillabel" is left out
            <graphml><graph edgedefault="mixed"><node id="a"/><node id="b"/><edge source="a" target="b"/></graph></graphml> ~ read as two-way
            """)
    void whatIsAssumedIsSaid(String text, String notice) {
        assertThat(Maps.read(text).doubts()).anyMatch(doubt -> doubt.contains(notice));
    }

    @Test
    void aGridworldTestBringsItsExitsAndRules() {
        String test =
                "# a comment\ngrid: \"\"\"\n  # 10\n  S -1.5\n\"\"\"\ndiscount: \"0.5\"\nnoise: \"0.3\"\nlivingReward: \"-2\"";
        SlipperyPuzzle world =
                (SlipperyPuzzle) Maps.read(test).lesson().scenes().get(0).puzzle();
        assertThat(world.rules()).isEqualTo(new SlipRules(0.7, 0.5, -2.0, false, null));
        assertThat(world.exits().payoffs()).isEqualTo(Map.of(1, 10.0, 3, -1.5));
        assertThat(world.starts()).containsExactly(2);
        assertThat(world.isOpen(0)).isFalse();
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
