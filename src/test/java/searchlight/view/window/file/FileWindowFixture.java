package searchlight.view.window.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.FilePicker;

/** A window whose file dialogs answer with a file in the test's own folder. */
abstract class FileWindowFixture extends WindowTest {
    Path chosen(String name) {
        Path file = home.resolve(name);
        interact(() -> shell.setChooser(new FilePicker() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.of(file);
            }

            @Override
            public Optional<Path> toSave(String title, String formatName, String extension) {
                return Optional.of(file);
            }
        }));
        return file;
    }

    Path openFile(String name, String content) throws IOException {
        Path file = Files.writeString(chosen(name), content);
        shortcut(KeyCode.O);
        return file;
    }

    void drawAWall() {
        click("#tool-wall");
        clickPlace("0,1");
    }

    List<Path> copies() throws IOException {
        try (Stream<Path> kept = Files.list(home)) {
            return kept.filter(file -> file.toString().endsWith(".searchlight")).toList();
        }
    }
}
