package searchlight.view.picture.tokens;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.controller.tokens.FrameJourneys;
import searchlight.model.grid.Direction;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.search.Successors;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.PairPolicy;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.grid.GridBoard;
import searchlight.view.picture.grid.GridLayout;

/** The sensorless maze: the tokens of the state being expanded, then the tokens walking the plan together. */
public final class TokensPicture extends GridBoard {
    private static final double SMALLEST_CELL_WITH_CHOICES = 12;

    private final FrameJourneys journeys = new FrameJourneys();
    private final VisitCounts footfall = new VisitCounts();
    private @Nullable Puzzle policyFor;
    private @Nullable PairPolicy policy;

    @Override
    public List<Layer> layers(Scene scene) {
        return ((SensorlessPuzzle) scene.puzzle()).isCloud()
                ? List.of(Layer.HEATMAP, Layer.NUMBERS, Layer.ARROWS, Layer.EXPLORED)
                : List.of(Layer.HEATMAP, Layer.NUMBERS, Layer.ARROWS, Layer.EXPLORED, Layer.FRONTIER, Layer.PATH);
    }

    @Override
    public List<Heat> heats(Scene scene) {
        return List.of(Heat.VALUE);
    }

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        IntUnaryOperator ground = groundColours(palette, frame);
        JourneyPoint glide = glide(layout, frame);
        IntIntHashMap tinted = TokenCloud.isTinted(glide) ? glide.journey().crowd(glide.made()) : new IntIntHashMap();
        // Walls fill most of a maze, and would swallow the heatmap's dark end.
        boolean deepened = frame.shows(Layer.HEATMAP) && !palette.isDark();
        int wall = Colours.mix(palette.colour(Role.WALL), Colours.BLACK, deepened ? 0.7 : 0);
        int token = palette.colour(Role.TOKEN_A);
        return cell -> !layout.grid().isOpen(cell) ? wall : tinted.containsKey(cell) ? token : ground.applyAsInt(cell);
    }

    private IntUnaryOperator groundColours(Palette palette, Frame frame) {
        HeldTokenHeatmap held = held(frame);
        Moment moment = frame.moment();
        int open = palette.colour(Role.OPEN);
        if (held != null && frame.shows(Layer.HEATMAP)) {
            return cell -> held.colour(palette, cell);
        }
        if (moment == null || !frame.shows(Layer.EXPLORED) || frame.isWalking()) {
            return cell -> open;
        }
        footfall.seek(moment, frame.puzzle().places().placeCount());
        IntToDoubleFunction shares = footfall.shares();
        int explored = palette.colour(Role.EXPLORED);
        int busiest = Colours.mix(explored, palette.colour(Role.TOKEN_A), 0.2);
        return cell -> Colours.mix(open, busiest, shares.applyAsDouble(cell));
    }

    @Override
    protected void drawMarks(Pen pen, GridLayout layout, Frame frame) {
        JourneyPoint glide = glide(layout, frame);
        LetteredTokens tokens = new LetteredTokens(pen, glide);
        HeldTokenHeatmap held = held(frame);
        if (frame.shows(Layer.PATH) && frame.plan() != null) {
            tokens.drawTrails();
        } else if (frame.shows(Layer.PATH)) {
            tokens.drawThreads();
        }
        if (held != null) {
            held.drawMarks(pen, layout, frame, groundColours(pen.palette(), frame));
            held.drawPin(pen, layout);
        }
        tokens.drawStarts(frame.plan() != null);
        glide.journey()
                .meeting()
                .ifPresent(made -> LetteredTokens.drawMeeting(
                        pen,
                        layout.centre(glide.journey().cell(0, made)),
                        layout.markerRadius() * (layout.size() > 50 ? 1.4 : 1.85),
                        Integer.toString(made)));
        Moment moment = frame.moment();
        if (frame.plan() != null) {
            tokens.drawBumps();
        } else if (held == null
                && moment != null
                && isExpanding(moment)
                && frame.shows(Layer.FRONTIER)
                && layout.size() >= SMALLEST_CELL_WITH_CHOICES) {
            tokens.drawChoices(move -> moment.hasTried(move.ordinal()), move -> makesNode(moment, move));
        }
        frame.puzzle()
                .places()
                .goals()
                .forEach(
                        goal -> pen.goal(layout.centre(goal), layout.markerRadius() * (layout.size() > 50 ? 1 : 1.25)));
        tokens.drawTokens();
        if (glide.journey().puzzle().isCloud() && !TokenCloud.isTinted(glide)) {
            TokenCloud.draw(pen, glide);
        }
        badgeCoveredGoals(pen, glide);
    }

    /** A goal under a token shows at the cell's corner, so that it is never lost from sight. */
    private static void badgeCoveredGoals(Pen pen, JourneyPoint glide) {
        GridLayout layout = glide.layout();
        IntIntHashMap crowd = glide.journey().crowd(glide.made());
        double radius = layout.markerRadius() * (layout.size() > 50 ? 0.45 : 0.75);
        for (int goal : glide.journey().puzzle().goals()) {
            if (crowd.containsKey(goal)) {
                pen.goal(layout.centre(goal).plus(layout.markerRadius() * 1.25, -layout.markerRadius() * 1.25), radius);
            }
        }
    }

    private static boolean isExpanding(Moment moment) {
        return moment.step() > 0 && !moment.trace().takesGoal(moment.step());
    }

    private static boolean makesNode(Moment moment, Direction move) {
        Successors moves = moment.phase().successors(moment.cursor().current());
        return IntStream.range(0, moves.size())
                .filter(index -> moves.action(index) == move.ordinal())
                .anyMatch(
                        index -> moment.added().anyMatch(node -> moment.trace().state(node) == moves.state(index)));
    }

    private JourneyPoint glide(GridLayout layout, Frame frame) {
        return new JourneyPoint(layout, journeys.of(frame), journeys.position(frame));
    }

    /** The selected cell is held, or else the first token. A search has usually left the table of pairs at hand. */
    private @Nullable HeldTokenHeatmap held(Frame frame) {
        if (frame.solution().run() == null || !(frame.shows(Layer.HEATMAP) || frame.shows(Layer.ARROWS))) {
            return null;
        }
        Journey journey = journeys.of(frame);
        if (!journey.puzzle().equals(policyFor)) {
            policyFor = journey.puzzle();
            policy = PairPolicy.of(
                            journey.puzzle(),
                            Budget.ofSeconds(frame.scene().settings().seconds()))
                    .orElse(null);
        }
        int made = (int) Math.round(journeys.position(frame));
        int first = journey.lettered() > 0 ? journey.cell(0, made) : journey.cells((int) journeys.position(frame))[0];
        return policy == null
                ? null
                : new HeldTokenHeatmap(policy, selectedCell(frame).orElse(first));
    }

    private static OptionalInt selectedCell(Frame frame) {
        return Arrays.stream(frame.places(Focus.onPlace(frame.selected().place())))
                .filter(frame.puzzle().places()::isOpen)
                .findFirst();
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        SensorlessPuzzle puzzle = (SensorlessPuzzle) frame.puzzle();
        List<LegendKey> keys = new ArrayList<>();
        HeldTokenHeatmap held = held(frame);
        if (held != null && frame.shows(Layer.HEATMAP)) {
            keys.add(LegendKey.scale(
                    "Moves left if the other token were here",
                    "0",
                    Cost.text(held.policy().largest())));
        } else if (frame.shows(Layer.EXPLORED) && frame.moment() != null) {
            keys.add(LegendKey.swatch("Searched", Role.EXPLORED));
        }
        if (held != null) {
            keys.add(LegendKey.of("Held token", (pen, box) -> HeldTokenHeatmap.drawPin(pen, box.inset(2))));
        } else if (frame.shows(Layer.HEATMAP) && frame.solution().run() != null) {
            keys.add(LegendKey.swatch("Too large a map for a heatmap of pairs", Role.UNREACHABLE));
        }
        if (puzzle.isCloud()) {
            keys.add(disc("Could be here", Role.TOKEN_A));
            keys.add(disc("Starts that have merged", Role.TOKENS_MET));
            return keys;
        }
        if (frame.shows(Layer.FRONTIER) && held == null && frame.moment() != null) {
            keys.add(choice("New state", true));
            keys.add(choice("Not new", false));
        }
        keys.add(LegendKey.of(
                "Blocked",
                (pen, box) -> pen.surface()
                        .rectangle(
                                box.inset(0, box.width() * 0.38, 0, box.width() * 0.38),
                                2,
                                Style.fill(pen.colour(Role.TOKEN_A)))));
        keys.add(LegendKey.of(
                "Meeting cell", (pen, box) -> LetteredTokens.drawMeeting(pen, box.centre(), box.height() / 2, "")));
        return keys;
    }

    private static LegendKey disc(String label, Role role) {
        return LegendKey.of(label, (pen, box) -> pen.disc(box.centre(), box.height() / 2, pen.colour(role), ""));
    }

    private static LegendKey choice(String label, boolean isNew) {
        return LegendKey.of(
                label,
                (pen, box) -> LetteredTokens.drawChoice(
                        pen, box.centre(), Direction.RIGHT, box.height() * 0.7, pen.colour(Role.TOKEN_A), isNew));
    }
}
