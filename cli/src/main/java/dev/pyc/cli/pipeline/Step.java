package dev.pyc.cli.pipeline;

import dev.pyc.api.pass.Pass;
import dev.pyc.api.pass.PassInfo;
import dev.pyc.cli.plugin.Plugins;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A pass as the driver runs it, with the plugin that it came from. */
record Step<T>(PassInfo info, Optional<String> plugin, UnaryOperator<T> action) {
    static <T> Step<T> of(Pass<T> pass) {
        return of(pass, pass::run);
    }

    static <T> Step<T> of(Pass<?> pass, UnaryOperator<T> action) {
        return new Step<>(pass.info(), Plugins.ownerOf(pass), action);
    }

    String name() {
        return info.name();
    }

    /** Whether the command line or an ordering rule means this pass by {@code name}. */
    boolean answersTo(String name) {
        return name.equals(info.name()) || name.equals(info.replaced());
    }

    /** As messages name it. */
    @Override
    public String toString() {
        return "pass '" + name() + "'" + plugin.map(owner -> " of " + owner).orElse("");
    }
}
