package searchlight.format.code;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one of a program's functions is for, judged by its name. The first role that fits counts. */
enum FunctionRole {
    DRAWING(".*(print|draw|show|plot|render|display|paint|visuali|layout|string).*"),
    ESTIMATE("(get|calc|calculate|compute)?_?h(_?(n|val\\w*|cost|sld|dist\\w*))?|.*(h(eu|ue)r|estim).*"),
    SEARCH(
            "(?!reconstruct).*(search|busca|busqueda|solve|bfs|dfs|bidi|dls|depth_?limit|deepen|bestfs|ucs|ids|star(?!ts)|dijkstra|greedy|climb|dfid|travers|first|uniform|shortest|find_?path).*"),
    /** It notes where the search has been. */
    MARKING(".*(visit|mark|find).*"),
    OTHER(".*");

    private final Pattern names;

    FunctionRole(String names) {
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    static FunctionRole of(String function) {
        return Stream.of(values())
                .filter(role -> role.names.matcher(function).matches())
                .findFirst()
                .orElseThrow();
    }
}
