package searchlight.format.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.Maps;
import searchlight.format.reader.OpenedFile;

/** Whatever a search does with its grid's cells is read, or stops the answer. A slash stands for a line end. */
class CellUsesTest {
    private static final String SEARCH = "def search(goal):/  while queue:/    ";

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            [[1,9,1],[2,4,3]] @ if grid[r][c] == 9: continue @ .#./243
            [[1,9,1],[2,8,3]] @ if 0 <= r < 3 and grid[r][c] < 8: queue.append(r) @ .#./2#3
            [[0,1,0],[0,1,1]] @ if r >= 0 and grid[r][c] > 0: queue.append(r) @ #.#/#..
            [[0,1,0],[0,1,1]] @ cell = grid[r][c]/    if cell == 0: continue @ #.#/#..
            [[1,2,1],[4,2,3]] @ if grid[r][c] == 2 or grid[r][c] == 3: cost = 5/    else: cost = 1 @ .5./.55
            [[1,2,1],[4,2,3]] @ if grid[r][c] == 2: cost = 5/    else: cost = grid[r][c] @ .5./453
            ['S.~', '#~G'] @ step = 5 if grid[r][c] == '~' else 1 @ S.5/#5G
            ['S.~', '#~G'] @ int cost = grid[r][c] == '~' ? 3 : 1; @ S.3/#3G
            [[1,9,1],[2,4,3]] @ cost = g + grid[r][c] @ .9./243
            [[0,1,0],[0,0,0]] @ if grid[r][c] == 0 and (r + c) % 2: queue.append((r + 1) % len(moves)) @ .#./...
            [[0,1,0],[0,0,0]] @ if grid[i // n][i % n] == 0 and seen: queue.append(i) @ .#./...
            [[1,1,0],[0,1,1]] @ if grid[r + 1][c] == 1:/      print(r)/      path.push(r) @ ..#/#..
            [[2,0,1],[1,0,3]] @ if grid[r][c] == 3:/      start = (r, c) @ G.#/#.S
            [[2,0,1],[1,0,3]] @ go() # 2 -> Goal, 3 -> Start @ G.#/#.S
            """)
    void wallsAndCostsAreRead(String grid, String code, String drawn) {
        assertThat(Maps.drawn(read(grid, code))).isEqualTo(drawn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            [[0,1,0],[0,1,0]] @ nr, nc = (r + dr) % rows, (c + dc) % cols/    go(grid[nr][nc] == 0) @ wraps round
            [[0,1,0],[0,1,0]] @ nr %= len(grid)/    go(grid[nr][nc] == 0) @ wraps round
            [[0,1,0],[0,1,0]] @ go(grid[r][(c + 1) % 3] == 0) @ wraps round
            [[1,3,5],[2,8,3]] @ effort = abs(grid[nr][nc] - grid[r][c]) @ compares one cell with another
            [[1,3,5],[2,8,3]] @ go(here < there)/    here = grid[r][c]/    there = grid[nr][nc] @ compares one cell with another
            [[9,5,3],[12,5,6]] @ if grid[r][c] & 1: go(r) @ into bits
            [[3,2,1],[1,2,1]] @ nr = r + dr * grid[r][c] @ length of a jump
            [[0,1,0],[0,1,1]] @ cost = g + grid[r][c] @ 1 may be no wall
            [[1,2,1],[4,2,3]] @ if grid[r][c] == 2: cost = 2.5 @ a cost that is not read
            [[1,2,1],[4,2,3]] @ cost = 9 if grid[r][c] > 2 else 1 @ a cost that is not read
            ['S.~', '#~G'] @ cost = 5 if grid[r][c] == '~' else 2 @ a cost that is not read
            [[0,1,0],[0,0,0]] @ moves = [(0, 1, 1), (1, 0, 3), (0, -1, 1), (-1, 0, 1)] @ costs of their own
            [[0,1,0],[0,0,0]] @ while grid[r + dr][c + dc] == 0:/      r += dr/      c += dc @ until it meets a wall
            """)
    void anyOtherRuleIsAQuestionAtItsLine(String grid, String code, String cause) {
        assertThatThrownBy(() -> read(grid, code)).hasMessageContainingAll("Line 4: ", cause, "--skip-lines 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hops = [(1, 2), (2, 1), (-1, -2), (-2, -1)]",
                "moves = [(0, 1), (1, 0)]",
                "dx = [1, 2, 2, 1]; dy = [2, 1, -1, -2]",
                "int ways[2][4] = {{1, 1, -1, -1}, {1, -1, 1, -1}};",
                "return go(r + 1, c) or go(r, c + 1)",
                "return go(r + 1, c) or go(r, c + 1) or go(r, c - 1)",
                "go(r + 2, c + 1); go(r + 1, c + 2)",
                "best[r][c] = min(best[r - 1][c], best[r][c - 1])"
            })
    void stepsThatAreNotOurFourOrEightAreAQuestion(String code) {
        assertThatThrownBy(() -> read("[[0,1,0],[0,0,0]]", code))
                .hasMessageContainingAll("Line 4, ", "other steps", "--moves 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go(r + 1, c); go(r, c + 1); go(r - 1, c); go(r, c - 1)",
                "go(r + 1, c); go(r, c + 1); r--; c = c - 1",
                "go(grid, rows - 1, columns - 1)",
                "int ways[2][4] = {{1, 0, -1, 0}, {0, 1, 0, -1}};"
            })
    void allFourStepsNeedNoQuestionHoweverTheyAreWritten(String code) {
        assertThat(Maps.drawn(read("[[0,1,0],[0,0,0]]", code))).isEqualTo(".#./...");
    }

    @Test
    void theRootOfTwoInAHeuristicIsNoCostOfAStep() {
        String code = """
                for dr in (-1, 0, 1):
                      for dc in (-1, 0, 1):
                        f = g + 1 + heuristic(there, goal)
                def heuristic(a, b):
                  return max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)
                """;
        assertThatThrownBy(() -> read("[[0,1,0],[0,0,0]]", code)).hasMessageContaining("shows no cost for that");
    }

    private static OpenedFile read(String grid, String code) {
        return Maps.read(("grid = " + grid + "/" + SEARCH + code).replaceAll("(?<!/)/(?!/)", "\n"));
    }
}
