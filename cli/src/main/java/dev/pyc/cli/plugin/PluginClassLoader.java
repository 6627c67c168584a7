package dev.pyc.cli.plugin;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** Loads one plugin jar, which sees the JDK, the API and the API's dependencies, but no stage and no other plugin. */
final class PluginClassLoader extends URLClassLoader {
    /** Starts the loader's name, which stack frames carry, so that a crash can be traced to a jar. */
    static final String NAME_PREFIX = "plugin ";

    private static final List<String> SHARED = List.of(
            "dev.pyc.api.",
            "com.google.inject.",
            "com.google.common.",
            "jakarta.inject.",
            "org.aopalliance.",
            "org.jspecify.");

    static {
        registerAsParallelCapable();
    }

    PluginClassLoader(String jarName, List<URL> urls) {
        super(NAME_PREFIX + jarName, urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return SHARED.stream().anyMatch(name::startsWith)
                ? PluginClassLoader.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }
}
