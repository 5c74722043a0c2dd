package searchlight.view.window.menu;

import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class ManualPagesTest {
    private final Manual manual = new Manual();

    @Test
    void everyPageOfTheDocsCanBeReachedFromTheContents() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            assertThat(manual.contents())
                    .extracting(Manual.Section::page)
                    .containsAll(files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".md")).toList());
        }
    }

    @Test
    void everyLinkWithinTheManualLeadsToItsHeading() {
        List<String> broken = manual.find(new WordQuery("")).stream()
                .flatMap(section -> section.blocks().stream()
                        .flatMap(block -> Manual.linksIn(block).stream())
                        .filter(link -> link.matches("([\\w-]+\\.md)?(#.*)?") && manual.follow(section.page(), link).isEmpty())
                        .map(link -> section.page() + " to " + link))
                .toList();
        assertThat(broken).isEmpty();
    }
}
