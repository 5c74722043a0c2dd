package searchlight.view.export.exercise;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import searchlight.controller.coursework.MarkedRow;
import searchlight.controller.coursework.PartMark;
import searchlight.controller.coursework.PartPicture;
import searchlight.controller.coursework.StudentMarks;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.Variant;
import searchlight.model.option.Numbers;
import searchlight.model.puzzle.Algorithm;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.export.PageFlow;

/** One student's marks on paper, with each mistake on their own picture. It is given nothing about any other student. */
final class FeedbackPage {
    private static final Box PICTURE_ROOM = new Box(0, 0, 620, 400);
    private static final double PICTURE_HEIGHT = 215;
    private static final double ROOM_FOR_TEXT = 130;
    private static final int LONGEST_NAME = 80;

    private final AnswerKey key;
    private final StudentMarks student;
    private final MarkedRow row;

    FeedbackPage(AnswerKey key, StudentMarks student) {
        this.key = key;
        this.student = student;
        row = student.counted().orElseThrow();
    }

    void addTo(PageFlow pages) {
        pages.title("Feedback: " + cut(student.student().fullLabel()));
        pages.paragraph(
                "Total " + Numbers.hundredths(student.total().orElseThrow()) + " of "
                        + row.parts().size() + ".",
                "Variant " + cut(row.variantText()) + ".");
        row.parts().forEach(part -> addPart(pages, part));
    }

    private void addPart(PageFlow pages, Algorithm part) {
        BigDecimal score = row.score(part).orElseThrow();
        String heading = Variant.letter(key.parts().indexOf(part)) + " " + part.label() + ": "
                + Numbers.hundredths(score) + " of 1";
        if (row.row().typedScore(part).isPresent()) {
            pages.heading(heading, ROOM_FOR_TEXT / 2);
            addWritten(pages, row.row().submission().answersTo(part));
            // Where the teacher typed every score, the row's variant may be another student's.
            if (score.compareTo(BigDecimal.ONE) < 0 && !row.standingMarks().isEmpty()) {
                pages.paragraph("The key has", key.part(row.variant(), part).answersInWords());
            }
            pages.paragraph("Your teacher gave this score.");
            return;
        }
        PartMark mark = row.mark(part).orElseThrow();
        ExercisePart right = key.part(row.variant(), part);
        List<PartPicture> pictures = mark.faults().isEmpty() ? List.of() : PartPicture.of(mark, right);
        pages.heading(heading, pictures.isEmpty() ? ROOM_FOR_TEXT / 2 : ROOM_FOR_TEXT + PICTURE_HEIGHT);
        addWritten(pages, mark.answers());
        if (!mark.faults().isEmpty()) {
            pages.paragraph("The key has", right.answersInWords());
            pages.skip(4);
            pages.paragraph(mark.feedback());
            pages.row(
                    PICTURE_HEIGHT,
                    pictures.stream()
                            .map(picture ->
                                    pages.picture(picture.caption(), picture.frame(), Palette.LIGHT, PICTURE_ROOM))
                            .toList());
        }
    }

    private static void addWritten(PageFlow pages, Map<Asked, String> answers) {
        String written = PartMark.inWords(answers);
        if (!written.isEmpty()) {
            pages.paragraph("You wrote", written);
        }
    }

    private static String cut(String text) {
        String line = text.replaceAll("\\s+", " ");
        return line.length() > LONGEST_NAME ? line.substring(0, LONGEST_NAME) + "…" : line;
    }
}
