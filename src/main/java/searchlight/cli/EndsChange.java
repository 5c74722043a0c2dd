package searchlight.cli;

import java.util.List;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.grid.TripRules;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** The --start and --goal options. On a map, the number of starts decides between one traveller and tokens. */
record EndsChange(List<String> starts, List<String> goals, Terminal terminal) {
    private static final String ANYWHERE = "anywhere";

    Scene applyTo(Scene scene, boolean oneTraveller) {
        Scene changed = scene.puzzle() instanceof OnGrid map ? ofRightKind(scene, map, oneTraveller) : scene;
        if (goals.size() == 1 && changed.puzzle() instanceof TripPuzzle) {
            // With one goal, visiting every goal is the plain search, which has more heuristics.
            changed = changed.with(TripRules.GOALS, TripRules.ANY.id());
        }
        return changed.puzzle() instanceof MapPuzzle placed
                ? changed.withPuzzle(withEnds(placed))
                : withOptions(changed);
    }

    /** Where there is no map, the ends are settings of the puzzle. */
    private Scene withOptions(Scene scene) {
        Scene started = starts.isEmpty() ? scene : scene.with("start", String.join(" ", starts));
        return goals.isEmpty() ? started : started.with("goal", String.join(" ", goals));
    }

    private MapPuzzle withEnds(MapPuzzle map) {
        MapPuzzle puzzle = map;
        if (isAnywhere(starts) && puzzle instanceof SensorlessPuzzle tokens) {
            puzzle = tokens.fromAnywhere();
        } else if (!starts.isEmpty()) {
            puzzle = puzzle.withStarts(places(puzzle.mostStarts() == 1 ? "start" : "token", starts, puzzle));
        }
        if (isAnywhere(goals) && puzzle instanceof SensorlessPuzzle) {
            puzzle = puzzle.withGoals(List.of());
        } else if (!goals.isEmpty()) {
            puzzle = puzzle.withGoals(places("goal", goals, puzzle));
        }
        return puzzle;
    }

    private static boolean isAnywhere(List<String> places) {
        return places.size() == 1 && places.get(0).strip().equalsIgnoreCase(ANYWHERE);
    }

    private static List<Integer> places(String role, List<String> names, MapPuzzle puzzle) {
        if (puzzle instanceof OnGrid && names.stream().anyMatch(ANYWHERE::equalsIgnoreCase)) {
            throw new InputException(
                    "\"anywhere\" stands alone, and is for tokens: solve with several --start options, or with --start anywhere.");
        }
        List<Integer> places = names.stream().map(puzzle::parsePlace).toList();
        for (int place : places) {
            if (puzzle instanceof OnGrid && !puzzle.isOpen(place)) {
                throw new InputException("The " + role + " " + puzzle.placeName(place)
                        + " is on a wall. Choose an open cell, or if the walls are misread, name them with --wall.");
            }
        }
        return places;
    }

    private Scene ofRightKind(Scene scene, OnGrid map, boolean oneTraveller) {
        boolean hadTokens = map instanceof SensorlessPuzzle;
        boolean tokens = !oneTraveller
                && (starts.size() > 1 || isAnywhere(starts) || (hadTokens && (starts.isEmpty() || isAnywhere(goals))));
        if (tokens == hadTokens) {
            return scene;
        }
        if (tokens && map instanceof TripPuzzle trip && trip.rules().turnCosts() != null) {
            throw new InputException("Turn costs are for one traveller. Tokens have no heading.");
        }
        if (tokens && map.grid().mostTerrain() > 1) {
            terminal.notice("Tokens take no account of terrain, so the costs in the map have no effect.");
        }
        Scene changed = scene.withPuzzle(
                tokens
                        ? new SensorlessPuzzle(map.grid(), MoveOrder.DEFAULT, List.of(), map.goals())
                        : new GridPuzzle(map.grid(), GridRules.DEFAULT, List.of(), map.goals()));
        for (Option option : settingsOfItsOwn(scene, map)) {
            try {
                changed = changed.with(option.key(), option.value());
            } catch (InputException foreign) {
                terminal.notice("The file's setting \"" + option.key() + ": " + option.value()
                        + "\" does not apply to a " + changed.puzzle().kind().id() + " problem, and is left out.");
            }
        }
        return changed;
    }

    private static List<Option> settingsOfItsOwn(Scene scene, OnGrid map) {
        return scene.optionsUnlike(Scene.of(
                map instanceof SensorlessPuzzle
                        ? new SensorlessPuzzle(map.grid(), MoveOrder.DEFAULT, List.of(), List.of())
                        : new GridPuzzle(map.grid(), GridRules.DEFAULT, List.of(), List.of())));
    }
}
