package searchlight.controller.program;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import searchlight.controller.solve.Job;
import searchlight.format.text.FileFailure;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.trial.ProgramTask;
import searchlight.model.trial.Trials;

/** Runs a program on many problems, and shrinks the first that it gets wrong. This is the only code that runs one. */
public final class Tester {
    /** Small problems come up again and again, and a task may have fewer than were asked for. */
    private static final int DRAWS_FOR_A_PROBLEM = 20;

    /** A function is quick enough to be given this many more, where two mistakes explain it equally well so far. */
    private static final int PROBLEMS_TO_TELL_APART = 150;

    private final TestRequest request;
    private final Program program;
    private final Trials trials;
    private final Examiner examiner;
    private final Job job;
    private final SplittableRandom random;

    private Tester(TestRequest request, Program program, Job job) {
        this.request = request;
        this.program = program;
        this.job = job;
        random = new SplittableRandom(request.seed());
        boolean varies = program.takes("side") && request.task() == ProgramTask.KNIGHT
                || program.takes("cost") && request.task().hasGridRules() && request.variesCost();
        trials = request.task().trials(request.rules(), varies);
        examiner = new Examiner(program, request);
    }

    /**
     * @throws InputException if the program cannot be started
     * @throws CancellationException if the job is cancelled
     */
    public static TestReport test(TestRequest request, Job job) {
        try (Processes processes = new Processes(request.secondsForARun(), job::isCancelled)) {
            Path file = request.pythonFile();
            Program program = file == null
                    ? new CommandProgram(request.command(), processes)
                    : new PythonFunction(request, file, processes);
            return new Tester(request, program, job).test();
        } catch (IOException failure) {
            throw cannotRun(failure);
        }
    }

    static InputException cannotRun(IOException failure) {
        return new InputException("The program cannot be run: " + FileFailure.reason(failure) + ".", failure);
    }

    private TestReport test() {
        int count = request.problemCount();
        Iterator<Puzzle> problems = Stream.concat(
                        trials.probes().stream().map(Trials.Probe::puzzle),
                        Stream.generate(() -> trials.random(random)).limit((long) count * DRAWS_FOR_A_PROBLEM))
                .iterator();
        while (examiner.tried() < count && problems.hasNext()) {
            job.advance((double) examiner.tried() / count);
            Optional<Failure> failure = examiner.failureOn(problems.next());
            if (failure.isPresent()) {
                int tried = examiner.tried();
                return new TestReport(program.name(), trials, tried, shrunk(clearest(failure.get())));
            }
        }
        return new TestReport(program.name(), trials, examiner.tried(), null);
    }

    /**
     * The failure that best shows what is wrong. Several mistakes may give one wrong answer, and a program may crash on
     * the very problem that would have shown its mistake, so the other purpose-built problems are tried too. The
     * mistakes kept are those that explain the most failures, less any whose own problem was passed.
     */
    private Failure clearest(Failure first) {
        if (first.kind() == Failure.Kind.ENDLESS) {
            return first;
        }
        List<Failure> failures = new ArrayList<>(List.of(first));
        Set<Named> ruledOut = new HashSet<>();
        for (Trials.Probe probe : trials.probes()) {
            Optional<Failure> failure = examiner.failureOn(probe.puzzle());
            failure.ifPresentOrElse(failures::add, () -> ruledOut.addAll(probe.exposes()));
            if (failure.filter(other -> other.kind() == Failure.Kind.ENDLESS).isPresent()) {
                break;
            }
        }
        Set<Named> likeliest = likeliest(failures, ruledOut);
        if (likeliest.size() > 1 && request.pythonFile() != null) {
            Stream.generate(() -> trials.random(random))
                    .limit(PROBLEMS_TO_TELL_APART)
                    .map(examiner::failureOn)
                    .flatMap(Optional::stream)
                    .takeWhile(failure -> failure.kind() != Failure.Kind.ENDLESS)
                    .forEach(failures::add);
            likeliest.retainAll(likeliest(
                    failures.stream().map(failure -> failure.keeping(likeliest)).toList(), ruledOut));
        }
        return failures.stream()
                .map(failure -> failure.keeping(likeliest))
                .filter(failure -> !failure.mistakes().isEmpty())
                .findFirst()
                .orElse(first.keeping(Set.of()));
    }

    private static Set<Named> likeliest(List<Failure> failures, Set<Named> ruledOut) {
        Map<Named, Long> explained = failures.stream()
                .distinct()
                .flatMap(failure -> failure.mistakes().stream())
                .filter(mistake -> !ruledOut.contains(mistake))
                .collect(groupingBy(mistake -> mistake, Collectors.counting()));
        long most = explained.values().stream().max(Long::compare).orElse(0L);
        explained.values().removeIf(times -> times < most);
        return explained.keySet();
    }

    /** A smaller problem is taken if the program fails on it in the same way, and by the same mistake where one is named. */
    private Failure shrunk(Failure first) {
        Failure smallest = first;
        for (Optional<Failure> next = smaller(first); next.isPresent(); next = smaller(smallest)) {
            smallest = next.get();
        }
        return smallest;
    }

    private Optional<Failure> smaller(Failure failure) {
        return trials.smaller(failure.scene().puzzle())
                .map(examiner::failureOn)
                .flatMap(Optional::stream)
                .map(other -> other.keeping(failure.mistakes()))
                .filter(other -> other.kind() == failure.kind()
                        && other.mistakes().isEmpty() == failure.mistakes().isEmpty())
                .findFirst();
    }
}
