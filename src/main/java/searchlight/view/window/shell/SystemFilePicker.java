package searchlight.view.window.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;

/** The system's own file dialogs, which begin in the folder last used. */
record SystemFilePicker(Shell shell) implements FilePicker {

    @Override
    public Optional<Path> toOpen() {
        return toOpen("Open a map or lesson");
    }

    @Override
    public Optional<Path> toOpen(String title) {
        return remembered(chooser(title).showOpenDialog(shell.stage()));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(chooser(title).getInitialDirectory());
        return remembered(chooser.showDialog(shell.stage()));
    }

    @Override
    public Optional<Path> toSave(String title, String formatName, String extension) {
        return toSave(title, formatName, extension, shell.document().name());
    }

    @Override
    public Optional<Path> toSave(String title, String formatName, String extension, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(formatName, "*." + extension));
        chooser.setInitialFileName(
                suggestedName.replaceFirst("\\.\\w+$", "").replaceAll("[\\\\/:*?\"<>|]", "") + "." + extension);
        return remembered(chooser.showSaveDialog(shell.stage())).map(file -> withExtension(file, extension));
    }

    /** The dialog asked about overwriting only the name as typed, so a longer name must not overwrite anything. */
    private static Path withExtension(Path file, String extension) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            return file;
        }
        Path longer = file.resolveSibling(file.getFileName() + "." + extension);
        if (Files.exists(longer)) {
            throw new InputException(longer + " already exists. To replace it, choose it by its full name.");
        }
        return longer;
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        File folder = new File(shell.preferences().lastFolder());
        if (folder.isDirectory()) {
            chooser.setInitialDirectory(folder);
        }
        return chooser;
    }

    private Optional<Path> remembered(@Nullable File file) {
        if (file != null) {
            shell.preferences().rememberFolderOf(file.toPath());
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
