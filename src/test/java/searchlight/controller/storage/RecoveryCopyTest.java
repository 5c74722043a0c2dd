package searchlight.controller.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Lesson;

class RecoveryCopyTest {
    @TempDir
    Path home;

    @Test
    void onlyACopyWhoseWindowIsGoneIsOffered() {
        Lesson lesson = Lesson.of(Maps.scene("S#G/..."));
        UserFolder folder = new UserFolder(home);
        try (RecoveryCopy crashing = new RecoveryCopy(new UserFolder(home))) {
            crashing.keep(lesson);
            assertThat(RecoveryCopy.leftBehind(folder)).isEmpty();
        }
        assertThat(RecoveryCopy.leftBehind(folder))
                .singleElement()
                .satisfies(copy -> assertThat(
                                MapFiles.open(copy, ReadOptions.DEFAULT).lesson())
                        .isEqualTo(lesson));
        RecoveryCopy.discard(RecoveryCopy.leftBehind(folder).get(0));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void preferencesSurviveARestartAndABrokenFileMeansDefaults() throws IOException {
        Preferences memory = new Preferences(new UserFolder(home));
        Stream.of("a", "b e", "a").forEach(name -> memory.addRecentFile(home.resolve(name)));
        assertThat(new Preferences(new UserFolder(home)).recentFiles())
                .containsExactly(
                        home.resolve("a").toString(), home.resolve("b e").toString());

        Files.writeString(home.resolve("preferences.properties"), "width=\\u12");
        assertThat(new Preferences(new UserFolder(home)).number("width", 7)).isEqualTo(7);
    }
}
