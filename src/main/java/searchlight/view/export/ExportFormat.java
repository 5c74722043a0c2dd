package searchlight.view.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The list of files that can be exported. */
public enum ExportFormat {
    PNG("Picture as PNG", "png", (job, out) -> job.bitmap().writePng(out)),
    SVG("Picture as SVG", "svg", ExportJob::writeSvg),
    PDF("Picture as PDF", "pdf", ExportJob::writePdf),
    GIF("Run as animated GIF", "gif", Gif::write),
    CSV("Step table as CSV", "csv", text(CsvTable::text)),
    MARKDOWN("Step table as Markdown", "md", text(MarkdownTable::text)),
    LATEX("Step table as LaTeX", "tex", text(LatexTable::text)),
    /** Two files: the questions, which can be handed out as they are, and the key beside them. */
    WORKSHEET("Worksheet and its key", "pdf", Worksheet::writeQuestions),
    QUESTIONS("Questions", "pdf", Worksheet::writeQuestions),
    QUESTIONS_WITH_KEY("Questions with their key", "pdf", Worksheet::writeBoth),
    ANSWER_KEY("Answer key", "pdf", Worksheet::writeKey);

    @FunctionalInterface
    private interface Writer {
        void write(ExportJob job, OutputStream out) throws IOException;
    }

    private final String label;
    private final String extension;

    @SuppressWarnings("ImmutableEnumChecker") // Writers keep no state.
    private final Writer writer;

    ExportFormat(String label, String extension, Writer writer) {
        this.label = label;
        this.extension = extension;
        this.writer = writer;
    }

    /** The first format with the file's extension. A refusal also lists the caller's own extensions. */
    public static ExportFormat of(Path file, String... otherExtensions) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        List<String> known = Stream.concat(Stream.of(values()).map(ExportFormat::extension), Stream.of(otherExtensions))
                .map(extension -> "." + extension)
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

    /** Every file that an export under this name writes. A worksheet quiz.pdf also has quiz-key.pdf. */
    public List<Path> files(Path named) {
        return this == WORKSHEET ? List.of(named, keyBeside(named)) : List.of(named);
    }

    public static Path keyBeside(Path questions) {
        return questions.resolveSibling(
                String.valueOf(questions.getFileName()).replaceFirst("(?i)(\\.pdf)?$", "-key.pdf"));
    }

    /** Whether it shows one moment, and so can do without a search. */
    public boolean isStill() {
        return this == PNG || this == SVG || this == PDF;
    }

    /** Whether it draws the picture, and so can show runs side by side. */
    public boolean isPicture() {
        return isStill() || this == GIF;
    }

    /** Pixels to a unit, unless the user says. An animation is for screens, and must stay small. */
    public double usualPixelScale() {
        return this == GIF ? 1 : FigureStyle.USUAL_PIXEL_SCALE;
    }

    void write(ExportJob job, OutputStream out) throws IOException {
        writer.write(job, out);
    }

    private static Writer text(Function<ExportJob, String> text) {
        return (job, out) -> out.write(text.apply(job).getBytes(StandardCharsets.UTF_8));
    }
}
