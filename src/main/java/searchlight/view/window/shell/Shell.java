package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.StagingKeeper;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.storage.Preferences;
import searchlight.controller.storage.UserFolder;
import searchlight.format.save.InputFiles;
import searchlight.model.option.InputException;
import searchlight.model.problem.LimitException;
import searchlight.model.scene.Staging;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;

/** What the window offers its parts: the workbench, the places to put things, and one merged refresh for each pulse. */
public final class Shell {
    /** A longer gap between pulses is a stall, and playback should not leap over it. */
    private static final double LONGEST_TICK_SECONDS = 0.25;

    private final List<Consumer<Frame>> views = new ArrayList<>();
    private final List<Runnable> preparations = new ArrayList<>();
    private final List<Runnable> closers = new ArrayList<>();
    private final Commands commands = new Commands();

    private final VBox strips = new VBox();
    private final VBox footStrips = new VBox();
    private final HBox asides = new HBox();
    private final HBox modeControls = new HBox();
    private final HBox captionOffers = new HBox();
    private final VBox modeStrips = new VBox();
    private final BorderPane mainArea = new BorderPane();
    private final PaneCamera camera = new PaneCamera(Staging::camera, Staging::withCamera);
    private final Pulse pulse = new Pulse();
    private final Stage stage;
    private final Workbench workbench;
    private final UserFolder folder;
    private final Preferences preferences;
    private final Appearance appearance;
    private final StagingKeeper staging;
    private final Banner banner;
    private final SideColumn side;
    private final PicturePane picture;
    private final BackgroundRunner fileWork;
    private final BackgroundRunner pictureWork;
    private final ProgressStrip progressStrip;
    private final InputFiles inputs = new InputFiles();
    private FilePicker chooser = new SystemFilePicker(this);
    private Supplier<List<Rectangle2D>> screens =
            () -> Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                    .distinct()
                    .map(Screen::getBounds)
                    .toList();
    private @Nullable PicturePane lead;
    private boolean stale;

    @SuppressWarnings("NullAway") // The last parts keep this shell, and use only what is set before them.
    public Shell(Stage stage, Workbench workbench, UserFolder folder) {
        this.stage = stage;
        this.workbench = workbench;
        this.folder = folder;
        preferences = new Preferences(folder);
        appearance = new Appearance(preferences, workbench.playback());
        banner = new Banner();
        side = new SideColumn(appearance, preferences, workbench.document());
        staging = new StagingKeeper(workbench);
        staging.add(camera);
        staging.add(side);
        picture = new PicturePane(this, camera, Pictures::viewOf);
        pictureWork = new BackgroundRunner("picture", workers("pictures", 1), Platform::runLater, 1);
        fileWork = new BackgroundRunner("file", workers("files", 1), Platform::runLater, 1);
        progressStrip = new ProgressStrip(this);
        strips.getChildren().add(progressStrip);
        picture.setId("picture");
        mainArea.setCenter(picture);
        mainArea.setMinSize(0, 0);
        workbench.changed().listen(this::refreshSoon);
        appearance.changed().listen(this::refreshSoon);
        appearance.changed().listen(() -> staging.setInTalk(appearance.isPresenting()));
        side.changed().listen(this::refreshSoon);
        workbench.document().replaced().listen(banner::hide);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> close());

        onRefresh(frame -> {
            if (picture.getScene() != null) {
                picture.show(frame);
            }
        });
        onRefresh(frame -> side.refresh(frame, workbench.driver().isEmpty()));
    }

    public Stage stage() {
        return stage;
    }

    public Workbench workbench() {
        return workbench;
    }

    public Document document() {
        return workbench.document();
    }

    public Commands commands() {
        return commands;
    }

    public Banner banner() {
        return banner;
    }

    public Appearance appearance() {
        return appearance;
    }

    public UserFolder folder() {
        return folder;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** The reading and saving in hand. */
    public BackgroundRunner fileWork() {
        return fileWork;
    }

    /** Does slow file work off the window's thread, in order, then hands its result back. A refusal goes to the banner. */
    public <T> void inBackground(String activity, Supplier<T> work, Consumer<T> then) {
        fileWork.queue(activity, work, result -> attempt(() -> then.accept(result)), this::refuse);
        refreshSoon();
    }

    /** Lets a picture do its slow work in the background. */
    Picture prepared(Picture picture) {
        picture.prepareOn(pictureWork, this::refreshSoon);
        return picture;
    }

    void refuse(String reason) {
        banner.error(reason);
        refreshSoon();
    }

    /** For long work with progress and Cancel, such as an export. */
    public ProgressStrip progressStrip() {
        return progressStrip;
    }

    /** The files that this window has opened or saved its work in, which no export may replace. */
    public InputFiles inputs() {
        return inputs;
    }

    public FilePicker chooser() {
        return chooser;
    }

    public void setChooser(FilePicker other) {
        chooser = other;
    }

    /** The bounds of each screen, the primary one first. */
    public List<Rectangle2D> screens() {
        return screens.get();
    }

    public void setScreens(List<Rectangle2D> others) {
        screens = () -> others;
    }

    public SideColumn side() {
        return side;
    }

    public StagingKeeper staging() {
        return staging;
    }

    /** That of the main picture, and of any that stand in for it. */
    public PaneCamera camera() {
        return camera;
    }

    /** The main picture, or the one that stands in for it. */
    public PicturePane picture() {
        return lead == null ? picture : lead;
    }

    /** Names the picture within the main content that keys and commands act on, or with null the main one again. */
    public void setLeadPicture(@Nullable PicturePane pane) {
        lead = pane;
    }

    /** Threads for a feature's background work, which end with the window. */
    public Executor workers(String name, int threads) {
        ExecutorService workers = Workers.pool(name, threads);
        onClose(workers::shutdown);
        return workers;
    }

    /** The picture that keys act on: the one with the focus, or else the main one. */
    public PicturePane activePicture() {
        return stage.getScene().getFocusOwner() instanceof PicturePane focused ? focused : picture();
    }

    /** Bars above the picture. Each hides itself while it has nothing to say. */
    public VBox strips() {
        return strips;
    }

    /** Bars across the window, between the picture and its sentence. */
    public VBox footStrips() {
        return footStrips;
    }

    /** Columns to the left of the picture. Each hides itself while it has nothing to say. */
    public HBox asides() {
        return asides;
    }

    /** Room beside a mode's instruction. Each control hides itself while its mode is off. */
    public HBox modeControls() {
        return modeControls;
    }

    /** The same beneath the instruction. */
    public VBox modeStrips() {
        return modeStrips;
    }

    /** Room beside the sentence, for a button that follows from it. Each hides itself while it does not apply. */
    public HBox captionOffers() {
        return captionOffers;
    }

    public BorderPane mainArea() {
        return mainArea;
    }

    /** Puts something else in the picture's place, or with null brings the picture back. */
    public void setMainContent(@Nullable Node content) {
        mainArea.setCenter(content == null ? picture : content);
        refreshSoon();
    }

    /** Runs something that the user asked for. If it is refused, the banner says why. */
    public boolean attempt(Runnable action) {
        try {
            banner.hideError();
            action.run();
            return true;
        } catch (InputException | LimitException refusal) {
            banner.error(String.valueOf(refusal.getMessage()));
            return false;
        } finally {
            refreshSoon();
        }
    }

    /** Calls the view with the current frame whenever anything may have changed, at most once a pulse. */
    public void onRefresh(Consumer<Frame> view) {
        views.add(view);
    }

    /** For a view that chooses the main content. It runs first, so that the others find the right picture on show. */
    public void onRefreshFirst(Consumer<Frame> view) {
        views.add(0, view);
    }

    /** For work that may change the frame. */
    public void beforeRefresh(Runnable preparation) {
        preparations.add(preparation);
    }

    public void onClose(Runnable closer) {
        closers.add(closer);
    }

    public void refreshSoon() {
        stale = true;
        pulse.wake();
    }

    /** Whether the window shows the final answer, and nothing is moving. */
    public boolean isSettled() {
        return !stale && !workbench.isActive() && !fileWork.isBusy() && !pictureWork.isBusy();
    }

    public void refreshNow() {
        preparations.forEach(Runnable::run);
        staging.keep();
        Frame frame = workbench.frame();
        stale = false;
        views.forEach(view -> view.accept(frame));
        // Last, because whether a command applies may depend on what the views now show.
        commands.refresh();
        if (workbench.isActive()) {
            pulse.wake();
        }
    }

    private void close() {
        closers.forEach(Runnable::run);
        views.clear();
        workbench.playback().pause();
    }

    /** Runs only while there is something to do, so an idle window uses no processor. */
    private final class Pulse extends AnimationTimer {
        private long last;
        private boolean running;

        void wake() {
            if (!running) {
                running = true;
                last = 0;
                start();
            }
        }

        @Override
        public void handle(long now) {
            boolean wasSlow = workbench.isSlow();
            workbench.advance(last == 0 ? 0 : Math.min(LONGEST_TICK_SECONDS, (double) (now - last) / 1e9));
            last = now;
            if (stale || wasSlow != workbench.isSlow()) {
                refreshNow();
            } else if (!workbench.isActive()) {
                running = false;
                stop();
            }
        }
    }
}
