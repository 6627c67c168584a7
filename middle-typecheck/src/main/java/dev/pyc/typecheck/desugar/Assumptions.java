package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.IntRule;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the rest of the program is known not to do to one module.
 *
 * @param fixedBuiltins the built-ins stay as they are, and the module gains no globals but its own and {@code foreign}
 * @param privateGlobals no other code looks at the module's globals, so its body may keep them in locals
 * @param foreign the globals that a star import or another module may bind
 * @param fuses whether to turn {@code range}, generator expressions and the like into plain loops
 * @param intRule what its int results go through; null if they are exact
 */
public record Assumptions(
        boolean fixedBuiltins,
        boolean privateGlobals,
        Set<String> foreign,
        boolean fuses,
        @Nullable IntRule intRule) {}
