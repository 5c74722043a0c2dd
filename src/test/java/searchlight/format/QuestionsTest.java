package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.reader.Account;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;

/** A file that leaves something open gets a question, and each answer to it gives the problem that it promises. */
class QuestionsTest {
    /** The columns are a text, the beginning of its question, one choice's options, and the problem after that choice. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            S.K/#.G ~ Line 1, column 3: "K" has no usual ~ --symbol K=open ~ S../#.G
            S.?/#.G ~ Line 1, column 3: "?" ~ --symbol '?=wall' ~ S.#/#.G
            S.T/#WG ~ Line 2, column 2: "W" ~ --symbol T=wall --symbol W=open ~ S.#/#.G
            `#S * G#/# ### #/#     #` ~ Line 1, column 4: "*" ~ --symbol '*=wall' ~ #S.#.G#/#.###.#/#.....#
            S.A/#.G ~ Line 1, column 3: "A" may be a token ~ --symbol A=open ~ S../#.G
            AB./B.G ~ Line 1, column 2: "B" may be a token ~ --symbol B=token ~ AB./C.G
            0 0 5/0 1 5/0 0 0 ~ Line 1, column 5: "5" stands among ~ --symbol 5=5 ~ ..5/.#5/...
            `#####/#S  #/# i #/#  G#/#key#` ~ Line 3, column 3: "i" ~ --symbol I=open ~ ?
            `#######/#S    #/# key #/#    G#/#######` ~ Line 3: "# key #" holds data ~ --skip-lines 3 ~ #######/#S....#/#....G#/#######
            `#door#/#S..G#/######` ~ Line 1: "#door#" holds data ~ --skip-lines 1 ~ #S..G#/######
            `#REF!,0,1/S,0,1/1,0,G` ~ Line 1: ~ --skip-lines 1 ~ S.#/#.G
            S.#/Second maze/..G ~ Line 2: "Second maze" ~ --skip-lines 2 ~ S.#/..G
            S.#/..G/walls at 0,1 1,0 ~ Line 3: ~ --skip-lines 3 ~ S.#/..G
            start: 7,7/..#/..G ~ Line 1: ~ --skip-lines 1 ~ ..#/..G
            S./.G//S#/.G ~ Line 4: The rows from here ~ --skip-lines 4-5 ~ S./.G
            S #/  #//#  G ~ Line 3: This line is empty ~ --skip-lines 3 ~ S.#./..#./#..G
            9 9/S.#/..G ~ Line 1: This line gives the size as 9×9 ~ --skip-lines 1 ~ S.#/..G
            2 3/1 1/..#/#.. ~ Line 2: "1 1" ~ --skip-lines 2 ~ ..#/#..
            3/0 0/2 2/0 1 0/0 1 0/0 0 0 ~ Line 2: These numbers may be ~ --start 0,0 --goal 2,2 ~ S#./.#./..G
            ..#/#../1 1/2 3 ~ Line 3: These numbers may be ~ --start 0,0 --goal 1,2 ~ S.#/#.G
            1 2 5/1 3 2/2 4 1/3 4 7 ~ It could be a graph or a grid ~ --as graph ~ 1-2 5, 1-3 2, 2-4 1, 3-4 7
            1,2,5/2,3,x/1,3,20/3,4,1 ~ It could be a graph or a grid ~ --as grid ~ .25/23#/.3(20)/34.
            from,to,km,minutes/A,B,3,9 ~ Line 2, column 1: The cost could be "km" or "minutes" ~ --column cost=minutes ~ A-B 9
            from,to,length (m),travel time/A,B,3,9 ~ Line 2 ~ --column 'cost=travel time' ~ A-B 9
            A,B,5,1/B,C,1,200/A,C,20,7 ~ Line 1, column 1: The cost could be column 3 or column 4 ~ --column cost=4 ~ A-B 1, B-C 200, A-C 7
            High;P1;P2;5/Low;P2;P4;6/Quay;P1;P4;3 ~ Line 1, column 1: Columns 1 and 2 ~ --column from=2 --column to=3 --column cost=4 ~ P1-P2 5, P2-P4 6, P1-P4 3
            A;B;5;true/B;C;6;false ~ Line 1, column 1: Column 4 may say ~ --column one-way=4 ~ A>B 5, B-C 6
            S,Sibiu,1/SIBIU,G,1/S,G,9 ~ Line 2, column 1: "SIBIU" may be "Sibiu" ~ --spellings same ~ S-Sibiu 1, Sibiu-G 1, S-G 9
            S -> a 1/A -> G 1 ~ Line 2, column 1: "A" may be "a" ~ --spellings different ~ S>a 1, A>G 1
            Mill Ford 3/Ford Barn 4/Mill 5/Frod 2/Barn 0 ~ Line 4, column 1: "Frod" is no vertex ~ --spellings different ~ Mill-Ford 3, Ford-Barn 4; h Mill 5
            3_1/A B 3/B C 4 ~ Line 1: "3_1" ~ --edges one-way --skip-lines 1 ~ A>B 3, B>C 4
            A B 3/B C 4/7 8 9 1 2 ~ Line 3 ~ --skip-lines 3 ~ A-B 3, B-C 4
            edges = [(4, 0, 1), (3, 1, 2), (9, 0, 2), (7, 2, 3)] ~ Line 1, column 11: The cost of an edge ~ --column cost=1 ~ 0-1 4, 1-2 3, 0-2 9, 2-3 7
            graph = {0: [(4, 1), (9, 2)], 1: [(3, 2)], 2: []} ~ Line 1, column 10: The cost ~ --column cost=1 ~ 0>1 4, 0>2 9, 1>2 3
            edges = [('S', 'A'), ('A', 'G')]/weights = [4, 3, 2] ~ Line 2: "weights" is not read ~ --skip-lines 2 ~ S-A 1, A-G 1
            g = nx.Graph()/g.add_edge(0, 1)/g.add_edge(1, 2)/for i in range(5):/  g.add_edge(i, i + 2) ~ Line 5: This adds edges ~ --skip-lines 5 ~ 0-1 1, 1-2 1
            g = Graph(3)/g.addEdge(0, 1)/g.addEdge(1, 2) ~ Line 2, column 1: The file does not show ~ --edges one-way ~ 0>1 1, 1>2 1
            edges = [('S', 'A'), ('A', 'G')]/tolls = [4, 3] ~ Line 2: "tolls" is not read ~ --skip-lines 2 ~ S-A 1, A-G 1
            road(a, b, 1)./road(b, c, 2)./ferry(a, c, 3)./h(a, c, 3). ~ Line 3: This fact is not read ~ --skip-lines 3 ~ a-b 1, b-c 2; h a 3
            g = {'S': {'A': 1, 'B': 2}, 'A': {}}/goal = 'A'/search(g)/goal = 'B' ~ Line 4: This gives "goal" another value than line 2 ~ --skip-lines 4 ~ S>A 1, S>B 2; goal A
            grid = [[0, 0], [0, 0]]/walls = [(0, 1)] ~ Line 2: "walls" is not read ~ --skip-lines 2 ~ ../..
            grid = [[0, 0], [0, 0]]/cost = [[1, 5],/        [1, 1]] ~ Line 2: "cost" is not read ~ --skip-lines 2-3 ~ ../..
            1 2 3/4 0 6/7 5 8//1 3 0/4 2 6/7 5 8 ~ Line 5: This second board ~ --goal 130426758 ~ 123406758 to 130426758
            S../..G/moves: 8 ~ Line 3: "moves: 8" seems to state a rule ~ --moves 8 ~ S../..G
            `# directed/S A 1/# undirected/A G 1/S G 5` ~ Line 1 speaks of one-way edges and line 3 ~ --edges two-way ~ S-A 1, A-G 1, S-G 5
            1 2 3/4 9 6/7 5 8 ~ It could be a board or a grid ~ --as tiles ~ 123406758 to 123456780
            start = [7, 2, 4, 5, 0, 6, 8, 3, 1]/goal = list(range(9)) ~ Line 2: "goal" is not read ~ --skip-lines 2 ~ 724506831 to 123456780
            0 0 0 1/0 0 0 -1/S 0 0 0 ~ It could be a table of payoffs or a grid ~ --as slippery ~ ..../..../S...; exits 0,3=1; 1,3=-1
            -2 -2 -2 1/-2 0 -2 -1/-2 -2 -2 -2 ~ Line 2, column 4: "0" stands among ~ --symbol 0=wall ~ ..../.#../....; exits 0,3=1; 1,3=-1
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/gamma = 0.9 ~ Line 3: "gamma" was given another ~ --skip-lines 3 ~ .../...; exits 0,2=5; 1,2=-5
            S - Timișoara 1/Timisoara - G 2/S - G 9 ~ Line 2, column 1: "Timisoara" may be ~ --spellings same ~ S-Timișoara 1, Timișoara-G 2, S-G 9
            S,St. Louis,1/St Louis,G,2/S,G,9 ~ Line 2, column 1: "St Louis" may be ~ --spellings same ~ S-St. Louis 1, St. Louis-G 2, S-G 9
            S 1 0/1 1 0/0 1 G ~ If 1 is the wall, there is no path ~ --wall 0 ~ S.#/..#/#.G
            1 1 0/1 2 1/0 1 0/0 1 1 ~ If 1 is the wall, there is no path ~ --wall 0 ~ ..#/.S./#.#/#..
            0 5 5/1 3 3/0 7 7 ~ Line 1, column 1: "0" stands among costs ~ --symbol 0=open ~ .55/.33/.77
            1,,7/7,5,1 ~ Line 1, column 3: A blank stands among costs ~ --symbol ' =wall' ~ .#7/75.
            S,0,1/1,0,X ~ Line 2, column 5: "X" has no usual ~ --symbol X=goal ~ S.#/#.G
            `#####/#S|.#/#..G#/#####` ~ Line 2, column 3: "|" has no usual ~ --symbol '|=open' ~ #####/#S..#/#..G#/#####
            from,to,cost/S,A,1/A,G,4/#1,G,5 ~ Line 4: "#1,G,5" holds data ~ --skip-lines 4 ~ S-A 1, A-G 4
            gerichtet = false/A: B 3/B: C 4 ~ Line 1: "gerichtet = false" holds data ~ --edges two-way --skip-lines 1 ~ A-B 3, B-C 4
            from,to,km,toll/A,B,3,9 ~ Line 2, column 1: The cost could be "km" or "toll" ~ --column cost=toll ~ A-B 9
            Gate 6.91 107.6/S.#/..G ~ Line 1: "Gate 6.91 107.6" holds data ~ --skip-lines 1 ~ S.#/..G
            1 1 0 0 0/1 1 1 0 0/0 1 1 1 0/0 0 1 1 0/0 0 0 0 1 ~ It could be a graph or a grid ~ --as grid ~ ##.../###../.###./..##./....#
            Node a = new Node("A");/Node b = new Node("B");/a.addDestination(b, 10); ~ Line 3, column 1: The file does not show ~ --edges one-way ~ A>B 10
            0 1 1/0 -1 0 ~ Line 2, column 3: "-1" stands among 0 and 1 ~ --symbol -1=goal ~ .##/.G.
            grid = [[0,0],[0,1]]/goal = [1,1] ~ If 1 is the wall, an end stands on a wall ~ --wall 0 ~ `##/#G`
            ooo-o/o---o/o-ooo ~ The map is drawn in O and - ~ --wall O ~ `###.#/#...#/#.###`
            S--+/+--+/++-G ~ The map is drawn in - and + ~ --wall + ~ S..#/#..#/##.G
            00000/0   0/000 0 ~ The map is drawn in 0 and blank ~ --wall 0 ~ `#####/#...#/###.#`
            SEEW/EWEE/EEEG ~ Line 1, column 2: "E" fills much ~ --symbol E=open ~ S..#/.#../...G
            `#####/#...#/#####/start 3, 1/end 1, 1` ~ Line 4: Counted as a row and a column ~ --start 1,3 --goal 1,1 ~ `#####/#G.S#/#####`
            grid = [[0, 0, 0], [0, 0, 0]]/start = (1, 1)/goal = (2, 3) ~ Line 2: Counted as a row and a column ~ --start 0,0 --goal 1,2 ~ S../..G
            4 4/S..#/.#../...G ~ Line 1: This line gives the size ~ --skip-lines 1 ~ S..#/.#../...G
            Diagonal moves cost 2./S.#/..G ~ Line 1: "Diagonal moves ~ --skip-lines 1 ~ S.#/..G
            1 2 3/4 0 5/7 8 6/The goal has the blank in a corner. ~ Line 4: "The goal ~ --skip-lines 4 ~ 123405786 to 123456780
            Graph 1/S A 1/A G 5/Graph 2/S G 1 ~ Line 4: Another graph ~ --skip-lines 4-5 ~ S-A 1, A-G 5
            def add_edge(u, v):/  adj[u].append(v)/  if not directed: adj[v].append(u)/add_edge('S', 'A')/add_edge('A', 'G') ~ Line 4, column 1: The file does not show ~ --edges one-way ~ S>A 1, A>G 1
            G = graph([1 2], [2 3], [4 5]);/G = rmedge(G, 1, 2); ~ Line 2: This changes "G" ~ --skip-lines 2 ~ 1-2 4, 2-3 5
            G = graph([1 2], [2 3], [4 5]);/G.Edges.Weight(1) = 9; ~ Line 2: This changes "G" ~ --skip-lines 2 ~ 1-2 4, 2-3 5
            grid = [[0, 0], [0, 0]]/goal = Point(1, 1)/goal.x = 0 ~ Line 3: This changes "goal" ~ --skip-lines 3 ~ ../.G
            class M:/  def __init__(self):/    self.grid = [[0, 0], [0, 0]]/    self.goal = (0, 1)/m = M()/m.goal = (1, 1) ~ Line 6: This changes "goal" ~ --skip-lines 6 ~ .G/..
            from,to,cost/A,B,3/B,C,4/Total,,7 ~ Line 4, column 1: An edge needs both ~ --skip-lines 4 ~ A-B 3, B-C 4
            00100000000000100/11111111111111111/00100000000000000 ~ The 1s are all joined and the 0s lie in pieces ~ --wall 0 ~ `##.###########.##/................./##.##############`
            6 7/8 8 9/1/2/1 2 3/2 3 4/3 4 5/4 5 6/5 6 7/1 6 8/2 6 9 ~ Line 2: "8 8 9" holds data ~ --edges two-way --skip-lines 2 ~ 1-2 3, 2-3 4, 3-4 5, 4-5 6, 5-6 7, 1-6 8, 2-6 9
            DIRECTED/1,0,1/1,1,0/1,0,2/1,2,3 ~ Line 2, column 1: The cost of an edge may not be ~ --column cost=1 ~ 0>1 1, 1>0 1, 0>2 1, 2>3 1
            `S..#  # top row/#..#/#..G` ~ Line 1: "S..#  # top row" holds data ~ --skip-lines 1 ~ `#..#/#..G`
            `S..#/#..#/#..G  # exit here` ~ Line 3: "#..G  # exit here" holds data ~ --skip-lines 3 ~ S..#/#..#
            S,,key,G/,#,#,/#,,,# ~ Line 1: "S,,key,G" holds data ~ --skip-lines 1 ~ .##./#..#
            G = graph([1 2], [2 3]);/G.Edges.Weight = [1 9]'; ~ Line 2: This changes "G" ~ --skip-lines 2 ~ 1-2 1, 2-3 1
            Mill,Ford,3/Ford.,Barn,4/Ｍｉｌｌ,Barn,9 ~ Line 2, column 1: "Ford." may be "Ford" ~ --spellings same ~ Mill-Ford 3, Ford-Barn 4, Mill-Barn 9
            graph = {'S': [('A', 1, 4), ('G', 9, 0)], 'A': [('G', 5, 0)]} ~ Line 1, column 11: The cost could be ~ --column cost=2 --column h=3 ~ S>A 1, S>G 9, A>G 5; h A 4
            from,to,estimate/S,A,1/S,G,9/A,G,2 ~ Line 2, column 1: "estimate" may be the cost ~ --column cost=estimate ~ S-A 1, S-G 9, A-G 2
            g = {'S': {'A': 1, 'B': 2}, 'A': {}}/goal = 'A'/goal = input() ~ Line 3: This changes "goal" ~ --skip-lines 3 ~ S>A 1, S>B 2; goal A
            via(a, b, 1)./via(b, c, 2)./via(c, d, 3)./via(a, d, 9). ~ Line 1, column 1: The file does not show ~ --edges one-way ~ a>b 1, b>c 2, c>d 3, a>d 9
            {"nodes": ["A", "B", "C"], "matrix": [[1, 1, 0], [1, 1, 1], [0, 1, 0]]} ~ It could be a grid or a graph ~ --as graph ~ A>A 1, A-B 1, B>B 1, B-C 1
            0 1 2300 19/1 2 1900 15/2 3 1700 13/0 3 400 5/0 2 700 8/1 3 50 2 ~ Line 1, column 5: "2300" is not a cell ~ --as graph --column cost=4 ~ 0-1 19, 1-2 15, 2-3 13, 0-3 5, 0-2 8, 1-3 2
            S.*/*?#/#.G ~ Line 1, column 3: "*" has no usual meaning beside this map's walls. Say also what is meant by "?" ~ --symbol '*=open' --symbol '?=wall' ~ S../.##/#.G
            S.B/.B./B.F ~ Line 1, column 3: "B" fills much of the map ~ --symbol B=wall ~ S.#/.#./#.G
            9/0 1 4/1 2 1/1 2 1/1 2 1 ~ Line 1: This line gives the size as 9 ~ --as graph ~ 0-1 4, 1-2 1
            -1 -1 -1 -1 -1 -1 -1/-1 -2 2 3 2 1 -1/-1 1 -1 -1 -1 2 -1/-1 2 3 1 2 -4 -1/-1 -1 -1 -1 -1 -1 -1 ~ Line 2, column 4: "-2" has no usual meaning ~ --symbol -2=start ~ ?
            a = Node('A')/a.children = [Node('B'), Node('C')]/a.children[0].children = [Node('D')] ~ Line 3: This adds edges ~ --skip-lines 3 ~ A>B 1, A>C 1
            grid = [[0, 0], [0, 0]]/rewards = {(1, 1): 10} ~ Line 2: "rewards" is not read ~ --skip-lines 2 ~ ../..
            def play():/  goal = [a, b, c, h, gap, d, g, f, e]/start = [7, 2, 4, 5, 0, 6, 8, 3, 1] ~ Line 2: "goal" is not read ~ --skip-lines 2 ~ 724506831 to 123456780
            grid = [[0, 1], [0, 0]]/terrain_cost = {0: 1, 1: 2.5} ~ Line 2: "terrain_cost" is not read ~ --skip-lines 2 ~ .#/..
            grid = [[0, 0], [0, 1]]/for dr, dc in [(0, 1), (1, 0)]:/  go(dr, dc) ~ Line 2, column 1: The program has other steps ~ --moves 4 ~ ../.#
            grid = [[0, 0], [0, 1]]/for dr in (-1, 0, 1):/  for dc in (-1, 0, 1):/    go(dr, dc) ~ Line 2, column 1: The program steps diagonally ~ --moves 4 ~ ../.#
            int grid[2][2] = {{0, 0}, {0, 0}};/Point goal = {1, 1};/cin >> goal.x; ~ Line 3: This changes "goal" ~ --skip-lines 3 ~ ../.G
            graph = {0: [(3, 1), (1, 2)], 1: [(1, 3)], 2: [(1, 1), (2, 3)], 3: []} ~ Line 1, column 10: The cost of an edge ~ --column cost=1 ~ 0>1 3, 0>2 1, 1>3 1, 2>1 1, 2>3 2
            from,to,cost/S,A,1/A,G,2//node,h1,h2/S,3,2/A,2,1/G,0,0 ~ Line 6, column 1: The h could be h1 or h2 ~ --column h=h2 ~ S-A 1, A-G 2; h S 2, A 1
            S,München,1/Muenchen,G,2/S,G,9 ~ Line 2, column 1: "Muenchen" may be "München" ~ --spellings same ~ S-München 1, München-G 2, S-G 9
            S,King's,1/King’s,G,2/S,G,9 ~ Line 2, column 1: "King’s" may be ~ --spellings same ~ S-King's 1, King's-G 2, S-G 9
            S.g/#.G ~ Line 1, column 3: "g" stands beside "G" ~ --symbol g=open ~ S../#.G
            S.g/#.G ~ Line 1, column 3: "g" stands beside "G" ~ --symbol g=goal ~ S.G/#.G
            s.W/w.W/..G ~ Line 2, column 1: "w" stands beside "W" ~ --symbol w=wall ~ S.#/#.#/..G
            S../..G/Cell (0,2) is also blocked. ~ Line 3: "Cell (0,2) ~ --skip-lines 3 ~ S../..G
            S - A 1/A - G 2/The road from A to G is closed. ~ Line 3 ~ --skip-lines 3 ~ S-A 1, A-G 2
            0 0 1/0 X −1/S 0 0/γ = 0.8/p = 0.7 ~ Line 5: "p = 0.7" holds data ~ --skip-lines 5 ~ .../.#./S..; exits 0,2=1; 1,2=-1
            `grid = [['S', ' ', '#'], [' ', ' ', +1]]` ~ It could be a table of payoffs or a grid ~ --as slippery ~ S.#/...; exits 1,2=1
            graph = {'S': {'A': (7, 15), 'G': (9, 40)}, 'A': {'G': (1, 12)}} ~ Line 1, column 11: The cost could be ~ --column cost=3 ~ S>A 15, S>G 40, A>G 12
            join(Towns.Mill, Towns.Ford, 1);/join(Towns.Ford, Towns.Barn, 2);/join(Towns.Barn, Towns.Quay, 3);/join(Towns.Mill, Towns.Quay, 9); ~ Line 1, column 1: The file does not show ~ --edges two-way ~ Mill-Ford 1, Ford-Barn 2, Barn-Quay 3, Mill-Quay 9
            grid = [[0, 0], [0, 0]]/portals = {(0, 1): (1, 0)} ~ Line 2: "portals" is not read ~ --skip-lines 2 ~ ../..
            `maze = [[0, 1], [0, 0]]  # 0 = wall/start = (0, 0)/goal = (1, 1)` ~ If 0 is the wall, an end stands on a wall ~ --wall 1 ~ S#/.G
            g = {'S': ['A'], 'A': ['G']}/left = {'S': 7, 'A': 3, 'G': 0} ~ Line 2, column 1: "left" may hold the estimates ~ --column h=left ~ S>A 1, A>G 1; h S 7, A 3
            g = {'S': ['A'], 'A': ['G']}/def h(n):/  if n == 'S': return 2/  return 0 ~ Line 2, column 1: The function "h" is not run ~ --column h=none ~ S>A 1, A>G 1
            from,to,cost,heuristic/S,A,1,7/A,G,2,2 ~ Line 2, column 1: "heuristic" is not clearly ~ --column h=none ~ S-A 1, A-G 2
            `# vertices/1,11/2,12/3,22/# edges: u,v,w/1,2,7/2,3,4` ~ Line 2: The number beside each vertex ~ --column h=2 ~ 1-2 7, 2-3 4; h 1 11, 2 12, 3 22
            `# vertices/1,11/2,12/3,22/# edges: u,v,w/1,2,7/2,3,4` ~ Line 2: The number beside each vertex ~ --column h=none ~ 1-2 7, 2-3 4
            A B 1/B C 1/C D 1/A D 9//A --1--> B --1--> C/X--10-->Y ~ Line 6 ~ --skip-lines 6-7 ~ A-B 1, B-C 1, C-D 1, A-D 9
            XXXXX/X+ -X/XXXXX ~ Line 2, column 2: "+" has no usual meaning ~ --symbol +=start ~ ?
            2 3 1 1/..#/#.. ~ Line 1: "2 3 1 1" holds data ~ --skip-lines 1 ~ ..#/#..
            3 3 3 3 3 3/4 4 3 4 4 2/3 4 4 4 3 3/1 4 3 3 3 3 ~ Line 1, column 1: "3" is one of four numbers ~ --symbol 1=goal --symbol 2=start --symbol 3=wall --symbol 4=open ~ ######/..#..S/#...##/G.####
            edges = [(0, 50, 1), (0, 10, 2), (1, 21, 2), (1, 11, 3), (2, 43, 3), (3, 65, 4), (2, 28, 4)] ~ Line 1, column 11: The cost of an edge ~ --column cost=2 ~ 0-1 50, 0-2 10, 1-2 21, 1-3 11, 2-3 43, 3-4 65, 2-4 28
            graph = {'S': ['G'], 'G': []}/def search():/  g += hypot(a.x - b.x, a.y - b.y) ~ Line 3, column 3: This may work out the edges' costs ~ --column cost=none ~ S>G 1
            int a[3][3] = {{2,8,3},{1,6,4},{7,0,5}};/int z[3][3] = {{1,2,3},{8,0,4},{7,6,5}}; ~ Line 2, column 1: "z" may be the goal ~ --goal 123804765 ~ 283164705 to 123804765
            w = [[8,7,6],[5,4,3],[2,1,0]]/data = [[1,8,2],[0,4,3],[7,6,5]]/fin = [[1,2,3],[8,0,4],[7,6,5]] ~ The names of its boards ~ --grid data ~ 182043765 to 123804765
            PUZZLES = [[1, 0, 2, 3, 4, 5, 6, 7, 8], [1, 7, 8, 2, 3, 4, 5, 6, 0]]/def solved(s): pass ~ The program does not write its goal ~ --goal 012345678 ~ 102345678 to 012345678
            grid = [[2, 0, 3], [1, 0, 3]] ~ Line 1, column 16: "3" stands more than once ~ --symbol 3=goal ~ S.G/#.G
            graph = {1: [2], 2: [1]}/rewards = {1: 0, 2: 5} ~ Line 2: "rewards" is not read ~ --skip-lines 2 ~ 1-2 1
            grid = [[0, 0, 0], [0, 1, 0]]/lava = [(0, 1), (1, 2)] ~ Line 2: "lava" is not read ~ --skip-lines 2 ~ .../.#.
            grid = ['S.3', '..G']/effort = {'3': 2.5} ~ Line 2: "effort" is not read ~ --skip-lines 2 ~ S.3/..G
            map = [0 0 0; 0 1 0];/map = [map; 1 1 0]; ~ Line 2: "map" is not read ~ --skip-lines 2 ~ .../.#.
            graph = {'S': ['A', 'G'], 'A': ['G']}/flooded = ['A'] ~ Line 2: "flooded" is not read ~ --skip-lines 2 ~ S>A 1, S>G 1, A>G 1
            graph = {'S': ['A', 'G'], 'A': ['G']}/tolls = {'S': [4, 9], 'A': [2, 7, 1]} ~ Line 2: "tolls" is not read ~ --skip-lines 2 ~ S>A 1, S>G 1, A>G 1
            #####/#I.O#/##### ~ Line 2, column 2: "I" has no usual meaning ~ --symbol I=start --symbol O=goal ~ #####/#S.G#/#####
            nnnnn/nqqqn/nnqnn/nnqnn ~ Line 1, column 1: "n" has no usual meaning ~ --symbol N=wall --symbol Q=open ~ #####/#...#/##.##/##.##
            1 1 0 1/0 2 0 1/1 0 1 1/5 1 6 1/0 0 1 0/5 5 0 1 ~ Line 1, column 5: "0" stands among costs ~ --symbol 0=open --symbol 1=wall --symbol 2=start --symbol 6=goal ~ ##.#/.S.#/#.##/5#G#/..#./55.#
            A B 3/B A 5/A B 4/B C 1 ~ Line 1, column 1: The way back has another cost ~ --edges one-way ~ A>B 3, B>A 5, B>C 1
            9 9/1 0/0 3/1 3/2 3/3 5/4 5/5 0/4 2 ~ Line 2: Each pair may be a wall's ~ --as graph ~ 9>9 1, 1-0 1, 0-3 1, 1-3 1, 2-3 1, 3-5 1, 4-5 1, 5-0 1, 4-2 1
            graph = {1: [2, -11, 3, -9], 2: [3, -4], 3: [1, -8]} ~ As a graph, it has a vertex "-11" ~ --as graph ~ 1>2 1, 1>-11 1, 1-3 1, 1>-9 1, 2>3 1, 2>-4 1, 3>-8 1
            9 9/1 1/7 7/2 2/2 3/3 3/4 4/5 5/5 6/6 6 ~ As a map it is 10×2 ~ --as grid ~ 99/../77/22/23/33/44/55/56/66
            graph = {'S': ['G'], 'G': []}/def get_cost(a, b):/  return len(a + b) ~ Line 2, column 1: This may work out the edges' costs ~ --column cost=none ~ S>G 1
            010000/001000/000100/000010/000001/000000 ~ It could be a grid or a graph ~ --as graph ~ 0>1 1, 1>2 1, 2>3 1, 3>4 1, 4>5 1
            void test() {/  Graph g;/  assert(g.connect("a", "b", 1));/  g.connect("a", "c", 2);/  g.connect("c", "b", 3);/} ~ Line 3: This changes "g" ~ --skip-lines 3 ~ ?
            3,5,6/0,1/1,1/1,3/2,3/0,4/2,0 ~ Line 2: Each pair may be a wall's ~ --as grid ~ .#..#/.#.#./#..#.
            A B 1/B A 1/B C 2/C B 2/C D 3/D C 3/D A 4 ~ Line 7, column 1: Most edges are listed both ways ~ --edges one-way ~ A>B 1, B>A 1, B>C 2, C>B 2, C>D 3, D>C 3, D>A 4
            grid = [[1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 1, 1], [1, 1, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1]] ~ If 1 is the wall, hardly a cell is open ~ --wall 0 ~ ....../..#.../..##../......
            grid = [[1, 2, 0], [0, 1, 2]]/def search(r, c):/  if grid[r][c] == 0: return False/  if grid[r][c] == 2: jump() ~ Line 1, column 13: "2" may be a cost or a mark ~ --symbol 2=open ~ ..#/#..
            B B B B/B . C B/B . . X/B B B B ~ Line 1, column 1: "B" fills much of the map ~ --symbol B=wall --symbol C=start --symbol X=goal ~ ####/#.S#/#..G/####
            Position of each tile:/4 1 2 7 0 3 8 5 6 ~ Line 1: "Position of each tile:" holds data ~ --skip-lines 1 ~ 412703856 to 123456780
            4 3/1 2/2 3/3 4/3 2/1 2/1 3/0 0 ~ Line 5: "3 2" holds data ~ --skip-lines 5-7 ~ 1-2 1, 2-3 1, 3-4 1
            void addEdge(Node a, Node b) { edges.add(new Edge(a, b)); }/addEdge("S", "A");/addEdge("A", "G"); ~ Line 2, column 1: The file does not show ~ --edges one-way ~ S>A 1, A>G 1
            0 1 0 3/1 0 2 0/5 4 1 1/0 7 0 1 ~ Line 1, column 1: "0" stands among costs ~ --as graph ~ 0-1 1, 0>3 3, 1>2 2, 2>0 5, 2>1 4, 2>2 1, 2>3 1, 3>1 7, 3>3 1
            graph = {'S': ['A', 'G'], 'A': ['G']}/closed_routes = [('S', 'G')] ~ Line 2: "closed_routes" is not read ~ --skip-lines 2 ~ S>A 1, S>G 1, A>G 1
            graph = {'S': ['A', 'G'], 'A': ['G']}/delay = {'A': 5} ~ Line 2, column 1: "delay" may hold the estimates ~ --column h=none ~ S>A 1, S>G 1, A>G 1
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/p = 0.7 ~ Line 3: "p" may be a rule of the world ~ --skip-lines 3 ~ .../...; exits 0,2=5; 1,2=-5
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/chances = [0.6, 0.2, 0.2] ~ Line 3: "chances" may be a rule ~ --skip-lines 3 ~ .../...; exits 0,2=5; 1,2=-5
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/def pay(s):/  if s == 2:/    reward = -0.5 ~ Line 5: "reward" may be a rule ~ --skip-lines 5 ~ .../...; exits 0,2=5; 1,2=-5
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/terminals = [(0, 2), (1, 0)] ~ Line 3: "terminals" is not read ~ --skip-lines 3 ~ .../...; exits 0,2=5; 1,2=-5
            0 0 +1/S X -1/slip: 0.3 ~ Line 3: "slip: 0.3" seems to state a rule ~ --skip-lines 3 ~ .../S#.; exits 0,2=1; 1,2=-1
            `# This puzzle is solvable/3/4 7 3/6 0 8/1 5 2` ~ It says whether the board can be solved ~ --goal 123804765 ~ 473608152 to 123804765
            `# This puzzle is solvable/4/13 4 15 12/3 6 2 11/10 1 8 7/5 14 0 9` ~ It says whether the board can be solved ~ --goal '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7' ~ 13 4 15 12/3 6 2 11/10 1 8 7/5 14 0 9 to 1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7
            S../..G/You can move in eight directions. ~ Line 3: "You can move in eight directions." seems ~ --moves 8 ~ S../..G
            S../..G/Move diagonally, but not through walls. ~ Line 3: "Move diagonally ~ --moves 4 ~ S../..G
            S../..G/Each move costs 2. ~ Line 3: "Each move costs 2." seems ~ --skip-lines 3 ~ S../..G
            S../..G/You may only move down or right. ~ Line 3 ~ --skip-lines 3 ~ S../..G
            The maze wraps around./S../..G ~ Line 1 ~ --skip-lines 1 ~ S../..G
            S.G/..G/Visit both goals. ~ Line 3 ~ --skip-lines 3 ~ S.G/..G
            (0,0) is the bottom left corner/.#./.../goal: 0,2 ~ Line 1 ~ --skip-lines 1 ~ .#G/...
            %%%%/%P.%/%%%%/costFn: "lambda pos: .5 ** pos[0]" ~ Line 4: "costFn ~ --skip-lines 4 ~ ####/#SG#/####
            S 1 2/1 2 G/Cells marked 2 cannot be entered. ~ Line 3: "Cells marked 2 ~ --symbol 2=wall ~ S.#/.#G
            Walls are 0s and paths are 1s/1 1 0/0 1 1 ~ Line 1: "Walls are 0s ~ --wall 0 ~ ..#/#..
            SFF/FHG/is_slippery = True ~ Line 3 ~ --skip-lines 3 ~ S../.#G
            0 0 +1/S X -1/It moves as intended 80% of the time. ~ Line 3 ~ --skip-lines 3 ~ .../S#.; exits 0,2=1; 1,2=-1
            4 1 2/7 0 3/8 5 6/Moving a tile costs the number on it. ~ Line 4 ~ --skip-lines 4 ~ 412703856 to 123456780
            `# The road A-G is closed/S A 1/A G 1/S G 5` ~ Line 1: "The road A-G is closed" seems ~ --skip-lines 1 ~ S-A 1, A-G 1, S-G 5
            from,to,cost,note/S,A,1,/A,G,1,under construction/S,G,5, ~ Line 3: "under construction" seems ~ --skip-lines 3 ~ S-A 1, S-G 5
            `# Undirected graph/graph = {'S': {'A': 1}, 'G': {'A': 1}}` ~ Line 1: "Undirected graph" seems ~ --edges two-way ~ S-A 1, G-A 1
            `# diagonal moves are allowed/grid = [[0, 1], [1, 0]]` ~ Line 1 ~ --moves 8 ~ .#/#.
            S: A, B/A: G/B: G/Blocked: A ~ Line 4: "Blocked" stands in no other row ~ --skip-lines 4 ~ S>A 1, S>B 1, A>G 1, B>G 1
            S: A, B/A: G/B: G/Depot: A ~ Line 4: "Depot" stands in no other row ~ --column name=1 ~ S>A 1, S>B 1, A>G 1, B>G 1, Depot>A 1
            Exercise Sheet 3/Mill Ford 2/Ford Barn 4/Mill Barn 9 ~ Line 1: "Exercise" stands in no other row ~ --skip-lines 1 ~ Mill-Ford 2, Ford-Barn 4, Mill-Barn 9
            4/E 3/1 2 5/2 3 6/3 4 7/1 4 9/1 3 8/2 4 6/4 1 9 ~ Line 2: "E 3" holds data ~ --skip-lines 2 ~ 1-2 5, 2-3 6, 3-4 7, 1-4 9, 1-3 8, 2-4 6
            grid = [[0, 1], [0, 0]]/flipped = grid[::-1]/bfs(flipped) ~ Line 2: This changes "grid" ~ --skip-lines 2 ~ .#/..
            graph = {'S': {'G': 3}}/rush = {u: {v: 2 * w for v, w in n.items()} for u, n in graph.items()}/ucs(rush) ~ Line 2: This changes "graph" ~ --skip-lines 2 ~ S>G 3
            graph = {'S': {'G': 3}}/h = {'S': 1}/h2 = dict(h)/h2['S'] = 9/astar(graph, h2) ~ Line 4: This changes "h" ~ --skip-lines 4 ~ S>G 3; h S 1
            graph = {'S': ['A', 'G'], 'A': ['G']}/avoid = 'A' ~ Line 2: "avoid" is not read ~ --skip-lines 2 ~ S>A 1, S>G 1, A>G 1
            def add_edge(u, v):/  adj[u].append(v)/  adj[v].append(u)/data = {'S': ['A'], 'A': ['G']}/g = Graph(directed=False)/for u in data:/  for v in data[u]: g.add_edge(u, v) ~ Line 4, column 8: These edges are listed one way ~ --edges two-way ~ S-A 1, A-G 1
            import numpy/a = [[1, 2, 3], [4, 5, 6]]/for row in a:/  print(row) ~ Line 2, column 1: The program gives this table no start ~ --as grid ~ .23/456
            1 0 -1/3 2 -1/1 -1 4/2 2 2 ~ Line 1, column 3: "0" stands among costs from 1 up ~ --symbol 0=open ~ ..#/32#/.#4/222
            K R R/X R X/T R R ~ Line 1, column 1: "K" has no usual ~ --symbol K=start --symbol R=open --symbol T=goal ~ S../#.#/G..
            xxxxx/xS+ x/x +Gx/xxxxx ~ Line 2, column 3: "+" has no usual ~ --symbol +=open ~ #####/#S..#/#..G#/#####
            1/+--+--+/|S    |/+--+  +/|G    |/+--+--+ ~ Line 1: "1" holds data ~ --skip-lines 1 ~ #####/#S..#/###.#/#G..#/#####
            parent,child,cost/S,A,1/A,G,2 ~ Line 2, column 1: The heading "child" suggests ~ --edges one-way ~ S>A 1, A>G 2
            grid = [[0, 0], [0, 0]]/goals = [(0, 1), (1, 0)]/for target in goals:/  here = search(here, target) ~ Line 3: This searches for each of "goals" ~ --skip-lines 3 ~ .G/G.
            rows, cols = 2, 3/rewards = {(0, 2): 1, (1, 2): -1}/terminals = [(0, 2)] ~ Line 3: "terminals" is not read ~ --skip-lines 3 ~ .../...; exits 0,2=1; 1,2=-1
            n = 3/walls = [(0, 1)]/def step(r, c):/  r = (r + 1) % n/  return (r, c) not in walls ~ Line 4: This wraps round ~ --skip-lines 4 ~ .#./.../...
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/def q(s):/  return 0.7 * a + 0.2 * b + 0.1 * c ~ Line 4: "0.7" may be a rule ~ --skip-lines 4 ~ .../...; exits 0,2=5; 1,2=-5
            S,G,10/3/S,A,1/A,B,2/B,G,4/A,G,9 ~ Line 2: This number parts line 1 from the edges ~ --skip-lines 1-2 ~ S-A 1, A-B 2, B-G 4, A-G 9
            S../..G/Pick up the key at (1,0) first. ~ Line 3: "Pick up the key ~ --skip-lines 3 ~ S../..G
            Your route must pass through A./S A 1/A G 1/S G 1 ~ Line 1: "Your route must ~ --skip-lines 1 ~ S-A 1, A-G 1, S-G 1
            grid = [[0, 1], [0, 0]]/wrap = True ~ Line 2: "wrap" is not read ~ --skip-lines 2 ~ .#/..
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/def q(s):/  return -2 + gamma * V[s] ~ Line 4: "-2" may be a rule ~ --skip-lines 4 ~ .../...; exits 0,2=5; 1,2=-5
            S../..G/What is the shortest path if diagonal moves are allowed? ~ Line 3: "What is the shortest ~ --moves 8 ~ S../..G
            S**-/--*-/--*G ~ The map is drawn in * and - ~ --wall - ~ S..#/##.#/##.G
            discount: 0.9/0 0 0 +1/S X 0 -1/Each step gives a reward of -1 at once ~ Line 4: "Each step gives ~ --skip-lines 4 ~ ..../S#..; exits 0,3=1; 1,3=-1
            grid = [[0, 0, 5], [0, 0, -5]]/gamma = 0.5/def q(s):/  return gamma * V[s] - 1 ~ Line 4: "1" may be a rule ~ --skip-lines 4 ~ .../...; exits 0,2=5; 1,2=-5
            grid = [[0, 0, 5], [0, 0, -5]]/g = 0.9/living_reward = -2/explore = 0.05 ~ Line 2: "g" may be a rule ~ --skip-lines 2,4 ~ .../...; exits 0,2=5; 1,2=-5
            A../B.G/moves: 8 ~ Line 3: "moves: 8" seems ~ --skip-lines 3 ~ A../B.G
            S../..G/turns: 2 ~ Line 3 ~ --skip-lines 3 ~ S../..G
            S../..G/Cell (0,2) is blocked from now on ~ Line 3 ~ --skip-lines 3 ~ S../..G
            There is also a road from A to G of length 1./S A 2/S G 9 ~ Line 1 ~ --skip-lines 1 ~ S-A 2, S-G 9
            Iasi -> Neamt/Arad -> Sibiu 140/Sibiu -> Fagaras 99/Arad -> Fagaras 300 ~ Line 1 ~ --skip-lines 1 ~ Arad>Sibiu 140, Sibiu>Fagaras 99, Arad>Fagaras 300
            from,to,cost,remark/S,A,1,avoid at night/A,G,2, ~ Line 2: "avoid at night" seems ~ --as graph ~ S-A 1, A-G 2
            `grid = [[0, 1], [0, 0]]  # each move costs 2` ~ Line 1: "each move costs 2" seems ~ --as grid ~ .#/..
            maze = [[0, 0, 0], [0, 0, 0]]/start = (0, 0)/goal = (1, 2)/key = (1, 0)/def bfs(start, goal): pass/print(bfs(start, key) + bfs(key, goal)) ~ Line 6: This searches in two legs ~ --skip-lines 6 ~ S../..G
            to\\from,A,B,C/A,0,0,7/B,1,0,0/C,0,2,0 ~ Line 1, column 1: "to\\from" may mean ~ --column to=1 ~ A>B 1, B>C 2, C>A 7
            to\\from,A,B,C/A,0,0,7/B,1,0,0/C,0,2,0 ~ Line 1, column 1: "to\\from" may mean ~ --column to=none ~ A>C 7, B>A 1, C>B 2
            grid = [[0, 0, 0, 0], [0, 1, 0, 0]]/wind = [0, 1, 1, 0] ~ Line 2: "wind" ~ --skip-lines 2 ~ ..../.#..
            grid = [[0, 0], [0, 0]]/grid[0][1] ^= 1 ~ Line 2: This changes "grid" ~ --skip-lines 2 ~ ../..
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/graph['S']['A'] **= 2 ~ Line 2: This changes "graph" ~ --skip-lines 2 ~ S>A 3, A>G 2
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/graph['S']['A'] %= 2 ~ Line 2: This changes "graph" ~ --skip-lines 2 ~ S>A 3, A>G 2
            grid = [[0, 0], [0, 0]]/[row.insert(1, 1) for row in grid] ~ Line 2: This changes "grid" ~ --skip-lines 2 ~ ../..
            const grid = [[0, 0], [0, 0]];/grid.forEach((row, r) => { row[r] = 1; }); ~ Line 2: This changes "grid" ~ --skip-lines 2 ~ ../..
            const graph = {S: {A: 3}, A: {G: 2}};/Object.values(graph).forEach(n => { delete n.A; }); ~ Line 2: This changes "graph" ~ --skip-lines 2 ~ S>A 3, A>G 2
            const edges = [{from: 'S', to: 'A', cost: 3}, {from: 'A', to: 'G', cost: 2}];/for (const e of edges) e.cost *= 2; ~ Line 2: This changes "edges" ~ --skip-lines 2 ~ S-A 3, A-G 2
            grid = [[0, 1], [0, 0]]/print(bfs(grid[::-1])) ~ Line 2: This changes "grid" ~ --skip-lines 2 ~ .#/..
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/ucs({**graph, 'A': {'G': 9}}) ~ Line 2: This changes "graph" ~ --skip-lines 2 ~ S>A 3, A>G 2
            grid = [[0, 1], [0, 0]]/def walled(g):/  new = [row[:] for row in g]/  new[1][0] = 1/  return new/grid = walled(grid) ~ Line 6: This changes "grid" ~ --skip-lines 6 ~ .#/..
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/def without(g, v):/  return {u: n for u, n in g.items() if u != v}/ucs(without(graph, 'A')) ~ Line 4: This changes "graph" ~ --skip-lines 4 ~ S>A 3, A>G 2
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/graph['A']['G'] = 9/ucs(graph)/graph['A']['G'] = 2 ~ Line 4: This changes "graph" after ~ --skip-lines 4 ~ S>A 3, A>G 9
            env = gym.make('FrozenLake-v1', desc=['SFF', 'FHG'], is_slippery=True) ~ Line 1, column 1: This makes moves slip ~ --as grid ~ S../.#G
            graph = {'S': {'A': 3}, 'A': {'G': 2}}/ucs(graph)/graph['A']['G'] = 9/ucs(graph) ~ Line 3: This changes "graph" after ~ --skip-lines 2 ~ S>A 3, A>G 9
            grid = [[0, 0], [0, 0]]/p = GridProblem(grid, start=(0, 0), goal=(0, 1))/p.goal = (1, 1) ~ Line 3: This changes "goal" ~ --skip-lines 3 ~ SG/..
            grid = [[0, 0], [0, 0]]/start = (0, 0)/goal = (0, 1)/p = Solver(grid, start, goal)/p.set_goal((1, 1)) ~ Line 5: This changes "goal" ~ --skip-lines 5 ~ SG/..
            int[][] grid = {{0, 0}, {0, 0}};/int[] goal = {0, 1};/void harder() { goal = new int[]{1, 1}; }/harder(); ~ Line 4: This changes "goal" ~ --skip-lines 4 ~ .G/..
            map = [0 0 0; 0 1 0];/map(end, 1) = 1; ~ Line 2: This changes "map" ~ --skip-lines 2 ~ .../.#.
            g = nx.Graph()/g.add_edge('S', 'A', weight=3)/g.add_edge('A', 'G', weight=2)/g.close_road('A', 'G') ~ Line 4: This changes "g" ~ --skip-lines 4 ~ S-A 3, A-G 2
            g = nx.Graph()/g.add_edge('S', 'A', weight=3)/g.add_edge('A', 'G', weight=2)/e = g.get_edge('A', 'G')/e.cost = 9 ~ Line 5: This changes "g" ~ --skip-lines 5 ~ S-A 3, A-G 2
            g = nx.Graph()/g.add_edge('S', 'A', weight=3)/g.add_edge('A', 'G', weight=2)/dijkstra(g.subgraph(kept)) ~ Line 4: This changes "g" ~ --skip-lines 4 ~ S-A 3, A-G 2
            from,to,cost,direction/S,A,1,both/A,G,2,inbound ~ Line 3, column 7: "inbound" is no direction ~ --column one-way=none ~ S-A 1, A-G 2
            S.W/#.G/W = water (cost 2,5) ~ Line 1, column 3: "W" has no usual meaning ~ --symbol W=wall ~ ?
            {"cells": [/{"cell_type": "markdown", "source": ["Each move costs 2."]},/{"cell_type": "code", "source": ["grid = [[0, 1], [0, 0]]"]}]} ~ Line 2: "Each move costs 2." seems ~ --skip-lines 2 ~ .#/..
            """)
    void theChoiceSettlesTheQuestion(String rows, String asked, String arguments, String problem) {
        String text = rows.replace('/', '\n');
        assertThatThrownBy(() -> Maps.read(text))
                .hasMessageStartingWith("map: " + asked)
                .hasMessageContaining("add " + arguments);
        FileQuestion question =
                requireNonNull(Maps.preview(text, ReadOptions.DEFAULT).question());
        for (FileQuestion.Choice choice : question.choices()) {
            Preview after = Maps.preview(text, choice.change().apply(ReadOptions.DEFAULT));
            assertThat(Optional.ofNullable(after.question()).map(FileQuestion::text))
                    .as(choice.label())
                    .isNotEqualTo(Optional.of(question.text()));
            if (choice.arguments().equals(arguments)) {
                // A question mark stands for a file that has a second question.
                assertThat(after.isSettled() ? Maps.described(requireNonNull(after.opened())) : "?")
                        .isEqualTo(problem);
            }
        }
    }

    @Test
    void aBoardIsNeverAMapOfCostsUnlessThatIsAskedFor() {
        ReadOptions cells = ReadOptions.DEFAULT.withEnds(List.of("0,0"), List.of("2,2"));
        assertThat(Maps.read("8 6 7\n2 5 4\n3 0 1", cells).kind()).isEqualTo(MapKind.TILES);
        assertThat(Maps.described(Maps.read(
                        "8 6 7\n2 5 4\n3 0 1", cells.withKind(MapKind.GRID).withWalls(List.of("0")))))
                .isEqualTo("867/254/3#.");
        assertThatThrownBy(() -> Maps.read("8 6 7\n2 5 5\n3 0 1")).hasMessageContaining("--as tiles");
    }

    @ParameterizedTest
    @CsvSource({"SfF/FfG, S24/42G", "Sff/f.G, S22/2.G", "SFF/F.G, S44/4.G"})
    void eachCaseOfALetterTakesItsOwnMeaning(String rows, String problem) {
        ReadOptions costs =
                ReadOptions.DEFAULT.withMeaning("f", SymbolMeaning.ofCost(2)).withMeaning("F", SymbolMeaning.ofCost(4));
        Preview read = Maps.preview(rows.replace('/', '\n'), costs);
        assertThat(read.isSettled()).isTrue();
        assertThat(Maps.described(requireNonNull(read.opened()))).isEqualTo(problem);
    }

    @Test
    void aFloorDivisionIsAChangeAndNoComment() {
        assertThatThrownBy(() -> Maps.read("graph = {'S': {'A': 4}, 'A': {'G': 2}}\ngraph['S']['A'] //= 2"))
                .hasMessageStartingWith("map: Line 2: This changes \"graph\"");
    }

    @Test
    void twoGraphsInOneTableAreNotMerged() {
        String table = "Problem,From,To,Cost\nQ1,S,A,1\nQ1,A,G,8\nQ2,S,G,1";
        assertThatThrownBy(() -> Maps.read(table)).hasMessageContainingAll("Line 4", "--skip-lines");
        assertThat(Maps.described(Maps.read(table, ReadOptions.DEFAULT.withSkipped(LineSet.of(4)))))
                .isEqualTo("S-A 1, A-G 8");
    }

    @Test
    void theUserCanNameAnyColumn() {
        String table = "rua,origem,destino,peso,ano\nAlta,A,B,4,1990\nBaixa,B,C,3,2001\nlugar,resto\nA,6\nB,2\nC,0";
        ReadOptions named = ReadOptions.DEFAULT.withColumns(
                Columns.parse(List.of("from=Origem", "to=3", "cost=peso", "name=lugar", "h=resto")));
        assertThat(Maps.described(Maps.read(table, named))).isEqualTo("A-B 4, B-C 3; h A 6, B 2");
        assertThat(Maps.described(Maps.read("A -> B 3", ReadOptions.DEFAULT.withColumn(Use.COST, Columns.ABSENT))))
                .isEqualTo("A>B 1");
        assertThatThrownBy(() -> Maps.read("from,to,km\nA,B,3", ReadOptions.DEFAULT.withColumn(Use.COST, "miles")))
                .hasMessageContaining("no column \"miles\"");
    }

    @Test
    void thePreviewSaysWhatEachPartWasTakenAs() {
        Account account = Maps.preview(
                        "Week 3\nfrom,to,km,note\nA,B,3,wet\nB,C,4,dry\nC,D,far,",
                        ReadOptions.DEFAULT.withSkipped(LineSet.of(5)))
                .account();
        assertThat(account.columns())
                .extracting(Account.Column::use)
                .containsExactly(Use.FROM, Use.TO, Use.COST, Use.REMARK);
        assertThat(account.lines(9, 80))
                .extracting(line ->
                        line.spans().stream().map(span -> span.use().id()).collect(joining(" ")))
                .containsExactly("remark", "heading", "from to cost remark", "from to cost remark", "skipped");
        assertThat(Maps.preview("from,to,km\nA,B,far", ReadOptions.DEFAULT)
                        .account()
                        .columns())
                .hasSize(3);
    }

    @Test
    void thePreviewMarksOnlyTheWordsThatStateAnUnreadRule() {
        Account.MarkedLine row = Maps.preview(
                        "from,to,km,note\nS,A,1,flooded - do not use\nA,G,2,", ReadOptions.DEFAULT)
                .account()
                .lines(9, 80)
                .get(1);
        assertThat(row.spans())
                .filteredOn(span -> span.use() == Use.UNUSED)
                .map(span -> row.text().substring(span.start(), span.end()))
                .containsExactly("flooded - do not use");
    }

    @Test
    void aListOfClosedEdgesIsNotReadAsMoreEdges() {
        assertThatThrownBy(() -> Maps.read("S A 1\nA G 1\nS G 5\nClosed roads\nA G 1\n"))
                .hasMessageContaining("Line 4, column 1: A list of closed edges is not read.");
    }
}
