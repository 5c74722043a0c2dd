package searchlight.model.scene;

/**
 * A comment in a saved file, with the line that it belongs to.
 *
 * @param key the key of that line, or {@link #HEAD} or {@link #FOOT}
 * @param index which of that key's lines it was, from 0
 * @param subject how that line began, for finding it again after edits; empty where only the index counts
 * @param text as written: a whole line, or with a leading space the end of one. Empty for a gap between two comments
 */
public record Comment(String key, int index, String subject, String text) {
    /** Above the whole scene or file. */
    public static final String HEAD = "<head>";

    /** Below the whole scene or file. */
    public static final String FOOT = "<foot>";

    public boolean endsALine() {
        return text.startsWith(" ");
    }
}
