package searchlight.model.option;

/** The entry of a list that applies until another is chosen. Its label says what it stands for here. */
public record DefaultChoice(String id, String printedLabel) implements Named {
    @Override
    public String label() {
        return "Default: " + printedLabel;
    }
}
