package dev.pyc.api.types;

import dev.pyc.api.core.CoreProgram;
import java.util.List;

/**
 * A whole program, desugared, with its inferred types. At {@code -O0} the lists are empty.
 *
 * @param specialisations all that the program reaches
 * @param roots those that start without a call that inference has seen: the module bodies, and functions that were
 *     handed to unknown code
 */
public record TypedProgram(
        CoreProgram core, List<Specialisation> specialisations, List<Specialisation> roots, List<ClassInfo> classes) {

    public static TypedProgram untyped(CoreProgram core) {
        return new TypedProgram(core, List.of(), List.of(), List.of());
    }
}
