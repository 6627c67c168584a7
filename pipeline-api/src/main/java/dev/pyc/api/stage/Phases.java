package dev.pyc.api.stage;

import java.util.function.Supplier;

/** Lets a stage name the parts of its work, for {@code --time-passes} and the progress line. Thread-safe. */
public interface Phases {
    /** Runs {@code work}, and adds its time, less that of the phases inside it, to the total for {@code name}. */
    <T> T run(String name, Supplier<T> work);
}
