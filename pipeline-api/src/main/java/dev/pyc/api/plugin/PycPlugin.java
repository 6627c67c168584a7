package dev.pyc.api.plugin;

import com.google.inject.Module;
import java.util.List;
import java.util.Set;

/**
 * A Guice module that extends the compiler, named in its jar's {@code META-INF/services/dev.pyc.api.plugin.PycPlugin}.
 * It adds passes, statements and back ends through a {@code Multibinder}, and replaces a stage by binding the stage's
 * interface.
 */
public interface PycPlugin extends Module {
    /** Rises with every change to this API that could break a plugin. */
    int API_VERSION = 1;

    /** Return {@link #API_VERSION}. The Java compiler copies its value in, and so records what the jar was built for. */
    int apiVersion();

    /** The plugin's own options. Their values arrive in {@code CompileOptions.pluginOptions()}. */
    default List<PluginOption> options() {
        return List.of();
    }

    /**
     * The values of {@code --int} and {@code --backend} that this plugin provides, written as {@code --int=NAME}. Such
     * an option loads a bundled plugin without {@code --plugin}.
     */
    default Set<String> provides() {
        return Set.of();
    }
}
