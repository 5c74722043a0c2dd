package searchlight.controller.step;

/** A line of pseudocode, and whether the step on show runs it. */
public record CodeLine(int depth, String text, boolean lit) {}
