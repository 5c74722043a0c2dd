package searchlight.format.reader;

import java.util.ArrayList;
import java.util.List;
import searchlight.format.text.Field;
import searchlight.format.text.Line;

/**
 * Where a reading writes down what it takes each stretch of a text as, and what it must ask. It need say nothing of the
 * rest: {@link UnusedData} goes through that afterwards.
 */
public final class Ledger {
    private final List<Account.Span> spans = new ArrayList<>();

    private final List<FileQuestion> questions = new ArrayList<>();
    private List<Account.Column> columns = List.of();

    public void mark(int start, int end, Use use) {
        if (end > start) {
            spans.add(new Account.Span(start, end, use));
        }
    }

    public void mark(Line part, Use use) {
        mark(part.start(), part.end(), use);
    }

    public void mark(Field field, Use use) {
        mark(field.start(), field.end(), use);
    }

    /** Describes a table of edges for the preview. Of several, the first is shown. */
    public void describe(List<Account.Column> table) {
        columns = columns.isEmpty() ? table : columns;
    }

    public void ask(String text, List<FileQuestion.Choice> choices) {
        if (questions.stream().noneMatch(asked -> asked.text().equals(text))) {
            questions.add(new FileQuestion(text, choices));
        }
    }

    public Account account() {
        return new Account(Account.NONE.text(), LineSet.NONE, spans, columns, List.of(), questions);
    }
}
