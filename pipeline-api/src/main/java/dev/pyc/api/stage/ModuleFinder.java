package dev.pyc.api.stage;

import java.util.List;
import java.util.Optional;

/**
 * Finds and parses the modules that a program imports: in the script's folder, then under each {@code --path}, then in
 * the standard library. As in CPython, no file of the user's shadows a built-in or frozen module. Safe to call from
 * several threads; each module is parsed once.
 */
public interface ModuleFinder {
    /** The module with this {@link ParsedModule#name}. A syntax error in it is thrown as it is for the script. */
    Optional<ParsedModule> find(String dottedName);

    /** The name under which to find what the user's code means by an absolute name. */
    default String nameForUser(String dottedName) {
        return dottedName;
    }

    /** The dotted names of the modules and packages directly inside a package, sorted; empty for anything else. */
    List<String> submodules(String packageName);
}
