package searchlight.view.window.bar;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Maps;
import searchlight.view.picture.grid.GridPicture;
import searchlight.view.picture.grid.TripPicture;
import searchlight.view.window.WindowTest;

class TripWindowTest extends WindowTest {
    private String turns() {
        return frame().puzzle().spellings(frame().solution().plan()).get("turns");
    }

    @Test
    void theChoiceOfGoalsAppearsOnlyWithSeveralAndOffersTheNearestFirstPlan() {
        open(Maps.scene("..S..G"));
        assertThat(lookup("#option-goals").queryAll()).isEmpty();
        open(Maps.scene("G.SG...G"));
        choose("goals", "Visit every one");
        assertThat(frame().solution().plan().length()).isEqualTo(9);
        click("#beside-nearest-first");
        assertThat(sentence()).contains("Lowest cost, 9: A*");
    }

    @Test
    void aClickTurnsTheStartAndThePriceOfALeftTurnChangesTheRoute() {
        open(Maps.scene("###.../###.#./G...../###.##/###S##").with("turns", "2,1,20"));
        assertThat(turns()).isEqualTo("####R#R#R####");
        Node dial = lookup("#dial-turn-left").query();
        Bounds slider = read(() -> dial.localToScreen(dial.getLayoutBounds()));
        clickOn(new Point2D(slider.getMinX() + slider.getWidth() / 4, slider.getCenterY()));
        settle();
        assertThat(turns()).isEqualTo("##L##");
        clickPlace("4,3");
        assertThat(turns()).isEqualTo("L#L##");
    }

    @Test
    void thePictureFollowsTheRulesBothWays() {
        open(Maps.scene("G.SG...G"));
        choose("goals", "Visit every one");
        assertThat(read(() -> shell.picture().picture())).isInstanceOf(TripPicture.class);

        choose("goals", "Reach any one");
        assertThat(read(() -> shell.picture().picture())).isInstanceOf(GridPicture.class);
    }
}
