package searchlight.model.graph;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.controller.document.Examples;
import searchlight.format.graph.GraphText;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/** Graphs for tests. */
public final class Graphs {
    private Graphs() {}

    public static Scene example(String title) {
        return Examples.ALL.stream()
                .filter(example -> example.title().equals(title))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0);
    }

    /** From S to G. The lines of its file are split by "; ". */
    public static GraphPuzzle of(String lines) {
        return GraphText.read("start: S\ngoal: G\n" + lines.replace("; ", "\n"));
    }

    /** Up to {@code most} vertices, with edges of both kinds and an h that is often wrong. */
    public static GraphPuzzle random(Random random, int most, IntFunction<String> name) {
        int size = 2 + random.nextInt(most - 1);
        int largestH = 1 + random.nextInt(8);
        Graph graph = new Graph(
                IntStream.range(0, size)
                        .mapToObj(index -> new Vertex(
                                name.apply(index),
                                random.nextInt(largestH) * Cost.ONE,
                                new Position(random.nextGaussian() * 100, random.nextInt(9) - 4)))
                        .toList(),
                List.of());
        for (int count = random.nextInt(size * 3); count > 0; count--) {
            int from = random.nextInt(size);
            int to = (from + 1 + random.nextInt(size - 1)) % size;
            graph = graph.withEdge(new Edge(from, to, (1 + random.nextInt(20)) * Cost.ONE / 4, random.nextBoolean()));
        }
        return GraphPuzzle.of(graph)
                .withEnds(List.of(random.nextInt(size)), List.of(random.nextInt(size), random.nextInt(size)));
    }
}
