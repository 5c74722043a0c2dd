package searchlight.model.sensorless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.option.InputException;

class MoveListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "LLLDDR",
                "lll dd r",
                "left left left down down right",
                "3 left 2 down right",
                "left ×3, down ×2, right",
                "3L2DR",
                "L3 D2 R",
                "left 3, down 2, right",
                "left 3 down 2 right",
                "3x Left, 2x Down, Right.",
                "<<<vv>",
                "←←←↓↓→",
                "['left', 'left', 'left', 'down', 'down', 'right']",
                "left x 3\ndown x 2\nright\n",
                "L -> L -> L -> D -> D -> R",
                "LLL 2 down R"
            })
    void readsTheWaysThatPeopleWriteMoves(String text) {
        assertThat(MoveList.parse(text).text()).isEqualTo("left ×3, down ×2, right");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "left north|\"north\" at character 6 is not a move",
                "3 left 4 sideways|\"sideways\" at character 10",
                "LLQD|\"LLQD\" at character 3",
                "' , '|no moves",
                "0 left|from 1 to 10000",
                "99999999999999999999 left|from 1 to 10000",
                "9000 left 9000 up|at most 10,000 moves",
                "3 left 4|\"4\" at character 8"
            })
    void namesWhatIsWrong(String text, String complaint) {
        assertThatThrownBy(() -> MoveList.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(complaint);
    }
}
