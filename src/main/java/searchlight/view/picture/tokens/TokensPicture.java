package searchlight.view.picture.tokens;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.tokens.FrameJourneys;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.PairPolicy;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.grid.GridBoard;
import searchlight.view.picture.grid.GridLayout;

/** The sensorless maze: the tokens of the state being expanded, then the tokens walking the plan together. */
public final class TokensPicture extends GridBoard {
    private static final double SMALLEST_CELL_WITH_CHOICES = 12;

    /** The list of moves is left out where it would shrink the maze to less than this share. */
    private static final double LEAST_MAZE_SHARE = 0.92;

    private static final double TAPE_GAP = 20;
    private static final double LEAST_TAPE_HEIGHT = 240;

    private static final int DARK_THEME_VISITED = 0x2878F0;

    private final FrameJourneys journeys = new FrameJourneys();
    private final VisitCounts visits = new VisitCounts();
    private @Nullable TokenTrails trails;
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
        int wall = palette.colour(Role.WALL);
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
        visits.seek(moment, frame.puzzle().places().placeCount());
        IntToDoubleFunction shares = visits.shares();
        boolean cloud = ((SensorlessPuzzle) frame.puzzle()).isCloud();
        return cell -> {
            double share = shares.applyAsDouble(cell);
            // A cloud covers every cell from the first step, so cells are shaded by how often they were visited.
            return share == 0 ? open : Colours.mix(open, visitedColour(palette, share), cloud ? share * 0.7 : 1);
        };
    }

    /**
     * Deeper where more states had a token. The dark theme's usual blue is as dark as its floor, and a corridor has no room for
     * the edge that marks it on a grid, so there it is brighter.
     */
    private static int visitedColour(Palette palette, double share) {
        int explored = palette.colour(Role.EXPLORED);
        return palette == Palette.DARK
                ? Colours.mix(explored, DARK_THEME_VISITED, 0.5 + 0.5 * share)
                : Colours.mix(explored, palette.colour(Role.TOKEN_A), 0.25 * share);
    }

    @Override
    public double aspect(Frame frame) {
        return super.aspect(frame) + (hasTape(frame) ? 0.2 : 0);
    }

    @Override
    protected Viewport board(Viewport viewport, Frame frame) {
        if (!hasTape(frame)
                || viewport.area().height() < LEAST_TAPE_HEIGHT * viewport.textScale()
                || viewport.textScale() < 1) {
            return viewport;
        }
        Box area = viewport.area();
        double needed = Math.min(area.width(), area.height() * super.aspect(frame));
        double column = tapeWidth(viewport, frame) + MoveTape.GAP;
        // The room must not depend on the plan, or the maze would move under the pointer as it is edited.
        int columns = area.width() - 2 * column - TAPE_GAP >= needed ? 2 : 1;
        Box rest = area.inset(0, columns * column + TAPE_GAP, 0, 0);
        return rest.width() >= needed * LEAST_MAZE_SHARE ? viewport.within(rest) : viewport;
    }

    @Override
    protected void drawBeside(Pen pen, Viewport whole, GridLayout layout, Frame frame) {
        Journey journey = journeys.of(frame);
        if (journey.moves().size() > 0) {
            double left =
                    Math.min(layout.field().right(), layout.x(layout.grid().columns())) + TAPE_GAP;
            Box box = whole.area().inset(6, 0, 4, left - whole.area().x());
            new MoveTape(pen, box, whole.textScale(), journey, (int) Math.ceil(journeys.position(frame))).draw();
        }
    }

    private static boolean hasTape(Frame frame) {
        return frame.shows(Layer.PATH) && !((SensorlessPuzzle) frame.puzzle()).isCloud();
    }

    private static double tapeWidth(Viewport viewport, Frame frame) {
        return MoveTape.width(frame.puzzle().places().starts().size(), viewport.textScale());
    }

    @Override
    protected void drawMarks(Pen pen, GridLayout layout, Frame frame) {
        JourneyPoint glide = glide(layout, frame);
        Journey journey = glide.journey();
        LetteredTokens tokens = new LetteredTokens(pen, glide);
        HeldTokenHeatmap held = held(frame);
        TokenFrame shown = tokensOf(frame, held);
        IntPredicate isTaken = shown.markedCells()::contains;
        if (frame.shows(Layer.PATH)) {
            trails = trails != null && trails.journey() == journey ? trails : new TokenTrails(journey);
            trails.draw(
                    pen.overHeatmap(held != null && frame.shows(Layer.HEATMAP)),
                    new JourneyPoint(layout, journey, shown.trailEnd()),
                    frame.plan() == null || held != null);
        }
        if (held != null) {
            held.drawMarks(pen, layout, frame, groundColours(pen.palette(), frame), isTaken);
            held.drawPin(pen, layout);
        }
        shown.origins().forEach(origin -> tokens.drawOrigin(origin.token(), origin.made()));
        IntPredicate isCovered =
                cell -> !glide.isBetweenMoves() && journey.crowd(glide.made()).containsKey(cell);
        Map<Boolean, List<Integer>> goals =
                journey.puzzle().goals().stream().collect(Collectors.partitioningBy(isCovered::test));
        goals.getOrDefault(false, List.of())
                .forEach(goal -> pen.goal(layout.centre(goal), LetteredTokens.radius(layout)));
        tokens.drawTokens();
        if (journey.puzzle().isCloud() && !TokenCloud.isTinted(glide)) {
            TokenCloud.draw(pen, glide);
        }
        List<Spot> badges = new ArrayList<>();
        goals.getOrDefault(true, List.of())
                .forEach(goal ->
                        badges.add(badgeGoal(pen, layout, goal, journey.puzzle().isCloud())));

        if (frame.isWalking() && journey.lettered() > 0) {
            tokens.drawMove(isTaken, badges);
        } else if (layout.size() >= SMALLEST_CELL_WITH_CHOICES) {
            tokens.drawChoices(shown.choices(), isTaken);
        }
    }

    private TokenFrame tokensOf(Frame frame, @Nullable HeldTokenHeatmap held) {
        return new TokenFrame(frame, journeys.of(frame), journeys.position(frame), held != null);
    }

    /** A goal under a token shows at the cell's corner, so that it is never lost from sight. */
    private static Spot badgeGoal(Pen pen, GridLayout layout, int goal, boolean crowded) {
        double token = LetteredTokens.radius(layout);
        // In a cloud any neighbouring cell may hold a drop, so the badge must fit the gap between them.
        double gap = Math.max(5, (layout.size() * Math.sqrt(0.5) - token) * 0.85);
        double radius = Math.min(Math.min(token * 0.7, 14), crowded ? gap : token);
        double reach = token * 0.72 + radius * 0.85;
        if (crowded) {
            // So small a badge is hard to see among the drops, so the goal's cell is outlined too.
            double width = Math.max(1.5, layout.size() / 12);
            pen.surface()
                    .rectangle(layout.box(goal).inset(width / 2), width * 2, Style.line(pen.colour(Role.GOAL), width));
        }
        Grid grid = layout.grid();
        Spot spot = layout.centre(goal)
                .plus(grid.column(goal) + 1 < grid.columns() ? reach : -reach, grid.row(goal) > 0 ? -reach : reach);
        pen.goal(spot, radius);
        return spot;
    }

    private JourneyPoint glide(GridLayout layout, Frame frame) {
        return new JourneyPoint(layout, journeys.of(frame), journeys.position(frame));
    }

    /**
     * The heatmap with one token fixed: on the selected cell, or else where the first token stands. It needs the table
     * of pairs, which the search has usually made already.
     */
    private @Nullable HeldTokenHeatmap held(Frame frame) {
        if (frame.solution().run() == null || !(frame.shows(Layer.HEATMAP) || frame.shows(Layer.ARROWS))) {
            return null;
        }
        Journey journey = journeys.of(frame);
        if (!journey.puzzle().equals(policyFor)) {
            policyFor = journey.puzzle();
            policy = PairPolicy.of(journey.puzzle(), frame.scene().settings().newBudget())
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
        Moment moment = frame.moment();
        List<LegendKey> keys = new ArrayList<>();
        HeldTokenHeatmap held = held(frame);
        if (held != null && frame.shows(Layer.HEATMAP)) {
            keys.add(LegendKey.scale(
                    "Moves left if the other token were here",
                    "0",
                    Cost.text(held.policy().largest())));
        } else if (frame.shows(Layer.EXPLORED) && moment != null) {
            keys.add(LegendKey.of(
                            "Explored",
                            (pen, box) ->
                                    pen.surface().rectangle(box, 2, Style.fill(visitedColour(pen.palette(), 0.3))))
                    .when(moment.step() > 0 && !frame.isWalking()));
        }
        if (held != null) {
            keys.add(LegendKey.of("Held token", (pen, box) -> HeldTokenHeatmap.drawPin(pen, box.inset(2))));
        } else if (frame.shows(Layer.HEATMAP) && frame.solution().run() != null) {
            keys.add(LegendKey.swatch("Too large a map for a heatmap of pairs", Role.UNREACHABLE));
        }
        keys.addAll(
                tokensOf(frame, held).legend(viewport -> !board(viewport, frame).equals(viewport)));
        return keys;
    }
}
