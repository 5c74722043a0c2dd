package searchlight.view.export.exercise;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import searchlight.controller.solve.Solution;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.exercise.Variant;
import searchlight.model.exercise.VariantGenerator;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.view.export.PageFlow;
import searchlight.view.export.Worksheet;
import searchlight.view.export.surface.Pdf;
import searchlight.view.export.surface.Typeface;

/** Makes a set and writes its files. Nothing is written until all of it is ready. */
public record ExerciseSet(ExerciseRequest request, String title, Roster roster) {
    public static final String USUAL_TITLE = "Search by hand";

    /** Inventing, drawing the questions, and drawing the key. */
    private static final int STAGES = 3;

    private static final double ROOM_FOR_A_PART = 200;

    static final double PIXEL_SCALE = 2;

    /**
     * Returns what the user should know, beginning with what was written. {@code progress} hears the share that is done, and may throw to stop the work.
     *
     * @throws InputException if the request cannot be met, with the reason
     */
    public List<String> write(ExerciseFolder folder, DoubleConsumer progress) {
        if (Files.isRegularFile(folder.folder())) {
            throw new InputException(folder.folder() + " is a file. Name a folder.");
        }
        Roster dealt = roster.dealt(request.count());
        List<Variant> variants =
                VariantGenerator.generate(request, made -> progress.accept((double) made / request.count() / STAGES));
        Typeface typeface = new Typeface();
        List<Roster.Seat> copies = dealt.isEmpty() ? unnamed(variants) : dealt.seats();
        // One table collects every page's answers, so all pages ask the same.
        boolean asksPath = copies.stream()
                .allMatch(seat -> questionPage(variants.get(seat.variant() - 1))
                        .hasRoomForPaths(new PageFlow(typeface), seat.student()));
        byte[] questions = pdf(
                copies,
                typeface,
                (pages, seat) -> questionPage(variants.get(seat.variant() - 1)).addTo(pages, seat.student(), asksPath),
                share -> progress.accept((1 + share) / STAGES));
        byte[] key = pdf(
                unnamed(variants),
                typeface,
                (pages, seat) -> addKey(pages, variants.get(seat.variant() - 1)),
                share -> progress.accept((2 + share) / STAGES));
        List<PartQuestion> asked = PartQuestion.of(request.parts()).stream()
                .filter(question -> asksPath || question.asked() == Asked.ORDER)
                .toList();
        String kept = folder.holdsAnswers()
                ? " " + ExerciseFolder.ANSWERS + " may hold answers, so it was left as it is."
                : "";
        folder.write(variants, dealt, asked, questions, key);
        String wrote = "Wrote " + Words.count(request.count(), "variant") + " of "
                + Words.count(request.parts().size(), "part")
                + (dealt.isEmpty() ? "" : ", for " + Words.count(copies.size(), "student") + ",")
                + " to " + folder.folder() + ". Hand out " + ExerciseFolder.QUESTIONS + ", and keep the rest."
                + (asksPath ? "" : " The pages are too full to ask for paths and costs. Fewer parts would leave room.")
                + kept;
        String seed = "The seed is " + request.seed() + ". "
                + (request.seed().isGuessable()
                        ? "A student could find so short a seed by trying, and make the key."
                        : "It makes the same set again, and is printed in " + ExerciseFolder.WORKED_KEY + ".");
        return Stream.concat(Stream.of(wrote, seed), typeface.complaint().stream())
                .toList();
    }

    /** The variant's picture as its page has it: with h, if any part needs that. */
    public static Solution problemOf(Variant variant) {
        ExercisePart part = Collections.max(
                variant.parts(), Comparator.comparing(one -> one.strategy().usesHeuristic()));
        return Worksheet.problemAlone(
                part.scene(), part.strategy().usesHeuristic() ? part.strategy().heuristic() : null);
    }

    private static List<Roster.Seat> unnamed(List<Variant> variants) {
        return variants.stream()
                .map(variant -> new Roster.Seat(new Student("", Map.of()), variant.number()))
                .toList();
    }

    private QuestionPage questionPage(Variant variant) {
        return new QuestionPage(
                variant, problemOf(variant), heading(variant), request.kind().mostSteps());
    }

    private void addKey(PageFlow pages, Variant variant) {
        pages.title("Key. " + heading(variant));
        QuestionPage.addPicture(pages, problemOf(variant), QuestionPage.SHORT_PICTURE);
        pages.paragraph(
                "Each frontier is listed with the next to leave first. A node that is dropped as it leaves has no row.");
        pages.paragraph(
                "The set's seed is " + request.seed() + ". Keep it from students: it makes every variant's key.");
        for (int index = 0; index < variant.parts().size(); index++) {
            ExercisePart part = variant.parts().get(index);
            pages.heading(variant.heading(index), ROOM_FOR_A_PART);
            pages.paragraph(
                    "Order: " + String.join(" ", part.run().takenNames()) + ". Path: " + String.join(" ", part.path())
                            + ", at a cost of " + Cost.text(part.plan().cost()) + ".");
            Worksheet.addWorking(pages, Solution.pending(part.scene()).withRun(part.run()));
        }
    }

    private String heading(Variant variant) {
        return title.isBlank() ? "Variant " + variant.number() : title.strip() + ": variant " + variant.number();
    }

    private byte[] pdf(
            List<Roster.Seat> copies,
            Typeface typeface,
            BiConsumer<PageFlow, Roster.Seat> layout,
            DoubleConsumer progress) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            Pdf.write(title, typeface, PIXEL_SCALE, out, pdf -> {
                for (int index = 0; index < copies.size(); index++) {
                    Roster.Seat seat = copies.get(index);
                    progress.accept((double) index / copies.size());
                    PageFlow pages = new PageFlow(typeface);
                    layout.accept(pages, seat);
                    pages.addTo(pdf, page -> "Variant " + seat.variant() + (page > 1 ? ", page " + page : ""));
                }
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toByteArray();
    }
}
