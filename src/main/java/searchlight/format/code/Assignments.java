package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/** Collects the names that source code gives values to, from its tokens in order. */
final class Assignments {
    private static final Pattern SEVERAL_NAMES = Pattern.compile("[\\w.]++(\\h*+,\\h*+[\\w.]++)++\\h*+");
    /** As in C's {@code int maze[N][N] = }. */
    private static final Pattern SIZED_NAME = Pattern.compile("\\w\\h++(\\w++)(\\[\\w*+])++\\h*+$");

    private static final int MOST_TOKENS_IN_VALUES = 200;

    private final String content;
    private final List<Assignment> all = new ArrayList<>();
    private String word = "";
    private String pendingName = "";
    private int lineStart;

    Assignments(SourceText text) {
        content = text.content();
    }

    List<Assignment> all() {
        return all;
    }

    /** The name whose value is being read, or empty. */
    String pendingName() {
        return pendingName;
    }

    void forgetName() {
        pendingName = "";
    }

    void see(CodeScanner code) {
        lineStart = code.isFirstOnLine() || word.isEmpty() ? code.start() : lineStart;
        if (code.isMark("=:") && !word.isEmpty()) {
            assign(code);
        } else if (code.kind() != CodeScanner.Kind.MARK) {
            word = code.textLength() > Line.HEAD ? "" : withoutOwner(code.text());
            pendingName = code.isFirstOnLine() ? "" : pendingName;
        }
    }

    private void assign(CodeScanner sign) {
        boolean equals = sign.isMark("=");
        String left = equals && sign.start() - lineStart < Line.HEAD ? content.substring(lineStart, sign.start()) : "";
        Matcher sized = SIZED_NAME.matcher(left);
        if (SEVERAL_NAMES.matcher(left).matches()) {
            unpack(List.of(left.split("[\\h,]+")), sign.end());
            return;
        }
        if (sized.find()) {
            pendingName = sized.group(1);
        } else if (!equals || pendingName.isEmpty() || !isAnnotated(sign)) {
            pendingName = word;
        }
        all.add(new Assignment(pendingName, sign.end(), false));
    }

    /** In "grid: list[list[int]] = ..." the name is the one before the colon. */
    private boolean isAnnotated(CodeScanner sign) {
        int offset = all.get(all.size() - 1).offset();
        return content.charAt(offset - 1) == ':' && sign.start() - offset < Line.HEAD;
    }

    /** "start, goal = (0, 0), (4, 5)" gives each name its own value. With fewer values than names, none gets any. */
    private void unpack(List<String> names, int offset) {
        List<Integer> offsets = new ArrayList<>(List.of(offset));
        CodeScanner code = new CodeScanner(content, offset);
        int depth = 0;
        for (int tokens = 0; tokens < MOST_TOKENS_IN_VALUES && (depth > 0 || !code.isFirstOnLine()); tokens++) {
            depth += (code.opens() ? 1 : 0) - (code.closes() ? 1 : 0);
            if (depth == 0 && code.isMark(",")) {
                offsets.add(code.end());
            }
            code.advance();
        }
        for (int index = 0; offsets.size() == names.size() && index < names.size(); index++) {
            all.add(new Assignment(withoutOwner(names.get(index)), offsets.get(index), true));
        }
        forgetName();
    }

    /** "self.grid" is "grid". */
    private static String withoutOwner(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
