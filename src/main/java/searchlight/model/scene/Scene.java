package searchlight.model.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.RunKind;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;

/**
 * One thing to show a class: a puzzle, how it is searched, how it is drawn, and where its timeline opens. Every setting
 * can be read and changed as text, which is how the window, saved files and the command line stay alike.
 *
 * @param step a position on the whole timeline, search then plan; or {@link #END}
 */
public record Scene(
        String title,
        String notes,
        Puzzle puzzle,
        Task task,
        Settings settings,
        Display display,
        int step,
        Staging staging,
        Script script) {
    /** The last step of the search, where the plan is first on show. */
    public static final int END = -1;

    private static final int LONGEST_SHORT_NOTE = 160;

    public static final String TASK = "task";
    public static final String LAYERS = "layers";
    public static final String HEAT = "heatmap";
    public static final String VIEW = "view";
    public static final String STEP = "step";

    /** The keys of the settings that all runs of a comparison share, since they play on one timeline. */
    public static final Set<String> SHARED_BY_COMPARED_RUNS = Set.of(TASK, STEP);

    public Scene {
        if (!staging.comparison().isEmpty() && !puzzle.isSearched()) {
            throw new InputException(
                    "Only searches can be compared, and a " + puzzle.kind().id() + " problem is not searched.");
        }
    }

    /** With every default. */
    public static Scene of(Puzzle puzzle) {
        return new Scene(
                "",
                "",
                puzzle,
                Task.SEARCH,
                Settings.defaultsFor(puzzle),
                Display.defaultFor(puzzle),
                0,
                Staging.NONE,
                Script.NONE);
    }

    /** Settings are kept while the kind of puzzle stays the same, and go back to their defaults otherwise. */
    public Scene withPuzzle(Puzzle changed) {
        return changed.kind().equals(puzzle.kind())
                ? withQuestion(
                        changed, tasksOf(changed).contains(task) ? task : Task.SEARCH, settings.fittedTo(changed))
                : of(changed).withText(title, notes).withScript(script.withOutput(""));
    }

    public Scene withText(String newTitle, String newNotes) {
        return new Scene(newTitle, newNotes, puzzle, task, settings, display, step, staging, script);
    }

    public Scene withSettings(Settings changed) {
        return withQuestion(puzzle, task, changed);
    }

    public Scene withDisplay(Display changed) {
        return new Scene(title, notes, puzzle, task, settings, changed, step, staging, script);
    }

    public Scene withStep(int newStep) {
        return new Scene(title, notes, puzzle, task, settings, display, newStep, staging, script);
    }

    public Scene withStaging(Staging changed) {
        return new Scene(title, notes, puzzle, task, settings, display, step, changed, script);
    }

    public Scene withScript(Script changed) {
        return new Scene(title, notes, puzzle, task, settings, display, step, staging, changed);
    }

    /** The kind of run that the timeline plays. */
    public RunKind runKind() {
        return task == Task.SEARCH ? settings.algorithm().kind() : task.kind();
    }

    public boolean has(RunTrait trait) {
        return runKind().has(trait);
    }

    /** One scene for each run of the comparison, with the run's name as its title; none where this scene is one run. */
    public List<Scene> comparedRuns() {
        if (staging.comparison().isEmpty()) {
            return List.of();
        }
        Scene shared = sharedByRuns();
        List<Scene> runs = staging.comparison().stream()
                .map(changes -> changes.applyTo(shared))
                .toList();
        return runs.stream()
                .map(run -> run.withText(run.nameAmong(runs), notes))
                .toList();
    }

    /** Whether the notes fit under the title: about two lines across a projector's screen. */
    public boolean hasShortNotes() {
        return notes.length() <= LONGEST_SHORT_NOTE && notes.lines().count() <= 2;
    }

    /** What each compared run begins as, before its own settings. */
    public Scene sharedByRuns() {
        return new Scene(
                title,
                notes,
                puzzle,
                Task.SEARCH,
                settings,
                display,
                step,
                staging.withoutNodes().withComparison(List.of()),
                script);
    }

    /** Showing these runs side by side. Each is this scene with some settings changed. None ends the comparison. */
    public Scene comparing(List<Scene> runs) {
        return withStaging(staging.withComparison(
                runs.stream().map(run -> RunChanges.between(this, run)).toList()));
    }

    /**
     * As in "A*, Berkeley CS188, h = zero": the algorithm, the course, and the settings that depart from what those two
     * imply. A rule of the puzzle is named only where the runs differ in it.
     */
    private String nameAmong(List<Scene> runs) {
        Course course = settings.course();
        List<Option> usual = Settings.defaultsFor(puzzle)
                .under(course, puzzle)
                .with(Setting.ALGORITHM, settings.algorithm().id(), puzzle)
                .options(puzzle);
        Stream<String> changed = Stream.concat(
                        settings.options(puzzle).stream().filter(option -> !usual.contains(option)),
                        puzzle.options().stream()
                                .filter(option -> !runs.stream()
                                        .allMatch(run -> run.puzzle.options().contains(option))))
                .filter(Option::applies)
                .map(option ->
                        (option.key().equals(Setting.HEURISTIC.id()) ? "h =" : option.key()) + " " + option.value());
        Stream<String> names = course == Course.NONE
                ? Stream.of(settings.algorithm().label())
                : Stream.of(settings.algorithm().label(), course.label());
        return Stream.concat(names, changed).collect(Collectors.joining(", "));
    }

    /**
     * This scene with another puzzle, task or settings. A selection or fold that would now point at something else is
     * dropped.
     */
    private Scene withQuestion(Puzzle newPuzzle, Task newTask, Settings newSettings) {
        // A program's output is no answer to another problem.
        Script still = script.output().isEmpty() || puzzle.asksTheSameAs(newPuzzle) ? script : script.withOutput("");
        Scene asked = new Scene(title, notes, newPuzzle, newTask, newSettings, display, step, staging, still);
        Staging kept = staging.namesNodes() && !asksTheSameAs(asked) ? staging.withoutNodes() : staging;
        boolean samePlaces = newPuzzle.places().placeCount() == puzzle.places().placeCount();
        return asked.withStaging(samePlaces ? kept : kept.withSelection(Trace.NONE, kept.selectedNode()));
    }

    /** Whether the other scene has the same answer, however it is drawn. */
    public boolean asksTheSameAs(Scene other) {
        return task == other.task && settings.equals(other.settings) && puzzle.asksTheSameAs(other.puzzle);
    }

    /** Every setting. Those that the window sets by other means than a field are idle. */
    public List<Option> options() {
        Option.Prominence idle = Option.Prominence.IDLE;
        List<Option> options = new ArrayList<>();
        options.add(Option.choice(TASK, "Show", task, tasks(), Option.Prominence.MAIN.when(tasks().size() > 1)));
        for (Option option : settings.options(puzzle)) {
            boolean applies = task == Task.SEARCH || option.key().equals(Setting.TIME.id());
            options.add(option.shownWhen(applies));
        }
        options.addAll(puzzle.options());
        options.add(Option.typed(LAYERS, "Layers", display.layersText(), idle));
        options.add(Option.choice(HEAT, "Heatmap", display.heat(), List.of(Heat.values()), idle));
        options.add(Option.choice(VIEW, "View", display.view(), List.of(View.values()), idle));
        options.add(Option.typed(STEP, "Step", step == END ? "end" : Integer.toString(step), idle));
        return options;
    }

    /** The settings that turn the other scene's into this one's, in order. What a course implies is left to it. */
    public List<Option> optionsUnlike(Scene other) {
        boolean sameCourse = settings.course() == other.settings.course();
        Scene base = sameCourse ? other : other.under(settings.course());
        Map<String, String> baseValues = base.options().stream().collect(Collectors.toMap(Option::key, Option::value));
        return options().stream()
                .filter(option -> option.key().equals(Setting.COURSE.id())
                        ? !sameCourse
                        : differs(option, base.settings, baseValues))
                .toList();
    }

    private boolean differs(Option option, Settings base, Map<String, String> baseValues) {
        boolean left = settings.leavesToCourse(option.key());
        return left != base.leavesToCourse(option.key())
                || (!left && !option.value().equals(baseValues.get(option.key())));
    }

    /** With all of the course's conventions, in place of any that were set singly. */
    public Scene under(Course course) {
        return withPuzzle(course.ordered(puzzle, settings.course())).withSettings(settings.under(course, puzzle));
    }

    /** Whether a rule that has any effect is not as the course has it. */
    public boolean departsFromCourse() {
        List<Option> usual = under(settings.course()).options();
        return options().stream().anyMatch(option -> option.applies() && !usual.contains(option));
    }

    /** This scene with one of its {@link #options} read from text, or an {@link InputException}. */
    public Scene with(String key, String text) {
        return switch (key) {
            case TASK -> withQuestion(puzzle, Named.parse("task", tasks(), text), settings);
            case LAYERS -> withDisplay(display.withLayers(text));
            case HEAT -> withDisplay(display.with(Named.parse("heatmap", Heat.values(), text)));
            case VIEW -> withDisplay(display.with(Named.parse("view", View.values(), text)));
            case STEP ->
                withStep(
                        text.strip().equalsIgnoreCase("end")
                                ? END
                                : Numbers.whole("The step", text, 0, Integer.MAX_VALUE));
            default -> withRule(key, text);
        };
    }

    public Scene with(Setting setting, Named value) {
        return with(setting.id(), value.id());
    }

    /** This scene showing its search, where it may have shown the filling of a value table. */
    public Scene asSearch() {
        return withQuestion(puzzle, Task.SEARCH, settings);
    }

    /** The states and moves alone, for following a route that someone else has found. */
    public Problem problem() {
        return puzzle.space(Heuristic.ZERO_CHOICE.id(), settings.newBudget()).problem();
    }

    private Scene withRule(String key, String text) {
        Optional<Setting> setting = Named.find(List.of(Setting.values()), key);
        if (setting.isPresent()) {
            Settings changed = settings.with(setting.get(), text, puzzle);
            return setting.get() == Setting.COURSE ? under(changed.course()) : withSettings(changed);
        }
        if (puzzle.options().stream().noneMatch(option -> option.key().equals(key))) {
            throw new InputException("The setting " + Words.quote(key) + " does not apply to a "
                    + puzzle.kind().id() + " problem.");
        }
        return withPuzzle(puzzle.with(key, text));
    }

    /**
     * The order in which to apply several settings, by key. A course sets every convention, so it goes before those that
     * override it. The puzzle's rules come next, since they decide which algorithms and heuristics there are.
     */
    public Comparator<String> settingOrder() {
        Set<String> rules = puzzle.options().stream().map(Option::key).collect(Collectors.toSet());
        return Comparator.comparingInt(key -> key.equals(Setting.COURSE.id()) ? 0 : rules.contains(key) ? 1 : 2);
    }

    private List<Task> tasks() {
        return tasksOf(puzzle);
    }

    private static List<Task> tasksOf(Puzzle puzzle) {
        return puzzle instanceof RoutePuzzle ? List.of(Task.values()) : List.of(Task.SEARCH);
    }
}
