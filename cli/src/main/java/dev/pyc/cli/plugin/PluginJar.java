package dev.pyc.cli.plugin;

import dev.pyc.api.plugin.PycPlugin;
import dev.pyc.cli.Failure;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A loaded jar and the plugins in it. It is named after its file, as a bundled one is on the command line. */
record PluginJar(Path file, PluginClassLoader loader, List<PycPlugin> plugins) {
    private static final String SERVICE_FILE = "META-INF/services/" + PycPlugin.class.getName();

    /** Whether a file is a jar that declares plugins. */
    static boolean declaresPlugins(Path file) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return jar.getEntry(SERVICE_FILE) != null;
        } catch (ZipException e) {
            return false;
        }
    }

    static String nameOf(Path file) {
        return file.getFileName().toString().replaceFirst("\\.jar$", "");
    }

    /** {@code libraries} are jars without plugins that this one may use. */
    static PluginJar open(Path file, List<Path> libraries) throws IOException {
        List<URL> urls = new ArrayList<>(List.of(file.toUri().toURL()));
        for (Path library : libraries) {
            urls.add(library.toUri().toURL());
        }
        PluginClassLoader loader = new PluginClassLoader("'" + nameOf(file) + "'", urls);
        List<PycPlugin> plugins = new ArrayList<>();
        try {
            for (PycPlugin plugin : ServiceLoader.load(PycPlugin.class, loader)) {
                if (plugin.apiVersion() != PycPlugin.API_VERSION) {
                    throw Failure.wrongCall(loader.getName() + " was built for version " + plugin.apiVersion()
                            + " of the plugin API, but this is version " + PycPlugin.API_VERSION + ": rebuild " + file);
                }
                plugins.add(plugin);
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getCause() == null ? "" : ": " + e.getCause();
            throw Failure.wrongCall(loader.getName() + " cannot be loaded: " + e.getMessage() + cause);
        }
        if (plugins.isEmpty()) {
            throw Failure.wrongCall(file + " holds no plugin: it must be a jar that names one in " + SERVICE_FILE);
        }
        return new PluginJar(file, loader, plugins);
    }

    boolean provides(String option) {
        return plugins.stream().anyMatch(plugin -> plugin.provides().contains(option));
    }

    /** As messages name it. */
    @Override
    public String toString() {
        return loader.getName();
    }
}
