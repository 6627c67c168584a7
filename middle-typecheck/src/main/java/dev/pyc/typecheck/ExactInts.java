package dev.pyc.typecheck;

import dev.pyc.api.core.IntRule;
import dev.pyc.api.plugin.IntModel;
import java.util.Optional;

/** Python's own ints, which grow as far as they need to. */
final class ExactInts implements IntModel {
    @Override
    public String name() {
        return DEFAULT;
    }

    @Override
    public Optional<IntRule> rule() {
        return Optional.empty();
    }
}
