package searchlight.view.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The list of files that can be exported. */
public enum ExportFormat {
    PNG("PNG", "png"),
    SVG("SVG", "svg"),
    PDF("PDF", "pdf"),
    GIF("Animated GIF", "gif");

    private final String label;
    private final String extension;

    ExportFormat(String label, String extension) {
        this.label = label;
        this.extension = extension;
    }

    /** The first format with the file's extension. */
    public static ExportFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        List<String> known = Stream.of(values())
                .map(format -> "." + format.extension)
                .distinct()
                .toList();
        return Stream.of(values())
                .filter(format -> name.endsWith("." + format.extension))
                .findFirst()
                .orElseThrow(() -> new InputException("The name " + Words.quote(String.valueOf(file.getFileName()))
                        + " does not say what to write. End it in " + Words.list(known, "or") + "."));
    }

    public String label() {
        return label;
    }

    public String extension() {
        return extension;
    }

    /** Pixels to a unit, unless the user says. An animation is for screens, and must stay small. */
    public double usualPixelScale() {
        return this == GIF ? 1 : Look.USUAL_PIXEL_SCALE;
    }

    void write(Job job, OutputStream out) throws IOException {
        switch (this) {
            case PNG -> job.bitmap().writePng(out);
            case SVG -> Svg.write(job, out);
            case PDF -> Pdf.writeFigure(job, out);
            case GIF -> Gif.write(job, out);
        }
    }
}
