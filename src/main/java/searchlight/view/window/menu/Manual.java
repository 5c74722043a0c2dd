package searchlight.view.window.menu;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** The pages of the docs folder, which the jar carries. They are the contents page and all that its links lead to. */
final class Manual {
    static final String CONTENTS = "README.md";
    private static final String FOLDER = "/searchlight/docs/";
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final TextContentRenderer PLAIN = TextContentRenderer.builder()
            .extensions(List.of(TablesExtension.create()))
            .build();

    /** A heading and the blocks under it, up to the next heading. A page's first section has the page's title. */
    record Section(String page, String title, List<Node> blocks, String text) {
        /** What follows the # in a link to it, spelled as GitHub does. */
        String anchor() {
            return title.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
        }
    }

    private final Map<String, List<Section>> pages = new LinkedHashMap<>();

    Manual() {
        Deque<String> waiting = new ArrayDeque<>(List.of(CONTENTS));
        while (!waiting.isEmpty()) {
            String page = waiting.remove();
            if (!pages.containsKey(page) && page.endsWith(".md")) {
                file(page).map(Manual::parse).ifPresent(document -> {
                    pages.put(page, sections(page, document));
                    linksIn(document).forEach(link -> waiting.add(pageOf(page, link)));
                });
            }
        }
    }

    /** The first section of each page, in the order of the contents. */
    List<Section> contents() {
        return pages.values().stream().map(sections -> sections.get(0)).toList();
    }

    List<Section> sectionsOf(String page) {
        return pages.getOrDefault(page, List.of());
    }

    /** Those with the words in their heading come first. */
    List<Section> find(WordQuery query) {
        return pages.values().stream()
                .flatMap(List::stream)
                .filter(section -> query.isIn(sectionsOf(section.page()).get(0).title() + " " + section.text()))
                .sorted(Comparator.comparing(section -> !query.isIn(section.title())))
                .toList();
    }

    /** Where a link on a page leads, such as "courses.md#order-and-ties". Empty if that is outside the manual. */
    Optional<Section> follow(String page, String link) {
        String anchor = link.contains("#") ? link.substring(link.indexOf('#') + 1) : "";
        return sectionsOf(pageOf(page, link)).stream()
                .filter(section -> anchor.isEmpty() || section.anchor().equals(anchor))
                .findFirst();
    }

    /** The page or the picture that a link on a page names, from the docs folder. */
    static String pageOf(String page, String link) {
        String file = link.replaceFirst("#.*", "");
        return file.isEmpty() ? page : URI.create(page).resolve(file).toString();
    }

    static Optional<URL> file(String name) {
        return Optional.ofNullable(Manual.class.getResource(FOLDER + name));
    }

    static String plainText(Node node) {
        return PLAIN.render(node).strip();
    }

    static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    static List<String> linksIn(Node node) {
        List<String> links = new ArrayList<>();
        node.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                links.add(link.getDestination());
            }
        });
        return links;
    }

    /** The words of a heading or a link, without the quotes that plain text puts round code. */
    static String wordsOf(Node parent) {
        return childrenOf(parent).stream()
                .map(child -> child instanceof Text text
                        ? text.getLiteral()
                        : child instanceof Code code
                                ? code.getLiteral()
                                : child instanceof SoftLineBreak ? " " : wordsOf(child))
                .collect(Collectors.joining());
    }

    private static Node parse(URL file) {
        try (Reader reader = new InputStreamReader(file.openStream(), StandardCharsets.UTF_8)) {
            return PARSER.parseReader(reader);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static List<Section> sections(String page, Node document) {
        List<List<Node>> groups = new ArrayList<>();
        for (Node block : childrenOf(document)) {
            if (block instanceof Heading || groups.isEmpty()) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(block);
        }
        return groups.stream()
                .map(blocks -> new Section(
                        page,
                        wordsOf(blocks.get(0)),
                        blocks,
                        blocks.stream().map(Manual::plainText).collect(Collectors.joining("\n"))))
                .toList();
    }
}
