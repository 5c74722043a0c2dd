# Grid C: 0 is open and 1 is a wall. Positions are [row, column].
grid = [[0, 1, 0, 0, 0, 0],
        [0, 1, 1, 0, 1, 0],
        [0, 0, 0, 0, 1, 0],
        [0, 1, 1, 1, 1, 0],
        [0, 1, 1, 1, 1, 0]]
init = [0, 0]
goal = [4, 5]
cost = 1
