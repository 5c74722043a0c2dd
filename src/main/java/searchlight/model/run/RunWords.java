package searchlight.model.run;

/**
 * The words in which a kind of run is explained.
 *
 * @param activity the whole run, as in "watch the search"
 * @param cost what a node's g is called: "g" or "value"
 * @param took how a step's sentence begins: "Took" or "Settled"
 * @param expanded what happens to the node taken: "expanded" or "settled"
 * @param closed what that node is afterwards: "closed" or "settled"
 * @param successor what a node's child is called: "Successor" or "Neighbour"
 * @param opening the sentence at step 0; empty where it depends on the settings
 * @param reason why a node is taken; empty where the frontier's order decides
 */
public record RunWords(
        String activity,
        String cost,
        String took,
        String expanded,
        String closed,
        String successor,
        String opening,
        String reason) {
    static final RunWords SEARCH = new RunWords("the search", "g", "Took", "expanded", "closed", "Successor", "", "");
    static final RunWords REPLAY = new RunWords(
            "the search",
            "g",
            "Took",
            "expanded",
            "closed",
            "Successor",
            "This search is too wide to record, so only its best plan is shown.",
            "the next state of the best plan found");
    static final RunWords FILL = new RunWords(
            "the table fill",
            "value",
            "Settled",
            "settled",
            "settled",
            "Neighbour",
            "The table is filled outward from the goal, whose value is 0.",
            "");
    static final RunWords SWEEPS =
            new RunWords("the sweeps", "value", "Updated", "updated", "updated", "Outcome", "", "");

    /** What goes before a node's cost: "g = " or "value ". */
    public String costIs() {
        return cost + (cost.length() == 1 ? " = " : " ");
    }
}
