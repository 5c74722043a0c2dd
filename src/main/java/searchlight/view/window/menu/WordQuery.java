package searchlight.view.window.menu;

import java.util.Locale;
import java.util.stream.Stream;

/** What was typed to look for something. It finds a text that holds each of its words, in any order and any letter case. */
record WordQuery(String typed) {
    boolean isEmpty() {
        return typed.isBlank();
    }

    boolean isIn(String text) {
        String lowered = text.toLowerCase(Locale.ROOT);
        return Stream.of(typed.toLowerCase(Locale.ROOT).strip().split("\\s+")).allMatch(lowered::contains);
    }
}
