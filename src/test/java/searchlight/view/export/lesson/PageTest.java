package searchlight.view.export.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A test of exported pages. One browser serves them all, and a page that logs an error fails its test. */
abstract class PageTest {
    @TempDir
    Path folder;

    Browser browser;

    @RegisterExtension
    final BeforeEachCallback sharedBrowser = context -> browser = context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Browser.class, key -> Browser.start(), Browser.class);

    @AfterEach
    void thePageLoggedNoError() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    Path lessonPage(String lesson) {
        Path page = folder.resolve("lesson.html");
        ExportedLessons.export(lesson).writeWebPage(page);
        return page;
    }

    Path practicePage(String lesson) {
        Path page = folder.resolve("practice.html");
        ExportedLessons.export(lesson).writePracticePage(page);
        return page;
    }

    String sentence() {
        return browser.text("#sentence");
    }
}
