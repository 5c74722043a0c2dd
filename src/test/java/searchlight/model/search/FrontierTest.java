package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.model.problem.Cost;

class FrontierTest {
    private record Entry(int item, long priority, long tie) {}

    /** The spreads reach from within one bucket to far past the ring, and priorities may fall as well as rise. */
    @Property(seed = "10", tries = 200)
    void comesOutInTheOrderOfAPlainPriorityQueue(@ForAll long seed) {
        Random random = new Random(seed);
        Frontier frontier = new Frontier();
        for (long spread : new long[] {3, Cost.ONE, 60 * Cost.ONE, 5000 * Cost.ONE}) {
            frontier.clear();
            PriorityQueue<Entry> plain = new PriorityQueue<>(Comparator.comparingLong(Entry::priority)
                    .thenComparingLong(Entry::tie)
                    .thenComparingInt(Entry::item));
            Set<Integer> dead = new HashSet<>();
            long level = 0;
            for (int item = 0; item < 400; item++) {
                Entry entry =
                        new Entry(item, Math.max(0, level + random.nextLong(-spread / 8, spread)), random.nextInt(3));
                frontier.add(entry.item(), entry.priority(), entry.tie());
                plain.add(entry);
                dead.add(random.nextInt(2000));
                plain.removeIf(waiting -> dead.contains(waiting.item()));
                if (random.nextInt(3) > 0) {
                    assertThat(frontier.hasLive((candidate, priority) -> !dead.contains(candidate)))
                            .isEqualTo(!plain.isEmpty());
                    if (!plain.isEmpty()) {
                        assertThat(frontier.first()).isEqualTo(plain.peek().item());
                        frontier.removeFirst();
                        level = plain.remove().priority();
                    }
                }
            }
        }
    }
}
