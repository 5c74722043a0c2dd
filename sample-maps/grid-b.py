# Grid B: 0 is open and 1 is a wall. Positions are [row, column].
grid = [[0, 1, 0, 1, 0, 1, 0],
        [0, 1, 0, 1, 0, 1, 0],
        [0, 0, 0, 1, 0, 1, 0],
        [0, 1, 0, 1, 0, 1, 0],
        [0, 1, 0, 0, 0, 0, 0],
        [0, 1, 0, 1, 0, 1, 0]]
init = [0, 0]
goal = [0, 6]
cost = 1
