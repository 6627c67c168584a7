package dev.pyc.cli.plugin;

import com.google.common.base.Throwables;
import com.google.inject.Binding;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import com.google.inject.spi.Message;
import com.google.inject.util.Modules;
import dev.pyc.api.pass.ProgramPass;
import dev.pyc.api.pass.TypedPass;
import dev.pyc.api.plugin.PluginOption;
import dev.pyc.api.stage.Parser;
import dev.pyc.cli.Failure;
import dev.pyc.cli.Host;
import dev.pyc.cli.cache.Inputs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The plugins of one compilation. */
public final class Plugins implements AutoCloseable {
    /** To describe a wiring error, Guice logs a stack trace about the class files of Java 25, which it cannot read. */
    private static final Logger GUICE_LOG = Logger.getLogger("com.google.inject");

    /** By the hash of each jar. */
    private final Map<String, PluginJar> jars;

    private final Set<String> changingTheLibrary = new TreeSet<>();

    private Plugins(Map<String, PluginJar> jars) {
        this.jars = jars;
    }

    /** Loads the plugins on {@code CLASSPATH}, those named, and the bundled ones that provide the wanted options. */
    public static Plugins load(List<String> names, List<String> wanted, Host host, Inputs inputs) throws IOException {
        PluginSearch search = new PluginSearch(host.bundledPlugins(), inputs);
        search.openClasspath(host.variable("CLASSPATH"));
        for (String name : names) {
            search.openNamed(name);
        }
        for (String option : wanted) {
            if (!search.openProviderOf(option)) {
                throw Failure.wrongCall("no plugin provides " + option);
            }
        }
        return new Plugins(search.opened());
    }

    /** The plugin that an object came from, as messages name it. */
    public static Optional<String> ownerOf(Object object) {
        return object.getClass().getClassLoader() instanceof PluginClassLoader loader
                ? Optional.of(loader.getName())
                : Optional.empty();
    }

    /** The plugin whose code was running when an exception was thrown. */
    public static Optional<String> blame(Throwable thrown) {
        return Throwables.getCausalChain(thrown).stream()
                .flatMap(cause -> Stream.of(cause.getStackTrace()))
                .map(StackTraceElement::getClassLoaderName)
                .filter(name -> name != null && name.startsWith(PluginClassLoader.NAME_PREFIX))
                .findFirst();
    }

    private List<PluginOption> options() {
        return jars.values().stream()
                .flatMap(jar -> jar.plugins().stream())
                .flatMap(plugin -> plugin.options().stream())
                .toList();
    }

    public String help() {
        StringBuilder text = new StringBuilder();
        for (PluginOption option : options()) {
            text.append("      --%s=VALUE  %s Default: %s.\n"
                    .formatted(option.name(), option.description(), option.defaultValue()));
        }
        return text.isEmpty() ? "" : "Plugin options:\n" + text;
    }

    /** The value of every plugin option, given the words of the command line that the core did not know. */
    public Map<String, String> optionValues(List<String> words) {
        Map<String, String> values = new HashMap<>();
        options().forEach(option -> values.put(option.name(), option.defaultValue()));
        for (String word : words) {
            String[] parts = word.replaceFirst("^--", "").split("=", 2);
            if (values.replace(parts[0], parts.length == 2 ? parts[1] : "true") == null) {
                throw Failure.wrongCall("unknown option " + word + " (see pyc --help)");
            }
        }
        return values;
    }

    /** Makes the injector, in which what a plugin binds replaces what the core does. */
    public Injector wire(Module core) {
        GUICE_LOG.setLevel(Level.OFF);
        if (jars.isEmpty()) {
            return Guice.createInjector(core);
        }
        Map<Key<?>, PluginJar> replacers = new HashMap<>();
        List<Element> all = new ArrayList<>();
        jars.forEach((hash, jar) -> {
            for (Element element : Elements.getElements(jar.plugins())) {
                if (element instanceof Message message) {
                    throw miswired(jar.toString(), message);
                }
                if (element instanceof Binding<?> binding) {
                    inspect(binding.getKey(), hash, jar, replacers);
                }
                all.add(element);
            }
        });
        try {
            return Guice.createInjector(Modules.override(core).with(Elements.getModule(all)));
        } catch (CreationException e) {
            String suspects = String.join(
                    " or ", jars.values().stream().map(Object::toString).toList());
            throw miswired(
                    blame(e).orElse(suspects), e.getErrorMessages().iterator().next());
        }
    }

    private void inspect(Key<?> key, String hash, PluginJar jar, Map<Key<?>, PluginJar> replacers) {
        Class<?> type = key.getTypeLiteral().getRawType();
        boolean isStage = key.getAnnotationType() == null && type.getPackage() == Parser.class.getPackage();
        PluginJar other = isStage ? replacers.put(key, jar) : null;
        if (other != null) {
            throw Failure.wrongCall(other + " and " + jar + " both replace the stage " + type.getSimpleName());
        }
        if (isStage || type == TypedPass.class || type == ProgramPass.class) {
            changingTheLibrary.add(hash);
        }
    }

    private static Failure miswired(String who, Message message) {
        return Failure.wrongCall(who + " cannot be set up: "
                + message.getMessage().lines().findFirst().orElse(""));
    }

    /** Stands for the plugins that could change what a library module compiles to; empty if there are none. */
    public String libraryKey() {
        return String.join(",", changingTheLibrary);
    }

    @Override
    public void close() throws IOException {
        for (PluginJar jar : jars.values()) {
            jar.loader().close();
        }
    }
}
