package searchlight.format.text;

import java.util.stream.IntStream;
import searchlight.model.option.InputException;

/**
 * One line of a text, or a part of it.
 *
 * @param origin where the whole line begins in the content, so that a part still knows its columns
 */
public record Line(String content, int number, int origin, int start, int end) {
    /** Enough of a line to tell what kind of line it is. */
    public static final int HEAD = 400;

    /** Also the no-break spaces, and the marks that print as nothing. */
    public static boolean isSpace(char character) {
        return character <= ' '
                ? character == ' ' || character == '\t' || character == '\f' || character == 0x1A
                : character >= 0xA0 && (Character.isSpaceChar(character) || isInvisible(character));
    }

    public static boolean isInvisible(char character) {
        return character == 0xFEFF
                || character == 0xFE0F
                || character == 0xFE0E
                || (character >= 0x200B && character <= 0x200F);
    }

    public int length() {
        return end - start;
    }

    public char at(int index) {
        return content.charAt(start + index);
    }

    public String text() {
        return content.substring(start, end);
    }

    /** At most this many characters, with every kind of space but the tab made plain. */
    public String head(int most) {
        char[] head = new char[Math.min(length(), most)];
        for (int index = 0; index < head.length; index++) {
            head[index] = at(index) != '\t' && isSpace(at(index)) ? ' ' : at(index);
        }
        return new String(head);
    }

    public Line part(int from, int to) {
        return new Line(content, number, origin, start + from, start + to);
    }

    public Line from(int index) {
        return part(Math.min(index, length()), length());
    }

    public int indent() {
        int index = 0;
        while (index < length() && isSpace(at(index))) {
            index++;
        }
        return index;
    }

    public boolean isBlank() {
        return indent() == length();
    }

    /** Whether it holds more than separators. */
    public boolean hasCells() {
        return IntStream.range(0, length())
                .anyMatch(index -> !isSpace(at(index)) && at(index) != ',' && at(index) != ';');
    }

    public Line withoutTrailingSpace() {
        int length = length();
        while (length > 0 && isSpace(at(length - 1))) {
            length--;
        }
        return part(0, length);
    }

    public Line stripped() {
        return from(indent()).withoutTrailingSpace();
    }

    public String position(int index) {
        return "Line " + number + ", column " + (start - origin + index + 1);
    }

    public InputException error(int index, String cause) {
        return new InputException(position(index) + ": " + cause);
    }
}
