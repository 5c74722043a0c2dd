package searchlight.model.exercise;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who a row of a roster or of a class's answers is about. Every two rows are compared, so the plain forms are made once. */
public final class Student {
    private static final Pattern NOT_IN_A_WORD = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]+");

    private final String name;
    private final Map<String, String> ids;
    private final String plainName;
    private final List<String> sortedWords;
    private final String nameAsId;
    private final Map<String, String> plainIds = new HashMap<>();

    /**
     * @param name empty where none is given
     * @param ids numbers and addresses, by the headings of their columns. Empty ones are left out
     */
    public Student(String name, Map<String, String> ids) {
        Map<String, String> given = new LinkedHashMap<>(ids);
        given.values().removeIf(String::isEmpty);
        this.name = name;
        this.ids = Collections.unmodifiableMap(given);
        plainName = words(name);
        String unaccented = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("(?<=\\p{IsLatin})\\p{M}+", "");
        sortedWords = Stream.of(words(unaccented).split(" ", -1)).sorted().toList();
        nameAsId = plainId(name);
        given.forEach((heading, id) -> plainIds.put(heading, plainId(id)));
    }

    public String name() {
        return name;
    }

    public Map<String, String> ids() {
        return ids;
    }

    /** The name, or else the first id. It is empty if there is neither. */
    public String label() {
        return name.isEmpty() ? firstId() : name;
    }

    /** The id under each of these headings, which may be empty. */
    public List<String> idsUnder(List<String> headings) {
        return headings.stream().map(heading -> ids.getOrDefault(heading, "")).toList();
    }

    /** Empty if there is none. */
    public String firstId() {
        return ids.values().stream().findFirst().orElse("");
    }

    /** As in "Student 1 (s1@example.edu)". */
    public String fullLabel() {
        return name.isEmpty() || ids.isEmpty() ? label() : name + " (" + firstId() + ")";
    }

    /** Whether the names are the same but for case, blanks and punctuation. */
    public boolean isNamedAs(Student other) {
        return !name.isEmpty() && plainName.equals(other.plainName);
    }

    /** Whether the names are the same but for accents and the order of their words too, as "Lee, Zoë" and "Zoe Lee" are. */
    public boolean isNamedLike(Student other) {
        return !name.isEmpty() && sortedWords.equals(other.sortedWords);
    }

    /** Whether both have names, with no word in common. */
    public boolean isNamedUnlike(Student other) {
        return !name.isEmpty()
                && !other.name.isEmpty()
                && !other.plainIds.containsValue(nameAsId)
                && !plainIds.containsValue(other.nameAsId)
                && Collections.disjoint(sortedWords, other.sortedWords);
    }

    /** Whether a number or an address is the same, under any heading. One may stand in the place of the name. */
    public boolean sharesAnIdWith(Student other) {
        return !Collections.disjoint(plainIds.values(), other.plainIds.values())
                || plainIds.containsValue(other.nameAsId)
                || other.plainIds.containsValue(nameAsId);
    }

    /** Whether the two have the same id under some heading. */
    public boolean agreesInAnId(Student other) {
        return !Collections.disjoint(plainIds.entrySet(), other.plainIds.entrySet());
    }

    /** Whether the two have different ids under some heading, or both have addresses and none in common. */
    public boolean differsInAnId(Student other) {
        return plainIds.entrySet().stream()
                        .anyMatch(id -> !other.plainIds
                                .getOrDefault(id.getKey(), id.getValue())
                                .equals(id.getValue()))
                || (!addresses().isEmpty()
                        && !other.addresses().isEmpty()
                        && Collections.disjoint(addresses(), other.addresses()));
    }

    /** With whatever the other knows that this one does not. */
    public Student completedBy(Student other) {
        Map<String, String> all = new LinkedHashMap<>(ids);
        other.ids.forEach(all::putIfAbsent);
        return new Student(name.isEmpty() ? other.name : name, all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Student student && name.equals(student.name) && ids.equals(student.ids);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, ids);
    }

    @Override
    public String toString() {
        return fullLabel();
    }

    private List<String> addresses() {
        return plainIds.values().stream().filter(id -> id.contains("@")).toList();
    }

    /** A spreadsheet drops the zeros that begin a number, and a script may write 41 as 41.0. */
    private static String plainId(String id) {
        return id.toLowerCase(Locale.ROOT).replace(" ", "").replaceFirst("^0*(\\d+)(\\.0+)?$", "$1");
    }

    private static String words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String words = NOT_IN_A_WORD.splitAsStream(plain).collect(joining(" ")).strip();
        return words.isEmpty() ? plain : words;
    }
}
