package dev.pyc.api.core;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which argument of a call goes to which named parameter. */
public final class ArgumentBinding {
    /** The source of a parameter that gets no argument. */
    public static final int DEFAULT = -1;

    private final int[] sources;
    private final int surplusEnd;

    private ArgumentBinding(int[] sources, int surplusEnd) {
        this.sources = sources;
        this.surplusEnd = surplusEnd;
    }

    /** Null if the call is an error, or passes a keyword that only {@code **kwargs} could take. */
    public static @Nullable ArgumentBinding of(Signature signature, int arguments, List<String> keywords) {
        int positional = arguments - keywords.size();
        if (positional > signature.positional() && !signature.hasVarargs()) {
            return null;
        }
        int[] sources = new int[signature.positional() + signature.keywordOnly()];
        Arrays.setAll(sources, i -> i < Math.min(positional, signature.positional()) ? i : DEFAULT);
        for (int i = 0; i < keywords.size(); i++) {
            int parameter = signature.names().indexOf(keywords.get(i));
            if (parameter < signature.positionalOnly()
                    || parameter >= sources.length
                    || sources[parameter] != DEFAULT) {
                return null;
            }
            sources[parameter] = positional + i;
        }
        return new ArgumentBinding(sources, Math.max(positional, signature.positional()));
    }

    /** How many parameters there are before {@code *args}. */
    public int named() {
        return sources.length;
    }

    /** The index of a parameter's argument, or {@link #DEFAULT}. */
    public int source(int parameter) {
        return sources[parameter];
    }

    /** The arguments that go to {@code *args}. */
    public <T> List<T> surplus(Signature signature, List<T> arguments) {
        return surplusEnd == signature.positional() ? List.of() : arguments.subList(signature.positional(), surplusEnd);
    }
}
