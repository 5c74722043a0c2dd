package searchlight.format.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import searchlight.format.text.Line;
import searchlight.model.scene.Comment;

/** Puts comments back among written lines. One whose line has gone is kept near where it was, or under the scene. */
final class CommentWriter {
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]+");

    private final List<EntryWriter.Written> lines;
    private final Map<String, List<Integer>> linesByKey = new HashMap<>();
    private final Map<Integer, List<String>> wordsByLine = new HashMap<>();
    private final Map<Integer, List<String>> above = new HashMap<>();
    private final Map<Integer, String> endings = new HashMap<>();

    private CommentWriter(List<EntryWriter.Written> lines) {
        this.lines = lines;
        for (int index = 0; index < lines.size(); index++) {
            linesByKey
                    .computeIfAbsent(lines.get(index).key(), unused -> new ArrayList<>())
                    .add(index);
        }
    }

    static List<String> merged(List<EntryWriter.Written> lines, List<Comment> comments) {
        CommentWriter writer = new CommentWriter(lines);
        comments.forEach(writer::place);
        List<String> merged = new ArrayList<>();
        for (int index = 0; index <= lines.size(); index++) {
            merged.addAll(writer.above.getOrDefault(index, List.of()));
            if (index < lines.size()) {
                merged.add(lines.get(index).text() + writer.endings.getOrDefault(index, ""));
            }
        }
        return merged;
    }

    private void place(Comment comment) {
        List<Integer> own = linesByKey.getOrDefault(comment.key(), List.of());
        if (own.isEmpty()) {
            boolean head = comment.key().equals(Comment.HEAD);
            // A blank line here would hand the rest to the next scene.
            if (head
                    || comment.key().equals(LessonReader.SCENE)
                    || !comment.text().isEmpty()) {
                putAbove(head ? 0 : lines.size(), plain(comment));
            }
            return;
        }
        putBeside(comment, own);
    }

    /** On the line that begins most like the comment's own did, or else on the line that now has its index. */
    private void putBeside(Comment comment, List<Integer> own) {
        List<String> subject = words(comment.subject());
        int line = comment.index() < own.size() ? own.get(comment.index()) : own.get(own.size() - 1) + 1;
        int shared = line < lines.size() ? sharedWords(subject, line) : 0;
        for (int candidate = 0; candidate < own.size() && shared < subject.size(); candidate++) {
            int count = sharedWords(subject, own.get(candidate));
            if (count > shared) {
                shared = count;
                line = own.get(candidate);
            }
        }
        if (comment.endsALine()
                && shared > 1
                && !endings.containsKey(line)
                && lines.get(line).text().length() + comment.text().length() <= Line.HEAD) {
            endings.put(line, comment.text());
        } else {
            // A comment inside a block of "|" lines must stay below the block's key.
            boolean barred = comment.endsALine() || comment.text().startsWith("|");
            putAbove(
                    barred ? Math.max(line, own.get(0) + 1) : line,
                    comment.endsALine() ? "| " + comment.text().strip() : comment.text());
        }
    }

    private void putAbove(int line, String text) {
        above.computeIfAbsent(line, unused -> new ArrayList<>()).add(text);
    }

    /** As a line that can stand outside a graph. */
    private static String plain(Comment comment) {
        String text = comment.text().replaceFirst("^[| ]+", "");
        return text.isEmpty() || text.startsWith("#") ? text : "# " + text;
    }

    private int sharedWords(List<String> subject, int line) {
        if (subject.isEmpty()) {
            return 0;
        }
        List<String> words = wordsByLine.computeIfAbsent(
                line, unused -> words(lines.get(line).text()));
        int shared = 0;
        while (shared < Math.min(subject.size(), words.size())
                && subject.get(shared).equals(words.get(shared))) {
            shared++;
        }
        return shared;
    }

    private static List<String> words(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }
}
