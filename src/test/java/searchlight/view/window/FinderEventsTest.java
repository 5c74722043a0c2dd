package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class FinderEventsTest extends WindowTest {
    @Test
    void aFileThatArrivesAsAnEventOpensButTheCommandLinesWordsDoNot() throws IOException {
        String map = Files.writeString(home.resolve("map.txt"), "S.G\n").toString();
        String argument =
                Files.writeString(home.resolve("argument.txt"), "S...G\n").toString();
        String jar =
                Files.writeString(home.resolve("searchlight.jar"), "S....G\n").toString();
        interact(() -> {
            Application application = Application.GetApplication();
            Application.EventHandler before = application.getEventHandler();
            FinderEvents.listen(List.of(argument), files::open);
            application
                    .getEventHandler()
                    .handleOpenFilesAction(application, 0, new String[] {map, argument, jar, "searchlight.Main"});
            application.setEventHandler(before);
        });
        settle();
        assertThat(frame().puzzle().summary()).isEqualTo("1×3 grid");
        assertThat(read(() -> shell.banner().isShowing())).isFalse();
    }
}
