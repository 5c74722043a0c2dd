package searchlight.format.exercise;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.MapFiles;
import searchlight.format.cells.CsvWriter;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.reader.ReadOptions;
import searchlight.format.save.AtomicFile;
import searchlight.format.text.FileFailure;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.Variant;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/** The files of an exercise set. Anything else in the folder is left alone. */
public record ExerciseFolder(Path folder) {
    public static final String QUESTIONS = "questions.pdf";
    public static final String WORKED_KEY = "key.pdf";
    public static final String KEY = "key.csv";

    private static final Pattern VARIANT = Pattern.compile("variant-(\\d{1,6})\\.searchlight");

    /** The set's files that are there now. */
    public List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> List.of(QUESTIONS, WORKED_KEY, KEY).contains(name(file))
                            || VARIANT.matcher(name(file)).matches())
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new InputException(folder + " cannot be read: " + FileFailure.reason(failure) + ".", failure);
        }
    }

    /** Replaces any set that is there, whose variants would otherwise be taken for part of this one. */
    public void write(List<Variant> variants, byte[] questions, byte[] workedKey) {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        contents.put(QUESTIONS, questions);
        contents.put(WORKED_KEY, workedKey);
        contents.put(KEY, key(variants).getBytes(StandardCharsets.UTF_8));
        for (Variant variant : variants) {
            contents.put(
                    String.format(Locale.ROOT, "variant-%03d.searchlight", variant.number()),
                    LessonWriter.text(variant.lesson()).getBytes(StandardCharsets.UTF_8));
        }
        try {
            Files.createDirectories(folder);
            contents.forEach((name, bytes) -> AtomicFile.write(folder.resolve(name), out -> out.write(bytes)));
            for (Path file : files()) {
                if (!contents.containsKey(name(file))) {
                    Files.delete(file);
                }
            }
        } catch (IOException failure) {
            throw new InputException(
                    "The set was not written to " + folder + ": " + FileFailure.reason(failure) + ".", failure);
        }
    }

    /** Each variant's scenes, by its number. */
    public Map<Integer, List<Scene>> read() {
        Map<Integer, List<Scene>> variants = new TreeMap<>();
        for (Path file : files()) {
            Matcher name = VARIANT.matcher(name(file));
            if (name.matches()) {
                variants.put(
                        Integer.valueOf(name.group(1)),
                        MapFiles.open(file, ReadOptions.DEFAULT).lesson().scenes());
            }
        }
        if (variants.isEmpty()) {
            throw new InputException(
                    folder + " is not the folder of an exercise set: it has no file such as variant-001.searchlight.");
        }
        return variants;
    }

    private static String key(List<Variant> variants) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("variant", "part", "taken", "path", "cost")));
        for (Variant variant : variants) {
            for (ExercisePart part : variant.parts()) {
                rows.add(List.of(
                        Integer.toString(variant.number()),
                        part.algorithm().id(),
                        String.join(" ", part.run().takenNames()),
                        String.join(" ", part.path()),
                        Cost.exactText(part.plan().cost())));
            }
        }
        return CsvWriter.text(rows);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
