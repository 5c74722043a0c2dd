package searchlight.controller.step;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.inspect.SelectionDetails;
import searchlight.controller.inspect.StateHistory;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Phase;

class FineStepTest {
    private static List<String> litLines(Frame frame) {
        Moment moment = requireNonNull(frame.moment());
        Pseudocode code = new Pseudocode(moment.phase());
        Set<Pseudocode.Act> lit = code.lit(moment.cursor(), moment.part());
        return code.lines().stream()
                .filter(line -> lit.contains(line.act()))
                .map(Pseudocode.Line::text)
                .toList();
    }

    private static String listing(String... settings) {
        Phase phase = Solution.of(Scenes.grid("S..G", settings)).phases().get(0);
        return new Pseudocode(phase).lines().stream().map(Pseudocode.Line::text).collect(joining("\n"));
    }

    /** Everything that the sentence, the code, the table and the footer show. */
    private static List<Object> panels(Frame frame) {
        Moment moment = requireNonNull(frame.moment());
        FrontierTable table = new FrontierTable(moment, new Prompt("", false));
        return List.of(
                Narrator.sentence(frame),
                litLines(frame),
                IntStream.range(0, table.size()).mapToObj(table::row).toList(),
                SelectionDetails.of(frame, moment, new StateHistory(moment.phase(), frame.selected())),
                frame.hovered());
    }

    @Example
    void theSentenceTheCodeAndTheFrontierMoveTogether() {
        Workbench workbench = Scenes.workbench(Scenes.grid(".S.G"));
        workbench.playback().setFine(true);
        List<String> sentences = new ArrayList<>();
        List<String> code = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        for (int press = 0; press < 5; press++) {
            workbench.playback().step(1);
            Frame frame = workbench.frame();
            sentences.add(Narrator.sentence(frame));
            code.add(String.join("\n", litLines(frame)));
            sizes.add(requireNonNull(frame.moment()).frontier().size());
        }
        assertThat(sizes).containsExactly(0, 0, 1, 2, 2);
        assertThat(sentences.get(1)).startsWith("(0,1) is not a goal");
        assertThat(code.get(1)).isEqualTo("if n is a goal: return its path");
        assertThat(sentences.get(2))
                .isEqualTo("Successor 1 of (0,1): left, to (0,0), with g = 0 + 1 = 1."
                        + " It is new, so it joins the frontier with f = 1 + 3 = 4.");
        assertThat(code.get(2)).contains("put s on the frontier").doesNotContain("take n");
        assertThat(sentences.get(4)).startsWith("Took (0,1)").contains("Added (0,0)");
    }

    @Example
    void playingGoesThroughEveryFineStepToTheEnd() {
        Workbench workbench = Scenes.workbench(Scenes.grid("SG"));
        Playback playback = workbench.playback();
        playback.setFine(true);
        playback.play();
        Set<List<Integer>> seen = new HashSet<>();
        for (int tick = 0; tick < 200 && playback.isPlaying(); tick++) {
            playback.advance(0.1);
            seen.add(List.of(playback.position(), playback.partsLeft()));
        }
        assertThat(playback.isPlaying()).isFalse();
        assertThat(seen).hasSize(4 + 3 + 1);
    }

    @Example
    void theCodeFollowsTheSettings() {
        assertThat(listing()).contains("lowest f = g + h", "lowest h, then oldest", "if n is a goal", "reopen it");
        assertThat(listing("goal-test=on-generation"))
                .contains("if s is a goal")
                .doesNotContain("if n is a goal");
        assertThat(listing("reopen=no")).contains("skip s if it is closed").doesNotContain("reopen");
        assertThat(listing("algorithm=weighted-astar", "weight=1.5", "ties=newest"))
                .contains("g + 1.5×h", "ties: newest");
        assertThat(listing("algorithm=bfs"))
                .contains("oldest node", "reached before")
                .doesNotContain("ties");
        assertThat(listing("algorithm=idastar")).contains("limit ← 3", "g + h(s) > limit");
        assertThat(listing("task=recursive")).contains("fill(s, w)").doesNotContain("frontier");
    }

    @Property(seed = "11", tries = 200)
    void steppingBackRestoresEveryPanel(@ForAll long seed, @ForAll boolean fine) {
        Workbench workbench = Scenes.workbench(Scenes.random(seed));
        Playback playback = workbench.playback();
        Assume.that(!workbench.solution().phases().isEmpty());
        workbench
                .selection()
                .select(Focus.onPlace(
                        Math.floorMod(seed, workbench.frame().puzzle().places().placeCount())));
        playback.setFine(fine);
        playback.seek(Math.max(0, playback.searchEnd() - 25));
        Deque<List<Object>> shown = new ArrayDeque<>();
        while (playback.position() < playback.searchEnd() || playback.partsLeft() > 0) {
            assertThat(litLines(workbench.frame())).isNotEmpty();
            shown.push(panels(workbench.frame()));
            playback.step(1);
        }
        while (!shown.isEmpty()) {
            playback.step(-1);
            assertThat(panels(workbench.frame())).isEqualTo(shown.pop());
        }
    }
}
