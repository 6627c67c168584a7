package dev.pyc.api.pass;

import com.google.common.collect.ImmutableSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A pass's name and its place among the passes over the same form. Ties go by name, never by the order of jars.
 *
 * @param runsAfter passes that must come earlier
 * @param runsBefore passes that must come later
 * @param replaced the pass whose place, and whose ordering rules, this one takes over
 */
public record PassInfo(
        String name,
        Set<String> runsAfter,
        Set<String> runsBefore,
        @Nullable String replaced) {
    public static PassInfo named(String name) {
        return new PassInfo(name, Set.of(), Set.of(), null);
    }

    public PassInfo after(String... passes) {
        return new PassInfo(name, plus(runsAfter, passes), runsBefore, replaced);
    }

    public PassInfo before(String... passes) {
        return new PassInfo(name, runsAfter, plus(runsBefore, passes), replaced);
    }

    public PassInfo replacing(String pass) {
        return new PassInfo(name, runsAfter, runsBefore, pass);
    }

    private static Set<String> plus(Set<String> names, String... more) {
        return ImmutableSet.<String>builder().addAll(names).add(more).build();
    }
}
