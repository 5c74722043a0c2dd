package searchlight.view.export.lesson;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/**
 * All that the page holds of one scene, as a gzipped text that {@code recording.js} reads. Its rows are of four kinds:
 *
 * <ul>
 *   <li>{@code +<rect …/>} is a <i>line</i>, such as one shape. Lines are numbered as they come, and none is stored twice.
 *   <li>{@code *3,17,4} is a line too, made of earlier ones in this order, such as all the shapes of a card.
 *   <li>{@code =7,-1,40,95,2} is a <i>sheet</i>, such as one picture: a list of lines, stored as what changed. This one is the
 *       first 40 lines of sheet 7, then the lines 95 and 96. A negative number counts from -1 along the earlier sheet.
 *   <li>{@code @{…}} is a record in JSON, which names sheets by their numbers.
 * </ul>
 */
final class ScenePack {
    private static final int NO_SHEET = -1;
    private static final Fingerprint GROUP = Fingerprint.of("group");

    /** A new line costs about as much time as this many that are known. */
    private static final int NEW_LINE_WORK = 12;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Writer out;
    private final LongIntHashMap lineNumbers = new LongIntHashMap(); // by fingerprint
    private final LongArrayList prints = new LongArrayList(); // by line
    private final IntArrayList followers = new IntArrayList(); // by line: the one that last came after it
    private int latestLine;
    private int[] indexInEarlier = new int[0]; // by line; stale for a line that the earlier sheet lacks
    private int sheets;
    private long work;

    ScenePack() {
        try {
            out = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), StandardCharsets.UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** A series of sheets, each of which is much like the one before. */
    final class Series {
        private final IntArrayList lines = new IntArrayList();
        private final Map<Record, Integer> groupsByKey = new HashMap<>();
        private int[] earlier = new int[0];
        private int earlierSheet = NO_SHEET;

        void add(String line) {
            add(Fingerprint.of(line), () -> line);
        }

        /** The text is asked for only if its fingerprint is new. It has no line break. */
        void add(Fingerprint print, Supplier<String> line) {
            lines.add(number(print, '+', line));
        }

        /** Whatever lines {@code adding} adds become one. */
        void addAsOne(Runnable adding) {
            int from = lines.size();
            adding.run();
            int group = number(GROUP.and(lines.buffer, from, lines.size()), '*', () -> {
                StringJoiner parts = new StringJoiner(",");
                for (int index = from; index < lines.size(); index++) {
                    parts.add(Integer.toString(lines.get(index)));
                }
                return parts.toString();
            });
            lines.removeRange(from, lines.size());
            lines.add(group);
        }

        /** The same, but {@code adding} is run only the first time that its key is met. */
        void addAsOne(Record key, Runnable adding) {
            Integer known = groupsByKey.get(key);
            if (known == null) {
                addAsOne(adding);
                groupsByKey.put(key, lines.get(lines.size() - 1));
            } else {
                lines.add(known);
            }
        }

        /** Makes a sheet of the lines added since the last, and returns its number. */
        int finishSheet() {
            int[] sheet = lines.toArray();
            lines.clear();
            if (earlierSheet == NO_SHEET || !Arrays.equals(sheet, earlier)) {
                write('=', earlierSheet + changes(earlier, sheet));
                earlier = sheet;
                earlierSheet = sheets++;
            }
            return earlierSheet;
        }
    }

    Series newSeries() {
        return new Series();
    }

    void addRecord(Record data) {
        write('@', PageJson.text(data));
    }

    /** Counts work that adds no line. */
    void addWork(long amount) {
        work += amount;
    }

    /** How much has been done so far, in lines added. Unlike time, it is the same on every computer. */
    long work() {
        return work;
    }

    /** What it takes so far in the page, where four letters stand for three bytes. The compressor lags a little. */
    long size() {
        return bytes.size() * 4L / 3;
    }

    byte[] finish() {
        try {
            out.close();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Lines mostly come in the same order as last time, and trying that first spares a look in a very large table. */
    private int number(Fingerprint print, char sign, Supplier<String> text) {
        work++;
        if (!followers.isEmpty() && prints.get(followers.get(latestLine)) == print.bits()) {
            latestLine = followers.get(latestLine);
            return latestLine;
        }
        int line = lineNumbers.getOrDefault(print.bits(), prints.size());
        if (line == prints.size()) {
            work += NEW_LINE_WORK;
            lineNumbers.put(print.bits(), line);
            prints.add(print.bits());
            followers.add(line);
            write(sign, text.get());
        }
        followers.set(latestLine, line);
        latestLine = line;
        return line;
    }

    /** At each point it takes the longer stretch: one copied from the earlier sheet, or one of lines numbered in a row. */
    private String changes(int[] earlier, int[] sheet) {
        if (indexInEarlier.length < lineNumbers.size()) {
            indexInEarlier = new int[2 * lineNumbers.size()];
        }
        for (int index = 0; index < earlier.length; index++) {
            indexInEarlier[earlier[index]] = index;
        }
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < sheet.length) {
            int from = Math.min(indexInEarlier[sheet[at]], earlier.length);
            int mismatch = Arrays.mismatch(sheet, at, sheet.length, earlier, from, earlier.length);
            int copied = mismatch < 0 ? sheet.length - at : mismatch;
            int inARow = 1;
            while (at + inARow < sheet.length && sheet[at + inARow] == sheet[at] + inARow) {
                inARow++;
            }
            int length = Math.max(copied, inARow);
            text.append(',')
                    .append(copied >= inARow ? -1 - from : sheet[at])
                    .append(',')
                    .append(length);
            at += length;
        }
        return text.toString();
    }

    private void write(char sign, String text) {
        try {
            out.append(sign).append(text).append('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
