package searchlight.controller.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.MapFiles;
import searchlight.format.output.ReadOutput;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.SourceText;
import searchlight.model.output.Shows;
import searchlight.model.scene.Scene;

class FiveBugsTest {
    private final List<Scene> scenes = MapFiles.open(
                    Path.of("sample-maps/lessons/five-bugs.searchlight"), ReadOptions.DEFAULT)
            .lesson()
            .scenes();

    @ParameterizedTest
    @CsvSource({"0, no-overwrite", "1, wraps-round", "2, overestimates", "3, goal-test", "4, merged-first"})
    void eachScenesOutputIsWhatItsBugGives(int index, String mistake) {
        Scene scene = scenes.get(index);
        ReadOutput output =
                ReadOutput.read(new SourceText(scene.script().output()), scene.puzzle(), Shows.of(scene.puzzle()));
        assertThat(OutputJudge.of(scene).judge(output).mistakeIds()).contains(mistake);
    }

    @Test
    void anOutputIsDroppedWhenItsProblemChanges() {
        Scene scene = scenes.get(0);
        assertThat(scene.with("layers", "numbers").script().output()).isNotEmpty();
        assertThat(scene.with("cost", "2").script().output()).isEmpty();
    }
}
