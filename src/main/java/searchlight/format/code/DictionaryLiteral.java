package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/**
 * A dictionary in source code, from names to numbers or to collections of names.
 *
 * @param name what it is assigned to, or empty
 */
record DictionaryLiteral(String name, int start, int end, List<Key> keys) {
    /** Well above what the largest graph needs. */
    private static final int MOST_WORDS = 100_000;

    /** A name or a number, and where it stands. */
    record Word(String text, int start, int end, boolean quoted) {
        /** Double quotes are kept within the bounds, so that JSON's escapes are read. */
        static Optional<Word> at(String content, CodeScanner code) {
            boolean quoted = code.kind() == CodeScanner.Kind.STRING;
            if ((!quoted && code.kind() != CodeScanner.Kind.WORD) || code.isBlock() || code.textLength() > Line.HEAD) {
                return Optional.empty();
            }
            int margin = content.charAt(code.start()) == '"' ? 1 : 0;
            int start = code.textStart();
            return Optional.of(new Word(code.text(), start - margin, start + code.textLength() + margin, quoted));
        }
    }

    record Neighbour(Word name, @Nullable Word cost) {}

    /** It has a plain value or neighbours, never both. */
    record Key(Word name, @Nullable Word value, List<Neighbour> neighbours) {}

    static Optional<DictionaryLiteral> at(SourceText text, Assignment assignment) {
        return new Parser(text.content(), assignment.offset()).dictionary(assignment.name());
    }

    boolean contains(int offset) {
        return start <= offset && offset < end;
    }

    /** After the first thing that does not fit, it reads no further. */
    private static final class Parser {
        private final String content;
        private final CodeScanner code;
        private boolean fits = true;
        private int words;

        Parser(String content, int offset) {
            this.content = content;
            code = new CodeScanner(content, offset);
        }

        Optional<DictionaryLiteral> dictionary(String name) {
            int start = code.start();
            List<Key> keys = new ArrayList<>();
            expect("{");
            while (hasItem()) {
                Word key = word();
                expect(":");
                boolean isSet =
                        code.kind() == CodeScanner.Kind.WORD && code.text().equals("set");
                keys.add(
                        code.opens() || isSet
                                ? new Key(key, null, isSet ? set() : neighbours())
                                : new Key(key, word(), List.of()));
                endItem();
            }
            return fits && !keys.isEmpty()
                    ? Optional.of(new DictionaryLiteral(name, start, code.end(), keys))
                    : Optional.empty();
        }

        private List<Neighbour> set() {
            code.advance();
            expect("(");
            List<Neighbour> members = code.opens() ? neighbours() : List.of();
            expect(")");
            return members;
        }

        private List<Neighbour> neighbours() {
            List<Neighbour> neighbours = new ArrayList<>();
            expect("[{(");
            while (hasItem()) {
                neighbours.add(skip("[(") ? pair() : new Neighbour(word(), skip(":") ? word() : null));
                endItem();
            }
            expect("]})");
            return neighbours;
        }

        /** Code that keeps pairs in a heap puts the cost first. */
        private Neighbour pair() {
            Word first = word();
            expect(",");
            Word second = word();
            expect("])");
            return second.quoted() && !first.quoted() ? new Neighbour(second, first) : new Neighbour(first, second);
        }

        private Word word() {
            Optional<Word> word = Word.at(content, code);
            fits &= word.isPresent() && ++words <= MOST_WORDS;
            code.advance();
            return word.orElse(new Word("", 0, 0, false));
        }

        private boolean hasItem() {
            return fits && !code.closes();
        }

        private void endItem() {
            fits &= skip(",") || code.closes();
        }

        private void expect(String marks) {
            fits &= skip(marks);
        }

        private boolean skip(String marks) {
            boolean found = code.isMark(marks);
            if (found) {
                code.advance();
            }
            return found;
        }
    }
}
