package searchlight.format.graph.exchange;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.format.text.Field;

/** The labels and arrows in the GraphML of yEd and of yEd Live, which writes a style once and then refers to it. */
final class YedDrawing {
    private final Map<String, XmlElement> sharedByKey = new HashMap<>();

    YedDrawing(XmlElement root) {
        root.descendants("SharedData")
                .flatMap(shared -> shared.children().stream())
                .forEach(style -> sharedByKey.put(style.text("Key"), style));
    }

    /** Whether the key's data is part of the drawing, and not a property of the user's. */
    static boolean isDrawn(XmlElement key) {
        return !key.text("yfiles.type").isEmpty() || key.text("attr.name").matches("(Node|Edge)Labels");
    }

    /** What is written on a node or an edge, with a line for each of its labels. */
    static Optional<Field> label(XmlElement data) {
        List<Field> labels = data.descendants("NodeLabel|EdgeLabel|Label")
                .map(label -> label.attribute("Text").orElse(label.content()))
                .filter(label -> !label.isEmpty())
                .toList();
        String lines = labels.stream().map(Field::text).distinct().collect(joining("\n"));
        return labels.stream().findFirst().map(first -> first.withText(lines));
    }

    /** The element that gives the edge's arrows, if it has one. */
    Optional<XmlElement> arrows(XmlElement edge) {
        return edge.children("data")
                .flatMap(data -> Stream.concat(data.descendants("Arrows"), data.children().stream()))
                .map(style -> sharedByKey.getOrDefault(style.text("ResourceKey"), style))
                .filter(style -> style.name().matches("Arrows|(Polyline|Arc|Bezier)EdgeStyle"))
                .findFirst();
    }

    /** An arrow is written as target="none", targetArrow="NONE", targetArrow="{y:GraphMLReference 4}", or an Arrow inside. */
    boolean hasArrow(XmlElement arrows, String end) {
        String written = arrows.text(end) + arrows.text(end + "Arrow");
        String kind = Stream.concat(
                        arrows.descendants(".*\\." + end + "Arrow").flatMap(inside -> inside.children().stream()),
                        Stream.ofNullable(sharedByKey.get(written.replaceAll("\\{.* |}", ""))))
                .map(arrow -> arrow.attribute("type").map(Field::text).orElse("usual"))
                .findFirst()
                .orElse(written);
        return !kind.matches("(?i)|.*none}?");
    }
}
