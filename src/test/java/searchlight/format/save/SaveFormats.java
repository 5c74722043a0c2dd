package searchlight.format.save;

/** Finds a way to save. */
public final class SaveFormats {
    private SaveFormats() {}

    public static SaveFormat format(String extension) {
        return SaveFormat.all().stream()
                .filter(format -> format.extension().equals(extension))
                .findFirst()
                .orElseThrow();
    }
}
