package searchlight.view.picture.tokens;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Role;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.LegendKey;

/**
 * Which of the tokens' marks a frame has. The picture and its legend both ask, so they agree.
 *
 * @param position how far along the journey the tokens are, in moves
 * @param hasValues whether the cells hold a heatmap or a policy, and so have no room for choices
 */
record TokenFrame(Frame frame, Journey journey, double position, boolean hasValues) {
    /** Where a trail begins: a token's cell after this many moves. */
    record Origin(int token, int made) {}

    /** The whole plan is on show until its walk begins. */
    double trailEnd() {
        return frame.isWalking() ? position : journey.moves().size();
    }

    /** The meeting, once the trails reach it, and the starts. Each gives way to any marker in its cell. */
    List<Origin> origins() {
        Set<Integer> taken = tokensAndGoals();
        Stream<Origin> meeting = journey.meeting().stream()
                .filter(made -> made <= trailEnd() && frame.shows(Layer.PATH))
                .mapToObj(made -> new Origin(0, made));
        return Stream.concat(meeting, IntStream.range(0, journey.lettered()).mapToObj(token -> new Origin(token, 0)))
                .filter(origin -> taken.add(journey.cell(origin.token(), origin.made())))
                .toList();
    }

    /** The cells that hold a goal, a lettered token or an origin. */
    Set<Integer> markedCells() {
        Set<Integer> cells = tokensAndGoals();
        origins().forEach(origin -> cells.add(journey.cell(origin.token(), origin.made())));
        return cells;
    }

    private Set<Integer> tokensAndGoals() {
        Set<Integer> cells = new HashSet<>(journey.puzzle().goals());
        for (int token = 0; token < journey.lettered(); token++) {
            cells.add(journey.cell(token, (int) position));
        }
        return cells;
    }

    /** The moves tried from the state being expanded that move any token, and whether each makes a new node. */
    Map<Direction, Boolean> choices() {
        Map<Direction, Boolean> choices = new EnumMap<>(Direction.class);
        Moment moment = frame.moment();
        if (moment == null || hasValues || journey.lettered() == 0 || !isExpanding(moment)) {
            return choices;
        }
        Successors moves = moment.phase().successors(moment.cursor().current());
        for (int index = 0; index < moves.size(); index++) {
            int state = moves.state(index);
            if (moment.hasTried(moves.action(index))
                    && state != moment.trace().state(moment.cursor().current())) {
                boolean isNew = moment.added().anyMatch(node -> moment.trace().state(node) == state);
                choices.put(Direction.ofAction(moves.action(index)), isNew);
            }
        }
        return choices;
    }

    private boolean isExpanding(Moment moment) {
        return frame.plan() == null
                && frame.shows(Layer.FRONTIER)
                && moment.step() > 0
                && !moment.trace().takesGoal(moment.step());
    }

    /** {@code hasTape} says whether a viewport has room for the list of moves. */
    List<LegendKey> legend(Predicate<Viewport> hasTape) {
        if (journey.puzzle().isCloud()) {
            int[] counts = journey.crowd((int) position).values().toArray();
            return List.of(
                    discKey("Could be here", Role.TOKEN_A)
                            .when(IntStream.of(counts).anyMatch(count -> count == 1)),
                    discKey("Starts that have merged", Role.TOKENS_MET)
                            .when(IntStream.of(counts).anyMatch(count -> count > 1)));
        }
        int last = (int) Math.ceil(position) - 1;
        boolean blockedNow = frame.isWalking() && isAnyBlocked(last);
        boolean blockedEver = IntStream.range(0, journey.moves().size()).anyMatch(this::isAnyBlocked);
        return List.of(
                choiceKey("New state", true),
                choiceKey("Not new", false),
                LegendKey.of(
                                "The move",
                                (pen, box) -> LetteredTokens.drawMoveBadge(
                                        pen, box.centre(), box.height() / 2, journey.move(last)))
                        .when(frame.isWalking() && LetteredTokens.leaders(journey, (int) position).length > 1),
                LegendKey.of("Blocked", (pen, box) -> pen.cross(box.centre(), box.height() / 2))
                        .where(viewport -> blockedNow || (blockedEver && hasTape.test(viewport))),
                LegendKey.of(
                                "They meet",
                                (pen, box) -> LetteredTokens.drawOrigin(
                                        pen, box.centre(), box.height() * 0.42, Role.TOKENS_MET, ""))
                        .when(origins().stream().anyMatch(origin -> origin.made() > 0)));
    }

    private boolean isAnyBlocked(int made) {
        return IntStream.range(0, journey.lettered()).anyMatch(token -> journey.isBlocked(token, made));
    }

    private static LegendKey discKey(String label, Role role) {
        return LegendKey.of(label, (pen, box) -> pen.disc(box.centre(), box.height() / 2, pen.colour(role), ""));
    }

    private LegendKey choiceKey(String label, boolean isNew) {
        return LegendKey.of(
                        label,
                        (pen, box) -> LetteredTokens.drawChoice(
                                pen,
                                box.centre(),
                                Direction.RIGHT,
                                box.height() * 0.7,
                                pen.colour(Role.TOKEN_A),
                                isNew))
                .when(choices().containsValue(isNew));
    }
}
