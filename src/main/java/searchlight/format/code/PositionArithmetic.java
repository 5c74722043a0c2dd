package searchlight.format.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.SourceText;

/** Works out positions such as {@code [len(grid) - 1, cols - 1]}: sums of whole numbers, a grid's sizes and plain names. */
final class PositionArithmetic {
    private static final int DEEPEST_NAME = 3;
    private static final int MOST_TERMS = 8;

    private final SourceText text;
    private final List<Assignment> assignments;
    private final String gridName;
    private final SymbolSheet sheet;

    PositionArithmetic(SourceText text, List<Assignment> assignments, String gridName, SymbolSheet sheet) {
        this.text = text;
        this.assignments = assignments;
        this.gridName = gridName;
        this.sheet = sheet;
    }

    /** The numbers of a list, or of a list of lists, in order. Empty if any cannot be worked out. */
    Optional<List<Integer>> numbers(int offset) {
        CodeScanner code = pastConstructor(offset);
        List<Integer> numbers = new ArrayList<>();
        int depth = 0;
        boolean columnFirst = false;
        do {
            if (code.isMark("[{(,)}]")) {
                depth += (code.opens() ? 1 : 0) - (code.closes() ? 1 : 0);
                code.advance();
            } else if (code.kind() == CodeScanner.Kind.STRING && code.text().matches("(?i)r|row|y|c|col|column|x")) {
                columnFirst = numbers.isEmpty() ? code.text().matches("(?i)[cx].*") : columnFirst;
                code.advance();
                code.advance();
            } else {
                Optional<Integer> number = sum(code, 0);
                if (number.isEmpty()) {
                    return Optional.empty();
                }
                numbers.add(number.get());
            }
        } while (depth > 0 || (numbers.size() == 1 && !code.isFirstOnLine() && !code.isMark(";")));
        for (int index = 1; columnFirst && index < numbers.size(); index += 2) {
            Collections.swap(numbers, index - 1, index);
        }
        return Optional.of(numbers);
    }

    private CodeScanner pastConstructor(int offset) {
        CodeScanner code = new CodeScanner(text.content(), offset);
        if (code.text().equals("new") || code.text().endsWith(".array")) {
            while (code.kind() != CodeScanner.Kind.END && !code.isMark("{(")) {
                code.advance();
            }
        }
        return code;
    }

    private Optional<Integer> sum(CodeScanner code, int depth) {
        Optional<Integer> total = term(code, depth);
        for (int terms = 1;
                total.isPresent() && (code.isMark("+-") || code.text().matches("-\\d+"));
                terms++) {
            int sign = code.isMark("-") ? -1 : 1;
            if (code.isMark("+-")) {
                code.advance();
            }
            int before = total.get();
            total = terms < MOST_TERMS ? term(code, depth).map(term -> before + sign * term) : Optional.empty();
        }
        return code.isMark("*/%") ? Optional.empty() : total;
    }

    private Optional<Integer> term(CodeScanner code, int depth) {
        if (code.kind() != CodeScanner.Kind.WORD && code.kind() != CodeScanner.Kind.STRING) {
            return Optional.empty();
        }
        String word = code.text();
        code.advance();
        if (word.matches("-?\\d{1,6}(\\.0*)?")) {
            return Optional.of((int) Double.parseDouble(word));
        }
        if (word.equals("len") || word.equals(gridName) || word.startsWith(gridName + ".")) {
            return size(word, code);
        }
        List<Assignment> given =
                assignments.stream().filter(each -> each.name().equals(word)).toList();
        if (given.size() != 1 || depth == DEEPEST_NAME) {
            return Optional.empty();
        }
        CodeScanner value = new CodeScanner(text.content(), given.get(0).offset());
        return sum(value, depth + 1).filter(number -> given.get(0).unpacked() || !value.isMark(","));
    }

    private Optional<Integer> size(String word, CodeScanner code) {
        Map<String, Integer> sizes = Map.of(
                "len(" + gridName + ")", sheet.rows(),
                gridName + ".length", sheet.rows(),
                gridName + ".shape[0]", sheet.rows(),
                "len(" + gridName + "[0])", sheet.columns(),
                gridName + "[0].length", sheet.columns(),
                gridName + ".shape[1]", sheet.columns());
        StringBuilder spelled = new StringBuilder(word);
        for (int tokens = 0; tokens < MOST_TERMS && !sizes.containsKey(spelled.toString()); tokens++) {
            spelled.append(code.text());
            code.advance();
        }
        return Optional.ofNullable(sizes.get(spelled.toString()));
    }
}
