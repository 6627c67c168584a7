package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.source.Span;
import java.util.List;

/**
 * One module that a statement imports.
 *
 * @param names what {@code from} takes out of it
 * @param isOptional whether the program copes with a failure, or never gets there under CPython 3.13 on Linux
 */
record ImportSite(String module, List<Alias> names, Span at, boolean isOptional) {
    boolean isStar() {
        return !names.isEmpty() && names.getFirst().name().equals("*");
    }
}
