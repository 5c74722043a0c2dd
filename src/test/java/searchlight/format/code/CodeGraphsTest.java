package searchlight.format.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.GraphFiles;
import searchlight.format.Maps;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.ReadOptions;

class CodeGraphsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            edges = [('A','B',3),('B','C',4)]/h = {'A': 5, 'B': 3} ~ A-B 3, B-C 4; h A 5, B 3
            Node a = new Node("A", 7);/Node b = new Node("B", 0);/a.adjacencies = new Edge[] {new Edge(b, 10)}; ~ A>B 10; h A 7
            class Node {/  Node(String name, int id) { this.id = id; }/  void addNeighbour(Node n, int km) { near.put(n, km); n.near.put(this, km); }/}/Node a = new Node("A", 1);/Node b = new Node("B", 2);/a.addNeighbour(b, 10); ~ A-B 10
            class Node:/  def add(self, n):/    self.near.append(n)/a = Node('A')/b = Node('B')/a.add(b) ~ A>B 1
            s(a,h,2)./s(h,g,3)./h(a,4)./h(h,1)./path(X,Y) :-/  s(X,Y,_). ~ a>h 2, h>g 3; h a 4, h 1
            A, B, C = 0, 1, 2/graph = {A: [B], B: [C]} ~ 0>1 1, 1>2 1
            def addedge(x, y):/  g[x].append(y)/g = [[] for i in range(3)]/addedge(0, 1)/addedge(1, 2)/bfs(0)/g = [[] for i in range(3)]/addedge(2, 0)/addedge(0, 2) ~ 0>1 1, 1>2 1; start 0
            edges = [('A','B',3),('B','C',4)]/def near(n):/  return [v for u, v, w in edges if u == n] ~ A>B 3, B>C 4
            edges = [('A','B',3),('B','C',4)]/def near(n):/  for e in edges:/    if n == e[0]:/      yield e[1] ~ A>B 3, B>C 4
            edges = [('A','B',3),('B','C',4)]/def near(n):/  return [v for u, v, w in edges if u == n] + [u for u, v, w in edges if v == n] ~ A-B 3, B-C 4
            edges = [('A','B',3),('B','C',4)]/def near(n):/  for (u, v, w) in edges:/    if n in (u, v):/      yield v if u == n else u ~ A-B 3, B-C 4
            roads = [(0,1,3),(1,2,4),(0,2,9)] ~ 0-1 3, 1-2 4, 0-2 9
            G = nx.DiGraph()/E = [('A','B',3),('B','C',4)]/G.add_weighted_edges_from(E) ~ A>B 3, B>C 4
            G = nx.DiGraph()/E = [('A','B',3),('B','C',4)]/for u, v, w in E:/  G.add_edge(u, v, weight=w) ~ A>B 3, B>C 4
            G = nx.Graph()/G.add_edges_from([('A','B',{'weight':3})])/G.add_node('A', h=2) ~ A-B 3; h A 2
            g = {}/g['A'] = {'B': 3}/g['B'] = {'C': 4}/h = {}/h['A'] = 2 ~ A>B 3, B>C 4; h A 2
            g = {}/g['A'] = {}/g['A']['B'] = 3/g['A']['C'] = 8/g['B']['C'] = 4 ~ A>B 3, A>C 8, B>C 4
            graph = defaultdict(list)/graph['A'].append(('B', 3))/graph['A'].append(('C', 4)) ~ A>B 3, A>C 4
            graph = {'A': {'B': 1}}/graph['B'] = {'C': 4} ~ A>B 1, B>C 4
            g = Graph(dict(A=dict(B=1)), directed=False) ~ A-B 1
            graph = {'A': ['B','C'], 'B': ['C']}/cost = {('A','B'): 3, ('B','C'): 4, ('A','C'): 9} ~ A>B 3, A>C 9, B>C 4
            adj = [[(1,4),(2,1)],[(2,2)],[]] ~ 0>1 4, 0>2 1, 1>2 2
            names = ['A','B','C']/dist = [[0,3,INF],[3,0,4],[INF,4,0]]/h = [7,4,0] ~ A-B 3, B-C 4; h A 7, B 4
            class Graph:/  def addEdge(self, u, v):/    self.graph[u].append(v)/g = Graph()/g.addEdge(0, 1)/g.addEdge(1, 2) ~ 0>1 1, 1>2 1
            void addEdge(vector<int> adj[], int u, int v) { adj[u].push_back(v); adj[v].push_back(u); }/addEdge(adj, 0, 1, 4);/addEdge(adj, 1, 2, 5); ~ 0-1 4, 1-2 5
            N = float('inf')/graph = [[0,5,N],[5,0,3],[N,3,0]] ~ 0-1 5, 1-2 3
            {"0,0": [["1,0", 2]], "1,0": [["1,1", 3]]} ~ 0,0>1,0 2, 1,0>1,1 3
            {"nodes": [{"name":"A"},{"name":"B"}], "links": [{"source":0,"target":1,"value":3}]} ~ A-B 3
            self.matrix = np.zeros((size, size))/g.add_edge(0, 1, 4)/g.add_edge(1, 2, 5) ~ 0-1 4, 1-2 5
            road(arad,zerind,75)./road(arad,sibiu,140)./h(arad,366). ~ arad-zerind 75, arad-sibiu 140; h arad 366
            {"directed": true, "nodes": [{"id":"A","h":3},{"id":"B"}], "links": [{"source":"A","target":"B","weight":3}]} ~ A>B 3; h A 3
            s = [1 1 2];/t = [2 3 3];/w = [4 9 2];/G = digraph(s,t,w); ~ 1>2 4, 1>3 9, 2>3 2
            s = [1 2];/t = [2 3];/w = [4 2];/names = {'S' 'A' 'G'};/D = digraph(s,t,w,names); ~ S>A 4, A>G 2
            adj = [0 1 Inf  % first/ 1 0 2/ Inf 2 0]; ~ 1-2 1, 2-3 2
            {"type": "directed", "edges": [{"source": "S", "target": "A", "attributes": {"weight": 2}}, {"source": "A", "target": "G", "attributes": {"weight": 7}}]} ~ S>A 2, A>G 7
            g.add_vertex('A', {'B': 7, 'H': 8})/g.add_vertex('B', {'H': 2}) ~ A>B 7, A>H 8, B>H 2
            edge(a, b, 1)./edge(b, c, 2)./path(X, Y) :- edge(X, Z, _), path(Z, Y). ~ a>b 1, b>c 2
            edge(a, b, 1)./edge(b, c, 2)./near(X, Y) :- edge(X, Y, _) ; edge(Y, X, _). ~ a-b 1, b-c 2
            adj = [[1, 2], [0, 3], [0, 3], [1, 2]] ~ 0-1 1, 0-2 1, 1-3 1, 2-3 1
            graph = {'S': {'A': 1}, 'A': {'G': 2}}/start = 'S'/def ucs(graph, start, goal): pass/ucs(graph, 'A', 'G') ~ S>A 1, A>G 2; start A; goal G
            class Graph {/  addEdge(from, to) {/    from.roads.push(to);/  }/}/g.addEdge("S", "A");/g.addEdge("A", "G"); ~ S>A 1, A>G 1
            g = Graph()/g.add_edge("a", "b", 3)/g.add_edge("b", "a", 5)/g.add_edge("b", "c", 1) ~ a>b 3, b>a 5, b>c 1
            void input(String a, String b, int km) { map[a][b] = km; map[b][a] = km; }/input("a", "b", 1);/input("b", "c", 2);/input("c", "d", 3);/input("a", "d", 9); ~ a-b 1, b-c 2, c-d 3, a-d 9
            G = nx.DiGraph()/G.add_edge('s', 'a')/G.add_edge('a', 'd')/print(nx.shortest_path(G, 's', 'd')) ~ s>a 1, a>d 1; start s; goal d
            graph = {'S': ['G'], 'G': []}/bfs(graph, 'S') ~ S>G 1; start S
            Node a = new Node("A");/Node b = new Node("B");/a.adjacencies = new Edge[] {new Edge(b, 10)};/search(a, b); ~ A>B 10; start A; goal B
            a = Node(1)/b = Node(2)/a.children = [b, Node(3)] ~ 1>2 1, 1>3 1
            a = City('A')/b = City('B')/c = City('C')/edges = [(a, b, 4), (b, c, 2)] ~ A-B 4, B-C 2
            graph = {'S': ['A'], 'A': ['G']}/def busca(g, inicio, fin):/  while fila:/    fila.pop()/busca(graph, 'A', 'G') ~ S>A 1, A>G 1; start A; goal G
            void addedge(int u, int v) { adj[u].push_back(v); }/graph g(5);/g.addedge(0, 1);/g.addedge(1, 2); ~ 0>1 1, 1>2 1
            Point a = addPoint("a", 1, 1);/Point b = addPoint("b", 4, 4);/Point c = addPoint("c", 1, 3);/addEdge(a, b, 1);/addEdge(b, c, 20); ~ a-b 1, b-c 20
            void addEdge(int a, int b, int km) { new Road(a, b, km); new Road(b, a, km); }/addEdge(0, 1, 4);/addEdge(1, 0, 3);/addEdge(1, 2, 5); ~ 1-0 3, 1-2 5
            const edges = [['A','B',3],['B','C',4]];/const near = n => edges.filter(e => e[0] === n); ~ A>B 3, B>C 4
            const edges = [['A','B',3],['B','C',4]];/const near = n => edges.filter(([u, v]) => u === n || v === n); ~ A-B 3, B-C 4
            const edges = [{from: 'A', to: 'B'}, {from: 'B', to: 'C'}];/for (const e of edges) { if (e.from === n) go(e.to); } ~ A>B 1, B>C 1
            def add_edge(u, v):/  adj[u].append(v)/  # adj[v].append(u)/add_edge('S', 'A')/add_edge('A', 'G') ~ S>A 1, A>G 1
            class Graph:/  def __init__(self, directed):/    self.directed = directed/g = Graph(True)/g.add_edge('S', 'A')/g.add_edge('A', 'G') ~ S>A 1, A>G 1
            names = ['A', 'The corner of the longest street in all the town', 'C']/adj = [[0,3,0],[3,0,4],[0,4,0]] ~ 0-1 3, 1-2 4
            int graph[3][3];/graph[0][0] = 0;/graph[0][1] = 4;/graph[0][2] = 0;/graph[1][2] = 5; ~ 0>1 4, 1>2 5
            graph = {'A': {'A': 0, 'B': 2, 'C': 0}, 'B': {'A': 0, 'B': 0, 'C': 3}, 'C': {'A': 0, 'B': 0, 'C': 0}} ~ A>B 2, B>C 3
            graph = {'A': {'B': 0}, 'B': {'C': 3}} ~ A>B 0, B>C 3
            let data = {vertices: ['A', 'B'], adjList: {A: {B: 16}, B: {A: 16}}}/let g = new Graph(data) ~ A-B 16
            cities = ['A', 'B', 'C']/graph = [[0,3,0],[3,0,4],[0,4,0]]/h = {0: 7, 1: 4, 2: 0} ~ A-B 3, B-C 4; h A 7, B 4
            class Nod:/  def __init__(self, info, h): pass/nodes = [Nod('a', 5), Nod('b', 2)]/arcs = [Arc('a', 'b', 3), Arc('b', 'c', 4)] ~ a>b 3, b>c 4; h a 5, b 2
            graph = {'A': Node('A', None, [('B', 6)], 0), 'B': Node('B', None, [('C', 2)], 0)} ~ A>B 6, B>C 2
            def add_edge(self, v, near): pass/g.add_edge(0, [1, 2])/g.add_edge(1, [2]) ~ 0>1 1, 0>2 1, 1>2 1
            def unir(a, b):/  vecinos[a].append(b)/unir('A', 'B')/unir('A', 'C')/unir('B', 'D')/unir('C', 'D') ~ A>B 1, A>C 1, B>D 1, C>D 1
            class Both:/  def add_edge(self, u, v):/    self.adj[u].append(v)/    self.adj[v].append(u)/class Forth:/  def add_edge(self, u, v):/    self.adj[u].append(v)/g = Forth()/g.add_edge('S', 'A')/g.add_edge('A', 'G') ~ S>A 1, A>G 1
            graph = {'S': ['A'], 'A': ['G']}/def bfs(seen, graph, node): pass/bfs(seen, graph, 'A') ~ S>A 1, A>G 1; start A
            graph = {'S': ['A'], 'A': ['G']}/path = finder.dijkstra(graph, 'S', 'G', 3) ~ S>A 1, A>G 1; start S; goal G
            graph = {0: [1], 1: [2], 2: [3]}/dijkstra(graph, 3, 0, 2) ~ 0>1 1, 1>2 1, 2>3 1
            edge(a, b)./edge(b, c)./goal(b)./goal(c). ~ a-b 1, b-c 1; goal b, c
            edges = [[0,0,1,2,0],[0,0,2,0,3],[1,2,0,1,0],[2,0,1,0,0],[0,3,0,0,0]] ~ 0-2 1, 0-3 2, 1-2 2, 1-4 3, 2-3 1
            {"nodes": [{"id": "S", "start": true}, {"id": "G", "type": "goal"}], "links": [{"source": "S", "target": "G"}]} ~ S-G 1; start S; goal G
            graph = {'S': ['A', 'G'], 'A': ['G']}/distances = {'S': [1, 9], 'A': [3]} ~ S>A 1, S>G 9, A>G 3
            const ciudades = {'S': {distance: 4, vecinos: ['G']}, 'G': {distance: 0, vecinos: ['S']}} ~ S-G 1; h S 4
            class Cidade:/  def ligar(self, outra):/    self.vizinhos.append(outra)/a = Cidade('A')/b = Cidade('B')/a.ligar(b) ~ A>B 1
            graph = {'S': ['G'], 'G': []}/def heuristic(n, goal):/  return hypot(n.x - goal.x, n.y - goal.y) ~ S>G 1
            void add_edge(int u, int v) { matrix[u][v] = 1; matrix[v][u] = 0; }/add_edge(0, 1);/add_edge(1, 2); ~ 0>1 1, 1>2 1
            graph = {'S': ['A', 1, 'G', 9], 'A': ['G', 3]} ~ S>A 1, S>G 9, A>G 3
            def addedge(cost, x, y):/  graph[x].append((y, cost))/addedge(3, 0, 1)/addedge(1, 1, 2) ~ 0>1 3, 1>2 1
            roads = {'X': ['Y'], 'Y': ['Z']}/show(roads)/graph = {'S': ['A'], 'A': ['G']}/other = {'P': ['Q'], 'Q': ['P']}/bfs(graph, 'S') ~ S>A 1, A>G 1; start S
            graph = {'S': ['A'], 'A': ['G']}/def bfs(g, start): pass/def ucs(g, start, goal): pass/bfs(graph, 'A')/ucs(graph, 'S', 'G') ~ S>A 1, A>G 1; start S; goal G
            g = {'S': ['A'], 'A': ['G']}/print(g.route('S').reverse()) ~ S>A 1, A>G 1
            graph = {'S': ['A'], 'A': ['G']}/here = input()/bfs(graph, here, 'G', 0, verbose) ~ S>A 1, A>G 1
            void addEdge(int v, int w) { adj[v].add(w); }/g.addEdge(0, 1);/g.addEdge(1, 2); ~ 0>1 1, 1>2 1
            graph = {'A': {'B': 2, 'C': 8}, 'B': {'C': 5}}/near = graph['A'] ~ A>B 2, A>C 8, B>C 5
            class DirectedGraph:/  def add_edge(self, u, v):/    self.adj[u].append(v)/    self.adj[v].append(u)/g = DirectedGraph()/g.add_edge('S', 'A')/g.add_edge('A', 'G') ~ S-A 1, A-G 1
            class DirectedGraph:/  def add_edge(self, u, v):/    self.succ[u].append(v)/    self.pred[v].append(u)/g = DirectedGraph()/g.add_edge('S', 'A')/g.add_edge('A', 'G') ~ S>A 1, A>G 1
            graph = {'S': ['A'], 'A': ['G']}/def heuristic(n):/  table = {'S': 7, 'A': 3}/  return table[n] ~ S>A 1, A>G 1; h S 7, A 3
            graph = {'A': {'B': 2, 'C': None}, 'B': {'C': 5}} ~ A>B 2, B>C 5
            far = {'A': {'B': 1, 'C': 2, 'D': 3}, 'B': {'A': 1, 'C': 1, 'D': 2}, 'C': {'A': 2, 'B': 1, 'D': 1}, 'D': {'A': 3, 'B': 2, 'C': 1}}/time = {'A': {'B': 4}, 'B': {'D': 5}} ~ A>B 4, B>D 5
            g = nx.Graph()/g.add_edges(0, 1)/g.add_edges(1, 2) ~ 0-1 1, 1-2 1
            g = nx.Graph()/g.add_edge(('A', 'B'), 3)/g.add_edge(('B', 'C'), 4) ~ A-B 3, B-C 4
            g = nx.Graph()/g.add_edge(g.get_node('A'), g.get_node('B'), 3)/g.add_edge(toVertex('B'), toVertex('C'), 4) ~ A-B 3, B-C 4
            void setChildren(List<Node> all) { children = all; }/Node a = new Node("A");/Node b = new Node("B");/Node c = new Node("C");/a.setChildren(new ArrayList<Node>(Arrays.asList(b, c))); ~ A>B 1, A>C 1
            int adj[3][3] = {{0, 4}, {0, 0, 5}}; ~ 0>1 4, 1>2 5
            graph = {'S': ['G']}/def a_star(graph, start, but): pass/a_star(graph, 'S', 'G') ~ S>G 1; start S; goal G
            graph = {'S': ['G']}/heuristics = {'S': float('inf'), 'G': float('inf')} ~ S>G 1
            graph = {1: [2, 3], 2: [3]}/times = {1: {2: 7, 3: 9}, 2: {3: 8}} ~ 1>2 7, 1>3 9, 2>3 8
            g = nx.Graph()/if choice == 'e':/  g.add_edge('a', 'b', 7)/  g.add_edge('b', 'c', 9) ~ a-b 7, b-c 9
            void fill() {/  g[0].push_back(1);/  g[1].push_back(2);/  g[1].push_back(0);/} ~ 1>2 1, 0-1 1
            graph = {'S': ['A', 'G'], 'A': ['G']}/costs = {'SA': 2, 'GA': 3, 'SG': 9} ~ S>A 2, S>G 9, A>G 3
            cities = ['S', 'G']/h = [4, 0]/edges = [('S', 'G', 5)] ~ S-G 5; h S 4
            def addedge(a, b, g): g[a].append(b)/g = {}/addedge('a', 'b', g)/addedge('b', 'c', g) ~ a>b 1, b>c 1
            edges(s, a)./edges(a, g). ~ s-a 1, a-g 1
            """)
    void eachWayOfWritingAGraphIsRead(String code, String described) {
        GraphFiles.assertReads(code.replace('/', '\n'), described);
    }

    @Test
    void eachGraphOfAFileHasItsOwnEstimatesAndEnds() {
        String code = """
                graph1 = {'S': {'G': 1}}
                graph2 = {'S': {'A': 2}, 'A': {'G': 3}}
                h1 = {'S': 1, 'G': 0}
                h2 = {'S': 4, 'A': 3, 'G': 0}
                goal1, goal2 = 'G', 'A'
                maze = [[0, 1], [0, 0]]
                """;
        assertThat(Maps.read(code).gridNames()).containsExactly("maze", "graph1", "graph2");
        assertThat(GraphFiles.described(Maps.read(code, ReadOptions.DEFAULT.withKind(MapKind.GRAPH))))
                .isEqualTo("S>G 1; h S 1; goal G");
        assertThat(GraphFiles.described(Maps.read(code, ReadOptions.DEFAULT.withGrid("graph2"))))
                .isEqualTo("S>A 2, A>G 3; h S 4, A 3; goal A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h(a, 3).", "height(a, 30).", "likes(ann, tea).", "near(X, Y) :- way(Y, X)."})
    void factsThatAreNoEdgesPassQuietly(String fact) {
        assertThat(GraphFiles.described(GraphFiles.read("road(a, b, 1)./road(b, c, 2)./" + fact)))
                .startsWith("a-b 1, b-c 2");
    }

    @Test
    void thereIsALimitToAFilesGraphs() {
        assertThatThrownBy(() -> Maps.read("graph = {'A': {'B': 1}}\nsearch(graph)\n".repeat(1001)))
                .hasMessageContaining("at most 1,000 graphs");
    }

    @Test
    void entriesThatAreReadAreNoChanges() {
        assertThat(GraphFiles.read("graph = {}/graph['A']  =  {'B': 1}/graph['B'].append(('C', 2))")
                        .doubts())
                .isEmpty();
    }

    @Test
    void matlabCountsPositionsFromOne() {
        assertThat(Maps.drawn(GraphFiles.read("map = [0,1,0; 0,1,0; .../0,0,0];/start = [1,1];/goal = [1 3];")))
                .isEqualTo("S#G/.#./...");
    }

    @Test
    void onlyANotebooksCodeCellsAreReadAndItsOwnLinesCited() {
        String notebook = """
                {"cells": [
                 {"source": ["graph = {'X': {'Y': 1}}"], "cell_type": "markdown"},
                 {"cell_type": "code", "outputs": [{"text": ["[[0, 1], [1, 0]]"]}], "source": [
                  "%matplotlib inline\\n",
                  "graph = {\\"S\\": {\\"G\\": 2}}"
                 ]}]}
                """;
        GraphFiles.assertReads(notebook, "S>G 2");
        assertThatThrownBy(() -> Maps.read(notebook.replace(": 2", ": -2"))).hasMessageContaining("Line 5");
    }
}
