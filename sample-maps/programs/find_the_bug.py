"""A value table that is right on the map below, and has a bug. To find it:

searchlight test --task values sample-maps/programs/find_the_bug.py
"""

from __future__ import annotations

grid = [
    [0, 1, 0, 0, 0, 0],
    [0, 1, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 1, 0],
    [0, 1, 1, 1, 1, 0],
]
goal = [4, 5]
cost = 1

MOVES = [(-1, 0), (0, -1), (1, 0), (0, 1)]
NO_ROUTE = 99


def compute_value(grid: list[list[int]], goal: list[int], cost: int) -> list[list[int]]:
    """The cost of the cheapest way from each cell to the goal."""
    values = [[NO_ROUTE] * len(row) for row in grid]

    def fill(row: int, column: int, value: int) -> None:
        is_inside = 0 <= row < len(grid) and 0 <= column < len(grid[0])
        if is_inside and grid[row][column] == 0 and values[row][column] == NO_ROUTE:
            values[row][column] = value
            for down, right in reversed(MOVES):
                fill(row + down, column + right, value + cost)

    fill(goal[0], goal[1], 0)
    return values


if __name__ == "__main__":
    for line in compute_value(grid, goal, cost):
        print(line)
