package searchlight.model.grid;

import java.util.Random;
import searchlight.model.option.Named;

/** Makes maps. The same size and seed give the same map on every machine, since {@link Random}'s numbers are specified. */
public enum GridGenerator implements Named {
    PERFECT_MAZE("maze", "Perfect maze"),
    LOOPED_MAZE("loops", "Maze with loops"),
    OBSTACLES("obstacles", "Random obstacles"),
    ROOMS("rooms", "Rooms");

    private static final double LOOP_SHARE = 0.15;
    private static final double OBSTACLE_SHARE = 0.25;
    private static final int ROOM_PITCH = 6;

    private final String id;
    private final String label;

    GridGenerator(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    /** The top left and bottom right corners are always joined. */
    public Grid generate(int rows, int columns, long seed) {
        Grid.checkSize(rows, columns);
        Random random = new Random(seed);
        byte[] cells = switch (this) {
            case PERFECT_MAZE -> new MazeChambers(rows, columns, 2, random).join(0);
            case LOOPED_MAZE -> new MazeChambers(rows, columns, 2, random).join(LOOP_SHARE);
            case ROOMS -> new MazeChambers(rows, columns, ROOM_PITCH, random).join(0.5);
            case OBSTACLES -> obstacles(rows, columns, random);
        };
        return new Grid(rows, columns, cells);
    }

    private static byte[] obstacles(int rows, int columns, Random random) {
        byte[] cells = new byte[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = random.nextDouble() < OBSTACLE_SHARE ? Grid.WALL : Grid.OPEN;
        }
        int down = rows - 1;
        int across = columns - 1;
        for (int cell = 0; cell < cells.length - 1; ) {
            cells[cell] = Grid.OPEN;
            if (random.nextInt(down + across) < down) {
                down--;
                cell += columns;
            } else {
                across--;
                cell++;
            }
        }
        cells[cells.length - 1] = Grid.OPEN;
        return cells;
    }
}
