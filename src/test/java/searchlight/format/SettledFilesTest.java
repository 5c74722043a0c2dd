package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that say all that is needed, and so get no question. A slash stands for a line end. */
class SettledFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            Week 3, part 2/S.#/..G/Drawn in 2024 ~ S.#/..G
            A../.#./..B/B = start, A = goal ~ G../.#./..S
            0 0 2/0 1 0/0 0 0/2 = wall ~ ..#/.#./...
            name,h,blocked/S,3,no/A,1,yes/G,0,no//from,to,cost/S,A,1/A,G,1/S,G,5 ~ S-G 5; h S 3, A 1
            from,to,cost,closed/S,A,1,no/A,G,1,yes/S,G,5, ~ S-A 1, S-G 5
            from,to,open/S,A,1/A,G,0/S,G,1 ~ S-A 1, S-G 1
            from,to,cost,status/S,A,1,one way/A,G,1,blocked/S,G,5,fine ~ S>A 1, S-G 5
            Start   Goal/2 8 3   1 2 3/1 6 4   8 0 4/7 0 5   7 6 5 ~ 283164705 to 123804765
            start = [2, 8, 3, 1, 6, 4, 7, 9, 5]/solution = [1, 2, 3, 8, 9, 4, 7, 6, 5] ~ 283164705 to 123804765
            grid = [[1, 2, 3], [4, 9, 6], [7, 5, 8]] ~ .23/496/758
            Maze 2 x 3/S.#/..G ~ S.#/..G
            K = wall/S.K/#.G ~ S.#/#.G
            S**/#.G ~ S../#.G
            S,#,G/,,/#,#,# ~ S#G/.../###
            S,1,G/,,/1,1,1 ~ S#G/.../###
            S,#,G/#,#,#/,, ~ S#G/###/...
            Title,,/,,/S,#,G/,,/#,#,# ~ S#G/.../###
            from,to,cost/S,#1,1/#1,G,2/#S,G,5 ~ S-#1 1, #1-G 2
            from,to,cost,note/A,B,3,"wet/and slow"/B,C,4,dry ~ A-B 3, B-C 4
            `# S G 1/S A 2  # the long way/A G 3` ~ S-A 2, A-G 3
            a b 7 c 9/b c 1 d 4/c/d ~ a>b 7, a>c 9, b>c 1, b>d 4
            graph = {'A': {'D': 9}}/heuristic_map = {'A': {'D': 7}} ~ A>D 9; h A 7
            1 2 3/4 5 -1/7 8 6 ~ 123450786 to 123456780
            A B C D/3/A B 4/B C 5/C D 1 ~ A-B 4, B-C 5, C-D 1
            3/4 1 2/7 0 3/8 5 6 ~ 412703856 to 123456780
            Start:/2 8 3/1 6 4/7 _ 5/Goal:/1 2 3/8 _ 4/7 6 5 ~ 283164705 to 123804765
            goal: 012345678/start: 724506831 ~ 724506831 to 012345678
            7,2,4,5,0,6,8,3,1/0,1,2,3,4,5,6,7,8 ~ 724506831 to 012345678
            import heapq/goal = ((1, 2, 3), (8, 0, 4), (7, 6, 5))/start = [2, 8, 3, 1, 6, 4, 7, 0, 5] ~ 283164705 to 123804765
            0 X -2/S 0 8.5 ~ .#./S..; exits 0,2=-2; 1,2=8.5
            0 0 0 1/0 X 0 -1/S 0 0 0 ~ ..../.#../S...; exits 0,3=1; 1,3=-1
            start = [7, 2, 4, 5, 0, 6, 8, 3, 1]/def done(s):/  return s == [0, 1, 2, 3, 4, 5, 6, 7, 8] ~ 724506831 to 012345678
            start = [7, 2, 4, 5, 0, 6, 8, 3, 1]/solution = solve(start) ~ 724506831 to 123456780
            `S A 1/A G 1 # one-way/S G 5 # closed` ~ S-A 1, A>G 1
            5 4/1 2/2 3/3 4/4 5/1 5 ~ 1-2 1, 2-3 1, 3-4 1, 4-5 1; start 1; goal 5
            Mill 0 0/Ford 1 0/Barn 2 1/Quay 3 1/0 2 0 0/2 0 3 0/0 3 0 4/0 0 4 0 ~ Mill-Ford 2, Ford-Barn 3, Barn-Quay 4
            0 2 0 0/2 0 3 0/0 3 0 4/0 0 4 0/0.5 0/1.5 0/2.5 1/3.5 1/Mill/Ford/Barn/Quay ~ Mill-Ford 2, Ford-Barn 3, Barn-Quay 4
            A B C/A 2 B 14 C 3/B 1 C 8/C 1 A 5 ~ A>B 14, A>C 3, B>C 8, C>A 5
            0 = blocked, 1 = free/1 1 0/0 1 1 ~ ..#/#..
            `# 0 free, 1 wall, 2 goal, 3 start/3 0 1/1 0 2` ~ S.#/#.G
            S.m/#.G/m = mud (cost 5) ~ S.5/#.G
            `S.~/#.G/~ = 3` ~ S.3/#.G
            Rows are numbered from 1./start: 1,1/goal: 2,3/.#./... ~ S#./..G
            start (x,y): 0,1/goal (x,y): 2,0/.#./... ~ .#G/S..
            `grid = [[0, 2], [1, 0]]  # 2 = mud (cost 5)` ~ .5/#.
            `maze = [[-1, 1, 1], [0, 1, 1], [0, 0, -2]]  # -1 is the start, -2 is the goal` ~ S##/.##/..G
            WALL = 0/maze = [[1, 0], [1, 1]] ~ .#/..
            maze = [[1, 0], [1, 1]]/def steps(r, c):/  return 0 <= r < 2 and maze[r][c] == 1 ~ .#/..
            maze = [[0, 0], [1, 0]]/goal = (1, 0)/def at(cell):/  x, y = cell/  return maze[y][x] ~ .G/#.
            maze = [[0, 0], [1, 0]]/goal = (0, 1)/def bfs(maze, start, goal): pass/bfs(maze, (0, 0), (1, 1)) ~ S./#G
            int maze[2][3] = {0, 1, 0,/  0, 0, 0}; ~ .#./...
            This graph is not directed/A B 1/B C 2 ~ A-B 1, B-C 2
            directed: false/A B 1/B C 2 ~ A-B 1, B-C 2
            A <- S 1/A -> G 2 ~ S>A 1, A>G 2
            1 - 2 3/2 - 3 4/3 - 4 5/1 - 4 9 ~ 1-2 3, 2-3 4, 3-4 5, 1-4 9
            0 - 3 4/- 0 2 -/3 2 0 1/4 - 1 0 ~ 0-2 3, 0-3 4, 1-2 2, 2-3 1
            4 3/1 4/1 3/2 2/3 1/4 0/1 2/2 3/3 4 ~ 1-2 1, 2-3 1, 3-4 1; h 1 3, 2 2, 3 1; start 1; goal 4
            Old Mill: Ford 4/Ford: Barn 2 ~ Old Mill>Ford 4, Ford>Barn 2
            Mill 0.5, 1.5/Ford 1.5, 2.5/Barn 2.5, 0.5/Quay 3.5, 1.5/0 2 0 0/2 0 3 0/0 3 0 4/0 0 4 0 ~ Mill-Ford 2, Ford-Barn 3, Barn-Quay 4
            const int Puzzle::goalState[9] = {1, 2, 3, 8, 0, 4, 7, 6, 5};/int start[9] = {2, 8, 3, 1, 6, 4, 7, 0, 5}; ~ 283164705 to 123804765
            1 2 0.5 4 10/2 1 1.5/3 2 7 4 50/4 ~ 1>2 0.5, 1>4 10, 2>1 1.5, 3>2 7, 3>4 50
            3/5/S   #/ ## #/  G ~ S...#/.##.#/..G..
            initial_state = "283164705"/goal_state = "123804765" ~ 283164705 to 123804765
            `S #G/  # /    ` ~ S.#G/..#./....
            `    /  # /S #G` ~ ..../..#./S.#G
            S 1 A/A 2 G/S 5 G ~ S-A 1, A-G 2, S-G 5
            from,to,cost,h/S,A,1,5/S,B,2,5/A,G,3,3 ~ S-A 1, S-B 2, A-G 3; h S 5, A 3
            from,to,cost,h_from,h_to/S,A,1,5,3/A,G,3,3,0 ~ S-A 1, A-G 3; h S 5, A 3
            g = {'S': ['A'], 'A': ['G']}/distance = {'S': 7, 'A': 3, 'G': 0}/goal = 'G'/run(distance) ~ S>A 1, A>G 1; h S 7, A 3; goal G
            g = {'S': ['A'], 'A': ['G']}/index = {'G': 0, 'A': 1, 'S': 2}/goal = 'G'/run(index) ~ S>A 1, A>G 1; goal G
            maze1 = [[0, 0], [0, 0]]/maze2 = [[0, 1], [0, 0]]/def show(maze1): pass/solve(maze2) ~ .#/..
            grid1 = [[0, 0], [1, 0]]/grid1start = (0, 0)/grid2 = [[0, 1], [0, 0]]/grid2start = (1, 1) ~ S./#.
            Mill,Ford/Ford,Stoke-on-Trent/Stoke-on-Trent,Barn-End ~ Mill-Ford 1, Ford-Stoke-on-Trent 1, Stoke-on-Trent-Barn-End 1
            Mill,Ford/Ford,Barn-End/Barn-End,Quay/Quay,Mill ~ Mill-Ford 1, Ford-Barn-End 1, Barn-End-Quay 1, Quay-Mill 1
            `#1 #2 4/#2 #3 5/#1 #3 12` ~ #1-#2 4, #2-#3 5, #1-#3 12
            Grafo dirigido/A B 1/B C 2 ~ A>B 1, B>C 2
            Grafo no dirigido/A B 1/B C 2 ~ A-B 1, B-C 2
            [2,4]/(0,1)/(3,0) | (3,1)/(1,0,2,1) ~ .##G/S..G
            maze = [[1, 0], [1, 1]]/def solve(r, c):/  if r < 0 or maze[r][c] != 1: return False ~ .#/..
            maze = [[1, 0], [1, 1]]/def bfs(q):/  for r, c in q:/    if maze[r][c] == 0:/      continue ~ .#/..
            maze = [[1, 0], [1, 1]]/def draw():/  for r, c in cells:/    if maze[r][c] == 0:/      continue ~ #./##
            maze = [[1, 0], [1, 1]]/def step(r, c):/  if r < 2 and seen[r][c] == 0 and maze[r][c] == 1: queue.append(r) ~ .#/..
            maze = [[1, 0], [1, 1]]/def is_wall(r, c):/  return not (maze[r][c] == 1) ~ .#/..
            maze = ['S.Q', 'Q.G']/def can_move(r, c):/  return maze[r][c] != 'Q' ~ S.#/#.G
            `laberinto = [[1, 0], [1, 1]]  # 0 = pared/inicio = (0, 0)/destino = (1, 1)` ~ S#/.G
            Arad Sibiu 140/Sibiu Rimnicu Vilcea 80/Rimnicu Vilcea Pitesti 97/Arad Pitesti 400/Sibiu Pitesti 300 ~ Arad-Sibiu 140, Sibiu-Rimnicu Vilcea 80, Rimnicu Vilcea-Pitesti 97, Arad-Pitesti 400, Sibiu-Pitesti 300
            Nodes:/A: (0, 0)/B: (2, -1)/Edges:/A-B: 2 ~ A-B 2
            A 0 -1/B 2 -1/C 3 0/A - B 2/B - C 1 ~ A-B 2, B-C 1
            from,to,cost/1e3,A,1/A,B,2/B,1e3,4 ~ 1e3-A 1, A-B 2, B-1e3 4
            bool isUnBlocked(int r, int c) { if (grid[r][c] == 1) return (true); }/int grid[2][2] = {{1, 0}, {1, 1}}; ~ .#/..
            `COSTS = {'.': 1, '~': 5, 'M': None}/maze = ['S~M', '#.G']` ~ S5#/#.G
            grid = [[0, 1], [0, 2]]/terrain_cost = {0: 1, 1: 3, 2: 7} ~ .3/.7
            WALL = 9/maze = [[1, 9], [2, 1]] ~ .#/2.
            `maze = [[1, 99], [2, 1]]  # 99 = obstacle` ~ .#/2.
            maze = [[0, 0], [1, 0]]/goal = (0, 1)/astar(maze, start=(0, 0), goal=(1, 1)) ~ S./#G
            `maze = [[0, 0], [1, 0]]/goal = (1, 0)  # (x, y)` ~ .G/#.
            graph = {'S': {'G': 4}}/h = dict(zip('SG', [3, 0])) ~ S>G 4; h S 3
            graph = {'S': {'G': 4}}/h = {'S': 1}/h2 = {'S': 3}/run(graph, h2) ~ S>G 4; h S 3
            g = {'S': {'A': 1, 'G': 4}, 'A': {}}/g['S']['A'] = float('inf') ~ S>G 4
            `Legend: # wall, ~ swamp (4)/S.~/#.G` ~ S.4/#.G
            `S.~/#.G/Crossing water (~) costs 4.` ~ S.4/#.G
            `S #  /     /  # G` ~ S.#../...../..#.G
            S,,G/,#,/,,/Drawn by me,, ~ S.G/.#.
            Room 1 - Room 2/Room 2 - Room 3 ~ Room 1-Room 2 1, Room 2-Room 3 1
            u,v,length,oneway/S,A,1,yes/A,G,2,-1 ~ S>A 1, G>A 2
            from,to,cost,remark/S,A,1,/A,G,2,road closed/S,G,9,never closed ~ S-A 1, S-G 9
            **Edges:**/- S → A (cost 1)/- A → G (cost 9)/**Heuristics:**/- h(S) = 5 ~ S>A 1, A>G 9; h S 5
            from,to,cost,h/S,A,1,3/S,G,9,/A,G,3,0 ~ S-A 1, S-G 9, A-G 3; h A 3
            Von;Nach;Kosten;Einbahn/S;A;1;FALSCH/A;G;2;WAHR ~ S-A 1, A>G 2
            maze = [[1, 0], [1, 1]]/def count(r, c):/  if r > 0 and maze[r][c] == 1: n += 1 ~ #./##
            maze = [[1, 0], [1, 1]]/def near(r, c):/  if r > 0 and maze[r][c] == 1: walls.append(r) ~ #./##
            maze = [[1, 0], [1, 1]]/def is_valid(r, c):/  return False if maze[r][c] == 1 else True ~ #./##
            maze = [[2, 0], [1, 3]]/def dfs(r, c):/  if maze[r][c] == 3:/    return ~ S./#G
            graph = {0: [1], 1: [2], 2: []}/goal = 2/depth_limited_search(graph, 0, 1) ~ 0>1 1, 1>2 1; goal 2
            `maze = [[0, 0], [1, 0]]/goal = (0, 1)  # (x, y)/def at(x, y):/  return maze[x, y]` ~ .G/#.
            maze = [[0, 0], [1, 0]]/def draw(r, c):/  for dx, dy in [(0, 0), (1, 0), (1, 1)]:/    pen.goto(dx, dy) ~ ../#.
            Gate - Hall 2/Hall - Lab 5/Hall 2 - Lab 3 ~ Gate-Hall 2, Hall-Lab 5, Hall 2-Lab 3
            A,A',1/A',Michal,2/Michal,Michael,3 ~ A-A' 1, A'-Michal 2, Michal-Michael 3
            Trabalho orientado/A B 1/B C 2 ~ A-B 1, B-C 2
            density = 0.3/S../.#G/The cell (1,1) is a wall. ~ S../.#G
            A;B;97.125/B;C;140/C;D;75.5 ~ A-B 97.125, B-C 140, C-D 75.5
            int[,] maze = {{1, 0}, {1, 1}};/void Step() {/  if (maze[r, c + 1] == 1) { queue.Enqueue(next); }/} ~ .#/..
            style = {'r': ['r', 100], 'g': ['g', 50]}/standardGrid = [5, 4, 1, 0, 2, 8, 3, 6, 7] ~ 541028367 to 123456780
            S.#/..G/end ~ S.#/..G
            start_state([2, 8, 3, 1, 6, 4, 7, 0, 5])./goal_state([1, 2, 3, 8, 0, 4, 7, 6, 5]). ~ 283164705 to 123804765
            Start  Free  Blocked/Free  Blocked  Free/Free  Free  End ~ S.#/.#./..G
            Lund: 12 Dalby/Lund: 10 Lomma/Dalby: 8 Lomma ~ Lund-Dalby 12, Lund-Lomma 10, Dalby-Lomma 8
            def search(a, b): pass/search(Puzzle([2, 8, 3, 1, 6, 4, 7, 0, 5]), Puzzle([1, 2, 3, 8, 0, 4, 7, 6, 5])) ~ 283164705 to 123804765
            maze = [[0, 0, 0], [0, 1, 0]]/def solve(m, p, q): pass/solve(maze, (0, 0), (1, 2)) ~ S../.#G
            grid = [[0, 0, 0], [0, 0, 0]]/maze = [[0, 1, 0], [0, 0, 0]] ~ .#./...
            maze = [[1, 0, 0], [1, 1, 0]]/def solve(m, r, c):/  if m[r][c] == 0: return False/solve(maze, 0, 0) ~ .##/..#
            [],[],[]/[s],[x],[e] ~ .../S#G
            std::vector<int> s0{1,0,2,3,4,5,6,7,8};/std::vector<int> goal{0,1,2,3,4,5,6,7,8}; ~ 102345678 to 012345678
            grid = [[0, 1], [0, 0]]/start = (0, 0)/waiting = [start] ~ S#/..
            {"nodes": [{"name": "A", "h": 4}, {"name": "B", "h": 0}], "adjacency": [[0, 4], [4, 0]]} ~ A-B 4; h A 4
            [["S", "\\u2593"], [".", "G"]] ~ S#/.G
            [{"city1": "A", "city2": "B", "km": 4}, {"city1": "B", "city2": "C", "km": 5}] ~ A-B 4, B-C 5
            numbers = [4, 0, 3, 8, 6, 7, 1, 2, 5] ~ 403867125 to 123456780
            maze = [[0, 0, 0], [0, 1, 0]]/start = (0, 0)/goal = (1, 2)/assert bfs(maze, (0, 0), (0, 1))/bfs(maze, start, goal) ~ S../.#G
            graph = {0: [1], 1: [2], 2: [3]}/start = 0/def iddfs(max_depth): go(start)/iddfs(3) ~ 0>1 1, 1>2 1, 2>3 1; start 0
            maze = [[0, 1], [0, 0]]/WALL_COLOR = (40, 40, 40)/PALETTE = {0: (255, 255, 255), 1: (0, 0, 0)}/ARROWS = {(-1, 0): '^', (0, -1): '<'} ~ .#/..
            maze = [[0, 1], [0, 0]]/todo = [(1, 0)]/while todo:/  here = todo.pop() ~ .#/..
            maze = [[0, 1], [0, 0]]/go(x + 1, y), go(x - 1, y), go(x, y + 1), go(x, y - 1)/box(x + 1, y + 1) ~ .#/..
            int maze[10][3] = {{0, 1, 0}, {0, 0}}; ~ .#./...
            0000000/0011100/0100010/0100010/0100010/0011100/0000000 ~ ......./..###../.#...#./.#...#./.#...#./..###../.......
            void addEdge(int a, int b) { adj[a] = newNode; adj[b] = newNode; }/addEdge(0, 1);/addEdge(1, 2); ~ 0-1 1, 1-2 1
            [{"name": "A", "neighbours": [{"to": "B", "cost": 4}]}, {"name": "B", "neighbours": []}] ~ A>B 4
            S../..G/Move up, down, left or right, and not diagonally. Each move costs 1. ~ S../..G
            Start at the top left and go to the bottom right./S../..G/The cheapest path costs 3. ~ S../..G
            Uniform cost search 2/S.5/#.G/Walls are #, and a 5 costs 5. ~ S.5/#.G
            S A 1/A G 2/#  No road is closed. Keep a closed list. ~ S-A 1, A-G 2
            S A 1/A G 2/Heuristic: S=2, A=1, G=0 ~ S-A 1, A-G 2; h S 2, A 1
            Edges can only be followed forwards./S A 1/A G 2 ~ S>A 1, A>G 2
            Positions are (x, y)/.../.#./goal: (2,0) ~ ..G/.#.
              1 2 3 4/1 . . . ./2 . # . ./goal: 1,3 ~ ..G./.#..
            . . +1/S # -1 ~ .../S#.; exits 0,2=1; 1,2=-1
            `grid = [['#', -9, -9, '#'], [1, 'S', ' ', 10], ['#', -9, -9, '#']]` ~ #..#/.S../#..#; exits 0,1=-9; 0,2=-9; 1,0=1; 1,3=10; 2,1=-9; 2,2=-9
            {"nodes": [{"id": 1}, {"id": 2}], "adjacency": [[0, 4], [4, 0]]} ~ 1-2 4
            grid = [[0, 1], [0, 0]]/seen = [[False] * len(grid) for row in grid]/dfs(seen) ~ .#/..
            source,target,cost,reverse_cost/S,A,1,4/A,G,2,-1 ~ S>A 1, A>S 4, A>G 2
            n = 3/obstacles = [(1, 1)]/obstacles.append((2, 1))/start = (0, 0)/goal = (n - 1, n - 1) ~ S../.#./.#G
            {"width": 3, "height": 2, "walls": [[1, 0], [1, 1]], "start": [0, 0], "goal": [2, 1]} ~ S#./.#G
            rows, cols = 2, 3/walls = {(0, 1)}/grid = np.zeros((rows, cols))/for r, c in walls:/  grid[r][c] = 1/goal = (1, 2) ~ .#./..G
            ROWS, COLS = 2, 3/WALLS = {(1, 1)}/TERMINALS = {(0, 2): 1, (1, 2): -0.5} ~ .../.#.; exits 0,2=1; 1,2=-0.5
            n = 2/walls = {(0, 1)}/start = (0, 0)/goal = (1, 1)/bfs(start, goal, walls) ~ S#/.G
            Grass costs 1, forest costs 3 and swamp costs 5./S 1 3/5 1 G ~ S.3/5.G
            S../..G/What would change if diagonal moves were allowed?/Late submissions cost 10% a day. ~ S../..G
            One-way streets/S -> A 2/A -> G 3 ~ S>A 2, A>G 3
            Directed graph; weights are costs/S -> A 2/A -> G 3 ~ S>A 2, A>G 3
            S A 2/A G 3/Which path does BFS return?/Expected: S-A-G, cost 5 ~ S-A 2, A-G 3
            `S - A 2 # the long way round./A - G 3` ~ S-A 2, A-G 3
            Bidirectional search/S: A, B/A: G/B: G ~ S>A 1, S>B 1, A>G 1, B>G 1
            noise = 0.2/0 0 0 +1/S X 0 -1/It moves as intended 80% of the time. ~ ..../S#..; exits 0,3=1; 1,3=-1
            int[][] edges = {{0, 1, 2}, {1, 2, 5}};/for (int[] e : edges) {/  adj.get(e[0]).add(new Edge(e[1], e[2]));/  adj.get(e[1]).add(new Edge(e[0], e[2]));/} ~ 0-1 2, 1-2 5
            edges = [('S', 'A', 2), ('A', 'G', 3)]/for e in edges: adj[e[0]].append((e[1], e[2])) ~ S>A 2, A>G 3
            edges = [('S', 'A', 2), ('A', 'G', 3)]/def build_graph(edges):/  for a, b, w in edges: g[a].append((b, w))/graph = build_graph(edges) ~ S>A 2, A>G 3
            const edges = [['S', 'A', 2], ['A', 'G', 3]];/edges.forEach(([u, v, w]) => { graph[u].push([v, w]); }); ~ S>A 2, A>G 3
            grid = [[0, 1], [0, 0]]/copied = [[*row] for row in grid]/bfs(copied) ~ .#/..
            size = (2, 3)/walls = {(0, 1)}/walls |= {(1, 1)}/goal = (1, 2) ~ .#./.#G
            width, height = 3, 2/walls = [(2, 2)]/terminals = {(3, 2): 1, (3, 1): -1} ~ .../.#.; exits 0,2=-1; 1,2=1
            graph = {(0, 0): [(0, 1)], (0, 1): [(1, 1)], (1, 1): []}/start, goal = (0, 0), (1, 1) ~ (0,0)>(0,1) 1, (0,1)>(1,1) 1; start (0,0); goal (1,1)
            graph = {(0, 0): {(0, 1): 4}, (0, 1): {(0, 0): 4}} ~ (0,0)-(0,1) 4
            graph = {'A': Node('A', [('B', 3)]), 'B': Node('B')} ~ A>B 3
            Ann/Di/Ann/Bo/Cy/Di/0 4 3 0/4 0 0 2/3 0 0 5/0 2 5 0 ~ Ann-Bo 4, Ann-Cy 3, Bo-Di 2, Cy-Di 5; start Ann; goal Di
            {"names": ["S", "G"], "nodes": [{"id": 0}, {"id": 1}], "adjacency": [[0, 4], [4, 0]], "start": "S"} ~ S-G 4; start S
            Positions are (row, col), not (x, y)/.../.#./goal: 0,2 ~ ..G/.#.
            start (x, y): 0,1/goal (row, col): 0,2/.../.#. ~ ..G/S#.
            Positions count from 0/  1 2 3 4/1 . . . ./2 . # . ./goal: 1,3 ~ ..../.#.G
            Rio de Janeiro,Washington D.C./Washington D.C.,Boston/Boston,Miami ~ Rio de Janeiro-Washington D.C. 1, Washington D.C.-Boston 1, Boston-Miami 1
            q0: q1 q2/q1: q3/q2: q3/q3: ~ q0>q1 1, q0>q2 1, q1>q3 1, q2>q3 1
            from,to,cost,return/S,A,1,0/A,G,3,1 ~ S-A 1, A-G 3
            from,to,cost,reverse_cost/S,A,inf,2/A,G,3,4 ~ A>S 2, A>G 3, G>A 4
            graph = {(0, 0): [(0, 1)], (0, 1): []}/h = {(0, 0): 2, (0, 1): 0} ~ (0,0)>(0,1) 1; h (0,0) 2
            Home,A,1/A,B,2/B,C,2/C,Work,3 ~ Home-A 1, A-B 2, B-C 2, C-Work 3
            `# Avoid revisiting nodes, and keep track of open and closed/S A 1/A G 2` ~ S-A 1, A-G 2
            Week 3 - Dijkstra/S -> A 2/A -> G 3 ~ S>A 2, A>G 3
            Level 2 obstacles/S 1 2/2 1 G ~ S.2/2.G
            Go from the left to the right; diagonals are banned./S../..G ~ S../..G
            maze = [[0, 1], [0, 0]]/sol = [[0] * 2 for row in maze]/solve(sol) ~ .#/..
            ,From A,From B,From C/To A,0,0,7/To B,1,0,0/To C,0,2,0 ~ A>B 1, B>C 2, C>A 7
            ,To A,To B,To C/From A,0,0,7/From B,1,0,0/From C,0,2,0 ~ A>C 7, B>A 1, C>B 2
            to\\from,A,B,C/A,0,1,0/B,1,0,2/C,0,2,0 ~ A-B 1, B-C 2
            E = entrada, S = saída/E.#/..S ~ S.#/..G
            E: entrée, S: sortie/E.#/..S ~ S.#/..G
            `maze = ['E.#', '..S']  # E = entrada, S = salida` ~ S.#/..G
            maze = ['E.#', '..S']/def acha(i, j):/  if maze[i][j] == 'E':/    inicio = (i, j)/  if maze[i][j] == 'S':/    saida = (i, j) ~ S.#/..G
            [S] [ ] [x]/[ ] [x] [ ]/[ ] [ ] [G] ~ S.#/.#./..G
            [S][0][1]/[1][0][G] ~ S.#/#.G
            maze = [[0, 0, 0], [0, 1, 0]]/office = [[0, 1, 0], [0, 0, 0]]/bfs(office, (0, 0), (0, 2)) ~ S#G/...
            maze = [[0, 0, 0], [0, 1, 0]]/roads = {'S': {'A': 1}, 'A': {'G': 2}}/ucs(roads, 'S', 'G') ~ S>A 1, A>G 2; start S; goal G
            roads = {'S': {'A': 1}, 'A': {'G': 2}}/problem = GraphProblem('S', 'G', roads) ~ S>A 1, A>G 2; start S; goal G
            grid = [[0, 0, 0], [0, 1, 0]]/start_row, start_col = 0, 1/goal_row = 1/goal_col = 2 ~ .S./.#G
            grid = [[0, 0, 0], [0, 1, 0]]/startX, startY, endX, endY = 1, 0, 2, 1/def free(x, y):/  return grid[y][x] == 0 ~ .S./.#G
            grid = [[0, 0, 0], [0, 1, 0]]/startX, startY, endX, endY = 0, 1, 1, 2/def free(x, y):/  return grid[x][y] == 0 ~ .S./.#G
            A = [0 5 3; 0 0 1; 0 0 0];/G = graph(A, 'upper'); ~ 1-2 5, 1-3 3, 2-3 1
            A = [0 5 3; 0 0 1; 0 0 0];/G = digraph(A); ~ 1>2 5, 1>3 3, 2>3 1
            {"directed": false, "adjacency": [[0, 5, 3], [0, 0, 1], [0, 0, 0]]} ~ 0-1 5, 0-2 3, 1-2 1
            grid = [[0, 0, 0, 0], [0, 1, 0, 0]]/order = [0, 2, 1, 3]/red = (255, 0, 0, 255) ~ ..../.#..
            grid = ['SffF', 'FFfG']/costs = {'f': 2, 'F': 4} ~ S224/442G
            grid = ['SF.', '.FG']/costs = {'f': 2, 'F': 4, '.': 1} ~ S4./.4G
            grid = ['Sg.', '.gG']/costs = {'g': 3, '.': 1} ~ S3./.3G
            f = field (cost 2)/F = forest (cost 4)/SffF/FFfF/FFfG ~ S224/4424/442G
            S.x./.XX./...G ~ S.#./.##./...G
            grid = ['SF.', '.FG']/costs = {'f': 2, '.': 1} ~ S2./.2G
            searchlight 2/map:/| S.g/| .#G ~ S.G/.#G
            grid = [[0, 0], [0, 0]]/solver = AStar(grid)/grid[0][1] = 1/solver.run() ~ .#/..
            grid = [[0, 1], [0, 0]]/astar(tuple(grid), lambda a: len(grid) - a[0]) ~ .#/..
            int maze[2][2] = {{0, 1}, {0, 0}};/solve((int *) maze); ~ .#/..
            const grid = [[0, 1], [0, 0]];/const seen = grid.map(row => row.map(cell => false)); ~ .#/..
            edges = [(0, 1, 3), (0, 2, 5), (1, 2, 4), (2, 3, 4), (3, 5, 6), (1, 4, 5), (4, 6, 3)] ~ 0-1 3, 0-2 5, 1-2 4, 2-3 4, 3-5 6, 1-4 5, 4-6 3
            int adj[3][3];/memset(adj, 0, sizeof(adj));/adj[0][1] = 4;/adj[1][2] = 5; ~ 0>1 4, 1>2 5
            map = [0 0 0; 0 1 0];/%{/map(1, 1) = 1;/%} ~ .../.#.
            const grid = [[0, 0], [0, 0]];/grid[0]![1] = 1; ~ .#/..
            grid = [[0, 0], [0, 0]]/goal = (0, 1)/solver.set_goal(goal) ~ .G/..
            from,to,cost,direction/S,A,1,both/A,G,2,backward ~ S-A 1, G>A 2
            from,to,cost,direction/S,A,1,north/A,G,2,east ~ S-A 1, A-G 2
            Nach;Von;Kosten/A;S;1/S;A;5 ~ S>A 1, A>S 5
            Von;Nach;Kosten;Status/S;A;1;offen/A;G;2;gesperrt/S;G;9;offen ~ S-A 1, S-G 9
            `S~L/#.G/~ = shallow water (passable)/L = lava (not walkable)` ~ S.#/#.G
            S.K/#.G/K = wall (path blocked) ~ S.#/#.G
            """)
    void whatLeavesNothingOpenIsReadUnasked(String text, String problem) {
        assertThat(Maps.described(GraphFiles.read(text))).isEqualTo(problem);
    }
}
