"""Value tables and policies, right and wrong. Each wrong one is named after its mistake."""

import heapq
from collections import deque

MOVES = {"^": (-1, 0), "<": (0, -1), "v": (1, 0), ">": (0, 1)}


def inside(grid, row, column):
    return 0 <= row < len(grid) and 0 <= column < len(grid[0])


def is_open(grid, row, column):
    return inside(grid, row, column) and grid[row][column] == 0


def spread(grid, goal, cost, allowed=is_open, first=0, blank=99):
    table = [[blank] * len(row) for row in grid]
    table[goal[0]][goal[1]] = first
    seen = {tuple(goal)}
    waiting = deque(seen)
    while waiting:
        row, column = waiting.popleft()
        for down, right in MOVES.values():
            if allowed(grid, row + down, column + right):
                cell = (row + down) % len(grid), (column + right) % len(grid[0])
                if cell not in seen:
                    seen.add(cell)
                    table[cell[0]][cell[1]] = table[row][column] + cost
                    waiting.append(cell)
    return table


def right_wavefront(grid, goal, cost):
    return spread(grid, goal, cost)


def right_printed(grid, goal, cost):
    print("Values:")
    for row in spread(grid, goal, cost, blank=float("inf")):
        print(*row, sep="\t")


def right_dijkstra(maze, end, cost):
    table = [[None] * len(row) for row in maze]
    heap = [(0, end[0], end[1])]
    while heap:
        value, row, column = heapq.heappop(heap)
        if is_open(maze, row, column):
            maze[row][column] = 1
            table[row][column] = value
            for down, right in MOVES.values():
                heapq.heappush(heap, (value + cost, row + down, column + right))
    return table


def swapped_axes(grid, goal, cost):
    return [list(column) for column in zip(*spread(grid, goal, cost))]


def off_by_one(grid, goal, cost):
    return spread(grid, goal, cost, first=1)


def unreachable_as_zero(grid, goal, cost):
    table = spread(grid, goal, cost, blank=0)
    return [[99 if wall else value for wall, value in zip(*rows)] for rows in zip(grid, table)]


def ignores_cost(grid, goal, cost):
    return spread(grid, goal, 1)


def through_wall(grid, goal, cost):
    return spread(grid, goal, cost, allowed=inside)


def wraps_round(grid, goal, cost):
    def allowed(grid, row, column):
        return row < len(grid) and column < len(grid[0]) and grid[row][column] == 0

    return spread(grid, goal, cost, allowed)


def no_overwrite(grid, goal, cost):
    table = [[99] * len(row) for row in grid]

    def fill(row, column, value):
        if is_open(grid, row, column) and table[row][column] == 99:
            table[row][column] = value
            for down, right in reversed(MOVES.values()):
                fill(row + down, column + right, value + cost)

    fill(goal[0], goal[1], 0)
    return table


def arrows(grid, table, order):
    def best(row, column):
        if table[row][column] in (0, 99):
            return "*" if table[row][column] == 0 else " "
        steps = [(a, row + MOVES[a][0], column + MOVES[a][1]) for a in order]
        return min((s for s in steps if is_open(grid, *s[1:])), key=lambda s: table[s[1]][s[2]])[0]

    return [[best(row, column) for column in range(len(grid[0]))] for row in range(len(grid))]


def right_policy(grid, goal, cost):
    return arrows(grid, spread(grid, goal, cost), "^<v>")


def right_policy_printed(grid, goal, cost):
    for row in arrows(grid, spread(grid, goal, cost), ">v<^"):
        print(" ".join(row).rstrip())


def policy_backwards(grid, goal, cost):
    turned = dict(zip("^<v> *", "v>^< *"))
    return [[turned[arrow] for arrow in row] for row in right_policy(grid, goal, cost)]


def policy_no_overwrite(grid, goal, cost):
    return arrows(grid, no_overwrite(grid, goal, cost), "^<v>")
