package searchlight.format.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.scene.Comment;

/** Finds the comments of a file, and ties each to the line, the scene or the file that it is about. */
final class CommentReader {
    /** In a graph's lines a comment begins with # or //, outside quotes, and may follow an edge. */
    private static final Pattern GRAPH_COMMENT = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|(?:^|\\s+)(#|//)");

    /** By the number of the line under them: each run of comments, with "" for a blank line. */
    private final Map<Integer, List<String>> runs = new HashMap<>();

    private final List<String> last;

    CommentReader(SourceText text) {
        List<String> run = new ArrayList<>();
        for (Line whole : (Iterable<Line>) text.lines()::iterator) {
            Line line = whole.stripped();
            if (line.length() == 0 || line.at(0) == '#') {
                run.add(line.text());
            } else if (!run.isEmpty()) {
                runs.put(line.number(), run);
                run = new ArrayList<>();
            }
        }
        last = run;
    }

    /**
     * Those about the whole file: above its first scene but not touching it, and below its last scene but not touching it.
     */
    List<Comment> ofFile(Line header, @Nullable Entry title, Entry firstOfScenes) {
        List<Comment> comments = new ArrayList<>();
        add(comments, Comment.HEAD, above(header));
        if (title != null) {
            addAll(comments, List.of(title), false);
        }
        List<String> run = above(firstOfScenes.line());
        add(comments, LessonReader.SCENE, run.subList(0, run.lastIndexOf("") + 1));
        add(comments, Comment.FOOT, last.subList(touching(last), last.size()));
        return comments;
    }

    /** A comment between two scenes belongs to the later, unless it touches only the earlier. */
    List<Comment> ofScene(List<Entry> entries, boolean first, @Nullable Entry next) {
        List<Comment> comments = new ArrayList<>();
        List<String> head = above(entries.get(0).line());
        add(
                comments,
                Comment.HEAD,
                head.subList(first ? head.lastIndexOf("") + 1 : Math.max(0, head.indexOf("")), head.size()));
        addAll(comments, entries, true);
        List<String> foot = next == null ? last : above(next.line());
        add(comments, Comment.FOOT, foot.subList(0, next == null ? touching(foot) : Math.max(0, foot.indexOf(""))));
        return comments;
    }

    private static int touching(List<String> run) {
        return run.contains("") ? run.indexOf("") : run.size();
    }

    private void addAll(List<Comment> comments, List<Entry> entries, boolean headTaken) {
        Map<String, Integer> counts = new HashMap<>();
        boolean skipped = headTaken;
        for (Entry entry : entries) {
            String key = entry.key();
            int index = counts.merge(key, 1, Integer::sum) - 1;
            if (!skipped) {
                add(comments, key, index, key + ": " + entry.line().head(Line.HEAD), above(entry.line()));
            }
            skipped = false;
            for (Line row : entry.block()) {
                index = counts.merge(key, 1, Integer::sum) - 1;
                // A map's rows look alike, so only their order tells them apart.
                add(comments, key, index, key.equals(MapCodec.MAP) ? "" : row.head(Line.HEAD), above(row));
            }
            if (key.equals(GraphCodec.GRAPH)) {
                addFromGraph(comments, entry.block());
            }
        }
    }

    private static void addFromGraph(List<Comment> comments, List<Line> rows) {
        List<String> waiting = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            String text = rows.get(index).stripped().text();
            int start = GRAPH_COMMENT
                    .matcher(text)
                    .results()
                    .filter(found -> found.group(1) != null)
                    .mapToInt(found -> found.start(1))
                    .findFirst()
                    .orElse(text.length());
            String subject = text.substring(0, start).strip();
            if (start < text.length()) {
                waiting.add((subject.isEmpty() ? "| " : "  ") + text.substring(start));
            }
            if (!subject.isEmpty()) {
                add(comments, GraphCodec.GRAPH, index + 1, subject, waiting);
                waiting.clear();
            }
        }
        add(comments, GraphCodec.GRAPH, Integer.MAX_VALUE, "", waiting);
    }

    private List<String> above(Line line) {
        return runs.getOrDefault(line.number(), List.of());
    }

    private static void add(List<Comment> comments, String key, List<String> run) {
        add(comments, key, 0, "", run);
    }

    /** Blank lines are kept only between two comments. */
    private static void add(List<Comment> comments, String key, int index, String subject, List<String> run) {
        boolean begun = false;
        boolean gap = false;
        for (String text : run) {
            if (!text.isEmpty()) {
                if (begun && gap) {
                    comments.add(new Comment(key, index, subject, ""));
                }
                comments.add(new Comment(key, index, subject, text));
                begun = true;
            }
            gap = text.isEmpty();
        }
    }
}
