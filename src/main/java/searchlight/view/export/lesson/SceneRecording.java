package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.practice.QuestionTopic;
import searchlight.model.option.Words;
import searchlight.view.export.SceneTitle;
import searchlight.view.export.WorksheetConventions;

/**
 * One scene of the web page.
 *
 * @param pack a {@link ScenePack}, whose last record is its {@link Outline} and whose others are its steps
 */
@SuppressWarnings("ArrayRecordComponent") // It is only written out, and never compared.
record SceneRecording(String title, String notes, byte[] pack) {
    /** @param pauses whether Play waits here, because the teacher has something to say or ask */
    record PageStop(int position, boolean pauses, QuestionRecording.@Nullable Question question) {}

    /**
     * A scene to watch has stops, and a scene to practise has topics.
     *
     * @param shortened says how many steps were left out, if any were
     */
    record Outline(
            List<PageStop> stops,
            int searchEnd,
            String shortened,
            List<QuestionRecording.Topic> topics,
            List<String> rules) {}

    /** As many steps as fit in about this many bytes, with every stop. */
    static SceneRecording toWatch(SolvedScene solved, SceneExport export, long bytes) {
        ScenePack pack = new ScenePack();
        boolean asks = solved.stops().stream().anyMatch(PlacedStop::question);
        SceneMarkup markup = new SceneMarkup(solved, export, pack, asks);
        Optional<String> kept = new StepRecording(solved, export, markup, pack, bytes).record();
        kept.ifPresent(some -> export.notice("is long, so the page " + some));
        QuestionRecording questions = new QuestionRecording(solved, markup, pack, export);
        List<PageStop> stops = new ArrayList<>();
        for (PlacedStop stop : solved.stops()) {
            QuestionRecording.Question question =
                    stop.question() ? questions.after(stop.position()).orElse(null) : null;
            if (stop.question() && question == null) {
                export.notice(
                        "has no next step to ask for at " + Words.uncapitalised(solved.positionText(stop.position()))
                                + ", so that stop is not a question.");
            }
            stops.add(new PageStop(
                    stop.position(), question != null || !stop.caption().isEmpty(), question));
        }
        String shortened =
                kept.map(some -> "This search is long, so the page " + some).orElse("");
        return finish(
                solved,
                pack,
                new Outline(stops, solved.runs().searchEnd(), shortened, List.of(), asks ? rules(solved) : List.of()));
    }

    /** A scene that has nothing to ask is one to watch. */
    static SceneRecording toPractise(SolvedScene solved, SceneExport export, long bytes) {
        List<QuestionTopic> topics = QuestionRecording.topics(solved);
        if (topics.isEmpty()) {
            export.notice("has nothing to practise, so it is only shown.");
            return toWatch(solved, export, bytes);
        }
        ScenePack pack = new ScenePack();
        QuestionRecording questions =
                new QuestionRecording(solved, new SceneMarkup(solved, export, pack, true), pack, export);
        return finish(
                solved,
                pack,
                new Outline(
                        List.of(), 0, "", topics.stream().map(questions::topic).toList(), rules(solved)));
    }

    private static List<String> rules(SolvedScene solved) {
        return WorksheetConventions.forPractice(solved.runs().first().solution());
    }

    private static SceneRecording finish(SolvedScene solved, ScenePack pack, Outline outline) {
        pack.addRecord(outline);
        return new SceneRecording(
                SceneTitle.of(solved.scene()),
                Words.withWholeSums(solved.scene().notes()),
                pack.finish());
    }
}
