package searchlight.view.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import searchlight.controller.solve.Solution;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;

/** Makes scenes from text, and files from scenes. */
final class Exports {
    /** Everything that some format takes for markup. */
    static final String AWKWARD = "=<b>& 100% a|b \\x_{y} #$ Ωж";

    private Exports() {}

    static Scene scene(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "map", ReadOptions.DEFAULT)
                .lesson()
                .scenes()
                .get(0)
                .withStep(Scene.END);
    }

    static Scene smallGrid() {
        return scene("S..\n.#.\n..G\n");
    }

    /** From A to the named vertex, which is the goal. */
    static Scene graphTo(String name) {
        String quoted = '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        return scene("start: A\ngoal: " + quoted + "\nA -> B 1\nB -> " + quoted + " 2\n");
    }

    static ExportJob job(Scene scene, Palette palette) {
        return new ExportJob(Solution.of(scene), FigureStyle.of(scene, palette));
    }

    static Path written(Scene scene, ExportFormat format, Path folder) {
        Path file = folder.resolve("out." + format.extension());
        job(scene, Palette.LIGHT).write(format, file);
        return file;
    }
}
