package searchlight.model.sensorless;

/** One set of tokens in a level of the {@link TokenBeam}, with how promising it looks. */
final class BeamCandidate {
    /** Larger sets are judged by an even sample of their tokens, since judging takes the square of their number. */
    static final int MOST_JUDGED = 256;

    final char[] spots;
    /** The parent's index in its level, times four, plus the action. */
    final int origin;

    final long fingerprint;

    /** The hardest pair's distance: no fewer moves can finish. */
    int hardest;
    /** Lower is better: the hardest pair's distance, plus the mean pair's, plus the number of tokens. */
    float score;
    /** The spot of the token that is nearest to the rest. */
    int centre;
    /** The spot of a token of the hardest pair. */
    int straggler;

    BeamCandidate(char[] spots, int origin, long fingerprint) {
        this.spots = spots;
        this.origin = origin;
        this.fingerprint = fingerprint;
    }

    void judge(PairTable pairs) {
        char[] judged = spots.length <= MOST_JUDGED ? spots : sample();
        long total = 0;
        int leastSum = Integer.MAX_VALUE;
        hardest = -1;
        for (char spot : judged) {
            char[] row = pairs.row(spot);
            int sum = 0;
            int most = 0;
            for (char other : judged) {
                sum += row[other];
                most = Math.max(most, row[other]);
            }
            total += sum;
            if (most > hardest || (most == hardest && spot < straggler)) {
                hardest = most;
                straggler = spot;
            }
            if (sum < leastSum) {
                leastSum = sum;
                centre = spot;
            }
        }
        score = hardest + spots.length + (float) total / (judged.length * judged.length);
    }

    /** The distance of the easiest pair of two different tokens. */
    int easiest(PairTable pairs) {
        int easiest = PairTable.NEVER;
        for (int first = 1; first < spots.length; first++) {
            char[] row = pairs.row(spots[first]);
            for (int second = 0; second < first; second++) {
                easiest = Math.min(easiest, row[spots[second]]);
            }
        }
        return easiest;
    }

    private char[] sample() {
        char[] sample = new char[MOST_JUDGED];
        for (int index = 0; index < MOST_JUDGED; index++) {
            sample[index] = spots[index * spots.length / MOST_JUDGED];
        }
        return sample;
    }
}
