package searchlight.controller.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private final Playback playback = new Playback();

    @BeforeEach
    void loadTenStepsAndFourMoves() {
        playback.load(10, 14, 0);
    }

    @Test
    void playsTheSearchRestsThenGlidesAlongThePlanAndStops() {
        playback.play();
        playback.advance(2);
        assertThat(playback.position()).isEqualTo(5);
        playback.advance(100);
        assertThat(playback.position()).isEqualTo(10);
        playback.advance(1);
        assertThat(playback.shownPosition()).isEqualTo(10);
        playback.advance(0.2);
        assertThat(playback.shownPosition()).isEqualTo(10.5);
        playback.advance(100);
        assertThat(playback.position()).isEqualTo(14);
        assertThat(playback.isMoving()).isFalse();
    }

    @Test
    void speedScalesTheRateAndPauseHolds() {
        playback.setSpeed(2);
        playback.play();
        playback.advance(1.1);
        playback.pause();
        playback.advance(5);
        assertThat(playback.shownPosition()).isEqualTo(5);
    }

    @Test
    void aLongSearchTakesTwelveSeconds() {
        playback.load(1_200_000, 1_200_000, 0);
        playback.play();
        playback.advance(6);
        assertThat(playback.position()).isEqualTo(600_000);
    }

    @Test
    void stepsStayWithinTheTimeline() {
        playback.step(-1);
        assertThat(playback.position()).isZero();
        playback.seek(99);
        playback.step(1);
        assertThat(playback.position()).isEqualTo(14);
    }

    @Test
    void aSingleMoveGlidesUnlessMotionIsReduced() {
        playback.seek(10);
        playback.step(1);
        playback.advance(0.125);
        assertThat(playback.shownPosition()).isEqualTo(10.5);
        playback.setGlides(false);
        assertThat(playback.shownPosition()).isEqualTo(11);
    }

    @Test
    void jumpsStopBetweenTheSearchAndThePlan() {
        List<Integer> stops = Stream.<Runnable>of(
                        playback::jumpOn, playback::jumpOn, playback::jumpBack, playback::jumpBack)
                .map(jump -> {
                    jump.run();
                    return playback.position();
                })
                .toList();
        assertThat(stops).containsExactly(10, 14, 10, 0);
    }

    @Test
    void playAfterAFreshAnswerShowsItsSearchButAfterAJumpShowsThePlan() {
        playback.load(10, 14, 10);
        playback.play();
        assertThat(playback.position()).isZero();
        playback.jumpOn();
        playback.play();
        assertThat(playback.position()).isEqualTo(10);
    }
}
