package dev.pyc.api.plugin;

import dev.pyc.api.core.IntRule;
import java.util.Optional;

/** What {@code --int=NAME} chooses: how ints behave in the user's modules. Add one with a {@code Multibinder}. */
public interface IntModel {
    String DEFAULT = "exact";

    String name();

    /** What becomes of each int that an operator or a call gives; empty if it stays as Python makes it. */
    Optional<IntRule> rule();
}
