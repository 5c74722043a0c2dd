package searchlight.format.graph.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.GraphFiles;
import searchlight.format.Maps;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.InputException;

class GraphTableTest {
    private static final String ROADS = "Mill-Ford 4, Ford-Barn 2.5, Mill-Barn 9";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9",
                "Mill,Ford,4,paved/Ford,Barn,2.5,paved/Mill,Barn,9,gravel",
                "Mill,Ford,4,miles/Ford,Barn,2.5,Mile/Mill,Barn,9,miles",
                "1,Mill,Ford,4/2,Ford,Barn,2.5/3,Mill,Barn,9",
                "cost,to,from/4,Ford,Mill/2.5,Barn,Ford/9,Barn,Mill",
                "ID,Source City,Remarks,Destination City,Distance (km)/1,Mill,,Ford,4/2,Ford,wet,Barn,2.5/3,Mill,,Barn,9",
                "origem,destino,peso/Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9",
                "city1,city2,miles/Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9",
                "3,3/Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9/END OF INPUT",
                "Nodes/Mill/Ford/Barn/Edges/Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9",
                "Mill,1,2/Ford,4,3/Barn,6,5/Mill,Ford,4/Ford,Barn,2.5/Mill,Barn,9",
                "id,name/1,Mill/2,Ford/3,Barn/from,to,cost/1,2,4/2,3,2.5/1,3,9"
            })
    void aTableOfEdgesReadsAlikeHoweverItIsSaved(String table) {
        String text = table.replace('/', '\n');
        for (String variant : List.of(
                text,
                text.replace(',', '\t'),
                text.replace(",", ", "),
                text.replace(',', ';').replace('.', ','),
                text.replace("\n", ",,\n,,\n"),
                text.replaceAll("[^,\n]+", "\"$0\""),
                "Roads of the valley, 2024\n" + text,
                "Week 3\n\n" + text)) {
            GraphFiles.assertReads(variant, ROADS);
        }
        assertThat(GraphFiles.described(Maps.read(text.toUpperCase(Locale.ROOT))))
                .isEqualToIgnoringCase(ROADS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            | from | to | cost |/|---|---|---|/| A | B | 3 |/| B | C | 4 | ~ A-B 3, B-C 4
            (A, B, 3)/(B, C, 4) ~ A-B 3, B-C 4
            A - B - 3/B - C - 4 ~ A-B 3, B-C 4
            A,B/B,C/A,C ~ A-B 1, B-C 1, A-C 1
            A B {'weight': 3}/B C {'weight': 4} ~ A-B 3, B-C 4
            Gate 1,Gate 2,3/Gate 2,Gate 3,4 ~ Gate 1-Gate 2 3, Gate 2-Gate 3 4
            Mill,Gate (2),3/Mill,Ford,4/Ford,Barn,1 ~ Mill-Gate (2) 3, Mill-Ford 4, Ford-Barn 1
            A => B 5/B <=> C 7 ~ A>B 5, B-C 7
            "New York" Boston 215/Boston Albany 170 ~ New York-Boston 215, Boston-Albany 170
            "a\\new, x",Ford,4/Ford,Tower,2 ~ a\\new, x-Ford 4, Ford-Tower 2
            Cluj-Napoca,Turda,30,paved/Turda,Alba,70,paved ~ Cluj-Napoca-Turda 30, Turda-Alba 70
            from,to,cost,oneway/A,B,3,yes/B,C,0,no/C,C,1,no ~ A>B 3, B-C 0, C>C 1
            from,to,cost,,node,h/A,B,3,,A,6/B,C,4,,B,4/,,,,C,0 ~ A-B 3, B-C 4; h A 6, B 4
            from,to,cost/A,B,3/B,C,4/node,h/A,6/B,4/C,0 ~ A-B 3, B-C 4; h A 6, B 4
            [nodes]/A 6/B 4/C 0/[edges]/A B 3/B C 4/start A/goal C ~ A-B 3, B-C 4; h A 6, B 4; start A; goal C
            Start,A,3/A,Goal,4/Start,5/A,2/Goal,0 ~ Start-A 3, A-Goal 4; h Start 5, A 2
            BFS/Home/Pier/2/Home Park 4/Park Pier 5/3/Home 8/Park 4/Pier 0 ~ Home-Park 4, Park-Pier 5; h Home 8, Park 4; start Home; goal Pier
            A B 3/B A 4/B C 1 ~ A>B 3, B>A 4, B>C 1
            A B 3/A B 2/B C 1 ~ A-B 2, B-C 1
            Directed graph/A B 3/B C 1 ~ A>B 3, B>C 1
            4 4/1 2/2 3/1 3/3 4 ~ 1-2 1, 2-3 1, 1-3 1, 3-4 1
            Nodes:/1: (4,1)/2: (2,2)/3: (4,4)/Edges:/(2,1): 4/(3,1): 5/(1,3): 6/Origin:/2/Destinations:/3; 1 ~ 2>1 4, 3>1 5, 1>3 6; start 2; goal 3, 1
            1 Arad/2 Sibiu/3 Zerind/#/1 2 140/1 3 75 ~ Arad-Sibiu 140, Arad-Zerind 75
            A 7 B 3 C 9/B 4 C 4/C 0 ~ A>B 3, A>C 9, B>C 4; h A 7, B 4
            A: B C/B: C/C: ~ A>B 1, A>C 1, B>C 1
            A -> B, C/B -> C ~ A>B 1, A>C 1, B>C 1
            A: (B, 3), (C, 9)/B: (A, 3) ~ A-B 3, A>C 9
            Umag/Buzet/Umag: Buje,13/Buje: Umag,13 Buzet,8/Buzet: ~ Umag-Buje 13, Buje>Buzet 8; start Umag; goal Buzet
            1 2,7 3,9/2 3,1/3 1,2 ~ 1>2 7, 1>3 9, 2>3 1, 3>1 2
            v,es,dir/a/b,a:2/d,b:1,a:8 ~ b>a 2, d>b 1, d>a 8
            name,h,neighbours/Mill,5,"Ford:4;Old Barn:9"/Ford,0 ~ Mill>Ford 4, Mill>Old Barn 9; h Mill 5
            neighbours,h,name/B:4,5,A/,0,B ~ A>B 4; h A 5
            u,v,w/1.0,2.0,"1,200.5"/2,3,1.5E+00 ~ 1-2 1200.5, 2-3 1.5
            0.0e+00 4.0e+00 -1.0e+00/4.0e+00 0.0e+00 2.5e+00/-1.0e+00 2.5e+00 0.0e+00 ~ 0-1 4, 1-2 2.5
            ,A,B,C/A,0,1,0/B,0,0,1/C,0,0,0 ~ A>B 1, B>C 1
            ,A,B,C/C,,4,/A,,3,/B,3,,4 ~ A-B 3, B-C 4
            A B C/A 0 0 -/B - 0 4/C 2 - 0 ~ A>B 0, B>C 4, C>A 2
            ,Mill,Ford,Barn/Mill/Ford,4/Barn,9,2 ~ Ford-Mill 4, Barn-Mill 9, Barn-Ford 2
            4/0 3 999 7/3 0 2 999/999 2 0 1/7 999 1 0 ~ 0-1 3, 0-3 7, 1-2 2, 2-3 1
            4/0 3/0 2 0 0/0 0 3 0/1 0 0 4/0 0 0 0/9 7 4 0 ~ 0>1 2, 1>2 3, 2>0 1, 2>3 4; h 0 9, 1 7, 2 4; start 0; goal 3
            """)
    void eachLayoutIsRead(String text, String described) {
        GraphFiles.assertReads(text.replace('/', '\n'), described);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            S 1 4/S 2 3/1 2 2/2 G 5 ~ S-1 4, S-2 3, 1-2 2, 2-G 5
            1 0 0/2 10 10/3 20 5/1 2 3/2 3 4/1 3 9 ~ 1-2 3, 2-3 4, 1-3 9
            """)
    void aTableThatCouldBeAMapIsAGraphWhenAVertexIsTheStart(String text, String described) {
        ReadOptions fromVertex = ReadOptions.DEFAULT.withEnds(List.of("1"), List.of());
        assertThat(GraphFiles.described(Maps.read(text.replace('/', '\n'), fromVertex)))
                .isEqualTo(described);
    }

    @Test
    void positionsAreTakenFromTheirTable() {
        Graph graph = GraphFiles.puzzle(GraphFiles.read("town,lat,lon/A,46,21/B,44,26/from,to,km/A,B,3"))
                .graph();
        assertThat(graph.vertices())
                .extracting(Vertex::position)
                .containsExactly(new Position(21, 46), new Position(26, 44));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            Mill,Ford,4/Ford,Barn,four/Barn,Quay,1 ~ Line 2, column 11: An edge's cost must be a number
            Mill,Ford,4km/Ford,Barn,2km ~ Line 1, column 11: An edge's cost must be a number
            Mill,Ford,400,m/Ford,Barn,2,km ~ Line 2, column 13: This cost is in "km", and the first is in "m"
            Mill Ford 4/Ford Barn about 4/Barn Quay 1 ~ Line 2, column 1: Expected two names and a cost
            Old Barn Ford 4/Ford Barn 2/Barn Quay 1 ~ Line 1, column 1: Expected two names and a cost
            A -> B 3/B -> C about 4/C -> D 1 ~ Line 2, column 6: An edge's cost must be a plain number
            A -> B 3 km/B -> C 4 km ~ Line 1, column 6: An edge's cost must be a plain number
            A to B 5/B to C 7/A to C 20 ~ Line 1, column 1: Expected two names and a cost
            A -5-> B/B -7-> C ~ Line 1, column 2: A line holds one edge
            Mill Ford 4/Ford Barn/Barn Quay 1 ~ Line 2, column 6: The edge to "Barn" has no cost
            from,to,cost/A,B,3/B,C, ~ Line 3, column 3: The edge to "C" has no cost
            from,to,cost/A,B,3,5 ~ Line 2, column 7: This row has more cells than the header
            from,to,cost,note/A,B,3,"wet/B,C,4,dry ~ Line 2: A quote opens here and is never closed
            Mill,Ford,4/Ford,Barn,-2 ~ Line 2, column 11: An edge's cost cannot be negative
            ,A,B,C/A,0,3,0/B,3,0,far/C,0,4,0 ~ Line 3, column 7: An edge's cost must be a number
            ,A,B,C,Quay/A,0,3,0,1/B,3,0,1,1/C,0,4,0,1/Key,1,1,1,0 ~ Line 1, column 8: The matrix has a column "Quay" but no such row
            Arad 366/Sibiu 253/Fagaras 176 ~ It has no edges
            from,to,cost/A,B,3/,C,4 ~ Line 3, column 1: An edge needs both its ends
            Ann: red, blue/Bob: red, pink/Cy: blue, pink/Di: red, grey ~ these rows do not list a graph
            A B 3/B C 4/A 5/B 2/A 7 ~ Line 5, column 1: "A" was already given another h
            """)
    void mistakesAreRefusedWithTheirLine(String text, String complaint) {
        assertThatThrownBy(() -> GraphFiles.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(complaint);
    }

    @Test
    void aFirstRowThatTouchesNoOtherMayBeHeadings() {
        String table = "Partenza,Arrivo\nMill,Ford\nFord,Barn\n";
        assertThatThrownBy(() -> Maps.read(table)).hasMessageContainingAll("--skip-lines 1", "--column from=1");
        assertThat(GraphFiles.described(Maps.read(table, ReadOptions.DEFAULT.withSkipped(LineSet.of(1)))))
                .isEqualTo("Mill-Ford 1, Ford-Barn 1");
        assertThat(GraphFiles.described(Maps.read(table, ReadOptions.DEFAULT.withColumn(Use.FROM, "1"))))
                .isEqualTo("Partenza-Arrivo 1, Mill-Ford 1, Ford-Barn 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            A,B,3/B,C,4 ~ Edges are read as two-way
            A B 3/B A 4 ~ all edges are read as one-way
            9/A B 3/B C 4 ~ Line 1, "9", is left out
            A B C/B C/C D ~ Edges are read as one-way, since each row lists
            Mill,Ford,five/Ford,Barn,four/Mill,Barn,ten ~ The third column holds words
            """)
    void whatIsGuessedOrLeftOutIsSaid(String text, String doubt) {
        assertThat(GraphFiles.read(text).doubts()).anyMatch(each -> each.contains(doubt));
    }
}
