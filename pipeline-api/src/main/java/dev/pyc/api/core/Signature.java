package dev.pyc.api.core;

import java.util.List;
import java.util.Map;

/**
 * The parameters of a function, which are its first locals.
 *
 * @param names in the order positional, keyword-only, {@code *args}, {@code **kwargs}
 * @param positional how many may be passed by position, including the positional-only ones
 * @param annotations the source text of the annotations, by parameter name or {@code return}
 */
public record Signature(
        List<String> names,
        int positionalOnly,
        int positional,
        int keywordOnly,
        boolean hasVarargs,
        boolean hasVarKeywords,
        Map<String, String> annotations) {

    /** Plain positional parameters. */
    public static Signature of(List<String> names) {
        return new Signature(names, 0, names.size(), 0, false, false, Map.of());
    }

    public int size() {
        return names.size();
    }
}
