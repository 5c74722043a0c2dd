package searchlight.format.reader;

/**
 * One line of a Moving AI scenario file.
 *
 * @param start a cell of the map, as is {@code goal}
 * @param cost of the cheapest path, as the file gives it
 */
public record ScenarioQuery(int line, int start, int goal, double cost) {}
