"""Searches, right and wrong, on grids, graphs, token mazes and cubes. Each wrong one is named after its mistake."""

import heapq
import itertools
import random

MOVES = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}
AGES = {"oldest": lambda n: n, "newest": lambda n: -n, "random": lambda n: random.random()}


def search(start, is_goal, successors, rank, ties="oldest", tests_early=False, keeps_first=False):
    """Best-first search, which gives the states and the moves, or None."""
    counter = itertools.count()
    heap, closed, seen = [(0, 0, 0, [start], [])], set(), {start}
    while heap:
        _, _, g, path, moves = heapq.heappop(heap)
        if is_goal(path[-1]):
            return path, moves
        if path[-1] not in closed:
            closed.add(path[-1])
            for move, state, step in successors(path[-1]):
                if tests_early and is_goal(state):
                    return path + [state], moves + [move]
                if not (keeps_first and state in seen):
                    seen.add(state)
                    key = rank(g + step, step, state), AGES[ties](next(counter))
                    heapq.heappush(heap, (*key, g + step, path + [state], moves + [move]))
    return None


def is_open(grid, row, column):
    return 0 <= row < len(grid) and 0 <= column < len(grid[0]) and grid[row][column] == 0


def on_grid(grid, start, goal, ties="oldest", allowed=is_open, power=1, moves=MOVES):
    def successors(cell):
        ahead = [(move, (cell[0] + down, cell[1] + right)) for move, (down, right) in moves.items()]
        return [(move, to, 1) for move, to in ahead if allowed(grid, *to)]

    def rank(g, step, cell):
        return g + (abs(cell[0] - goal[0]) ** power + abs(cell[1] - goal[1]) ** power if power else 0)

    return search(tuple(start), lambda cell: cell == goal, successors, rank, ties) or (None, None)


def path_right_oldest(grid, start, goal):
    return on_grid(grid, start, goal)[0]


def path_right_moves(maze, init, end):
    moves = on_grid(maze, init, end, "newest")[1]
    print("No path" if moves is None else f"Number of moves: {len(moves)}\nMoves: {''.join(moves)}")
    exit()


def path_right_with_cost(grid, start, goal, cost):
    path = on_grid(grid, start, goal, "random")[0]
    return (path[1:], cost * (len(path) - 1)) if path else ([], float("inf"))


def path_right_drawn(grid, init, goal):
    path, moves = on_grid(grid, init, goal)
    marks = dict(zip(path or [], ["^<v>"["ULDR".index(move)] for move in moves or []] + ["*"]))
    drawn = [[marks.get((r, c), " ") for c in range(len(grid[0]))] for r in range(len(grid))]
    return drawn if path else "fail"


def path_backwards(grid, start, goal):
    return (on_grid(grid, start, goal)[0] or [])[::-1]


def path_swapped_axes(grid, start, goal):
    return [(column, row) for row, column in on_grid(grid, start, goal)[0] or []]


def path_through_wall(grid, start, goal):
    return on_grid([[0] * len(row) for row in grid], start, goal)[0]


def path_wraps_round(grid, start, goal):
    def allowed(grid, row, column):
        rows, columns = len(grid), len(grid[0])
        return -rows <= row < rows and -columns <= column < columns and grid[row][column] == 0

    return on_grid(grid, start, goal, allowed=allowed)[0]


def path_overestimates(grid, start, goal):
    return on_grid(grid, start, goal, "newest", power=2)[0]


def path_diagonal_moves(grid, start, goal):
    steps = itertools.product((-1, 0, 1), repeat=2)
    return on_grid(grid, start, goal, power=0, moves=dict(enumerate(steps)))[0]


def on_graph(graph, start, goal, rank, **habits):
    def successors(vertex):
        return [(to, to, cost) for to, cost in graph[vertex].items()]

    found = search(start, goal.__eq__, successors, rank, **habits)
    return found and found[0]


def graph_right_astar(graph, h, start, goal):
    return on_graph(graph, start, goal, lambda g, step, to: g + h[to], ties="random")


def graph_right_ucs(graph, start, goal):
    print(" -> ".join(on_graph(graph, start, goal, lambda g, step, to: g, ties="newest") or ["fail"]))


def graph_goal_test(graph, h, start, goal):
    return on_graph(graph, start, goal, lambda g, step, to: g + h[to], tests_early=True)


def graph_kept_first_route(graph, h, start, goal):
    return on_graph(graph, start, goal, lambda g, step, to: g + h[to], keeps_first=True)


def graph_ranked_by_h(graph, heuristic, start, goal):
    return on_graph(graph, start, goal, lambda g, step, to: heuristic(to, goal))


def graph_ranked_by_edge(graph, h, start, goal):
    return on_graph(graph, start, goal, lambda g, step, to: step + h[to])


def graph_ignores_cost(graph, start, goal):
    unit = {vertex: dict.fromkeys(out, 1) for vertex, out in graph.items()}
    return on_graph(unit, start, goal, lambda g, step, to: g)


def slide(grid, starts, is_done, ties="oldest"):
    def successors(cells):
        for move, (down, right) in MOVES.items():
            ahead = [((r + down, c + right), (r, c)) for r, c in cells]
            yield move, frozenset(to if is_open(grid, *to) else at for to, at in ahead), 1

    cells = frozenset(map(tuple, starts))
    return search(cells, is_done, successors, lambda g, step, state: g, ties) or (None, None)


def tokens_right_oldest(grid, starts, goal):
    return slide(grid, starts, lambda cells: cells == {tuple(goal)})[1]


def tokens_right_random(grid, start_a, start_b, goal):
    moves = slide(grid, [start_a, start_b], lambda cells: cells == {tuple(goal)}, "random")[1]
    return "No solution" if moves is None else "".join(moves)


def tokens_merged_first(grid, starts, goal):
    states, merge = slide(grid, starts, lambda cells: len(cells) == 1)
    walk = states and tokens_right_oldest(grid, states[-1], goal)
    return None if walk is None else merge + walk


def tokens_one_token(grid, starts, goal):
    return tokens_right_oldest(grid, starts[:1], goal)


JUMPS = [j for j in itertools.product(range(-2, 3), repeat=3) if sorted(map(abs, j)) == [0, 1, 2]]


def on_cube(side, start, goal, allowed, ties="oldest", weight=1 / 3):
    def successors(point):
        for jump in JUMPS:
            to = point[0] + jump[0], point[1] + jump[1], point[2] + jump[2]
            if min(to) >= 0 and max(to) <= side and allowed(to, jump):
                yield jump, to, 1

    def rank(g, step, point):
        return g + weight * sum(abs(own - wanted) for own, wanted in zip(point, goal))

    found = search(tuple(start), lambda point: point == goal, successors, rank, ties)
    return found and found[0]


def within_face(side):
    return lambda to, jump: to[jump.index(0)] in (0, side)


def knight_right_oldest(side, start, goal):
    return on_cube(side, start, goal, within_face(side))


def knight_right_on_nine(start, goal):
    return on_cube(9, start, goal, within_face(9), "newest")


def knight_cuts_edge(side, start, goal):
    return on_cube(side, start, goal, lambda to, jump: 0 in to or side in to)


def knight_beneath_surface(side, start, goal):
    return on_cube(side, start, goal, lambda to, jump: True)


def knight_overestimates(side, start, goal):
    return on_cube(side, start, goal, within_face(side), weight=1)
