package searchlight.view.window.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.view.picture.catalog.RunGrid;

class CompareLayoutTest {
    @ParameterizedTest
    @CsvSource({
        "1280, 590, 2, 1, 2, true",
        "1024, 638, 2, 1, 2, false",
        "1280, 590, 4, 1, 4, false",
        "1280, 590, 4, 2, 2, true",
        "1280, 590, 2, 6, 1, false",
        "1280, 590, 2, 1.4, 2, false"
    })
    void theRunsAndResultsGoWhereThePicturesComeOutLargest(
            double width, double height, int runs, double aspect, int columns, boolean resultsBeside) {
        CompareLayout layout = CompareLayout.largest(width, height, RunGrid.of(runs, aspect));

        assertThat(layout.grid().columns()).isEqualTo(columns);
        assertThat(layout.resultsBeside()).isEqualTo(resultsBeside);
    }
}
