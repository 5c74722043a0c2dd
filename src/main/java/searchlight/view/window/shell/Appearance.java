package searchlight.view.window.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import searchlight.controller.playback.Playback;
import searchlight.controller.storage.Preferences;
import searchlight.controller.support.Signal;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.view.draw.Palette;

/** The theme, the text size, motion and presenting. All but the last are remembered. */
public final class Appearance {
    public static final List<Palette> THEMES = List.of(Palette.LIGHT, Palette.DARK, Palette.HIGH_CONTRAST);

    private static final double PRESENTING_SCALE = 1.4;
    private static final double LEAST_SCALE = 0.8;
    private static final double MOST_SCALE = 1.6;

    private final Signal changed = new Signal();
    private final Preferences preferences;
    private final Playback playback;
    private Palette palette;
    private double textScale;
    private boolean reducedMotion;
    private boolean presenting;

    Appearance(Preferences preferences, Playback playback) {
        this.preferences = preferences;
        this.playback = playback;
        palette = Named.find(THEMES, preferences.text("theme", "")).orElse(Palette.LIGHT);
        textScale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, preferences.number("text-size", 1)));
        reducedMotion = Boolean.parseBoolean(preferences.text("reduced-motion", "false"));
        playback.setGlides(!reducedMotion);
        // Before the first control is made, or JavaFX loads its own theme too.
        loadTheme();
    }

    public Signal changed() {
        return changed;
    }

    public Palette palette() {
        return palette;
    }

    public void setPalette(Palette chosen) {
        palette = chosen;
        remember("theme", chosen.id());
    }

    /** For the picture, the sentence and the side panels. */
    public double textScale() {
        return textScale * (presenting ? PRESENTING_SCALE : 1);
    }

    /** Inline CSS for text that is this many pixels high at normal size. */
    public String fontStyle(double pixels) {
        return "-fx-font-size: " + Math.round(pixels * textScale()) + "px;";
    }

    public void growText(double change) {
        textScale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, Math.rint((textScale + change) * 10) / 10));
        remember("text-size", Numbers.plain(textScale));
    }

    public boolean hasReducedMotion() {
        return reducedMotion;
    }

    public void setReducedMotion(boolean reduced) {
        reducedMotion = reduced;
        playback.setGlides(!reduced);
        remember("reduced-motion", Boolean.toString(reduced));
    }

    public boolean isPresenting() {
        return presenting;
    }

    public void setPresenting(boolean on) {
        presenting = on;
        changed.fire();
    }

    /** Styles the main window, now and after each change of theme. */
    public void dress(javafx.scene.Scene scene) {
        Runnable restyle = () -> {
            loadTheme();
            if (!scene.getStylesheets().equals(stylesheets())) {
                scene.getStylesheets().setAll(stylesheets());
            }
        };
        restyle.run();
        changed.listen(restyle);
    }

    private void loadTheme() {
        String base = (palette.isDark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    public List<String> stylesheets() {
        return Stream.of("window.css", "panels.css", palette == Palette.HIGH_CONTRAST ? "high-contrast.css" : "")
                .filter(name -> !name.isEmpty())
                .map(name -> requireNonNull(Appearance.class.getResource(name)).toExternalForm())
                .toList();
    }

    private void remember(String key, String value) {
        preferences.put(key, value);
        changed.fire();
    }
}
