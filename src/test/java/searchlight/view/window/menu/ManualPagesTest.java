package searchlight.view.window.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualPagesTest {
    private final Manual manual = new Manual();

    @Test
    void everyPageOfTheDocsCanBeReachedFromTheContents() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            assertThat(manual.contents())
                    .extracting(Manual.Section::page)
                    .containsAll(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".md"))
                            .toList());
        }
    }
}
