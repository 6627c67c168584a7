package dev.pyc.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds plugin jars as their authors would: against pipeline-api and its dependencies, and nothing else. */
final class PluginBuilder {
    private PluginBuilder() {}

    /** A plugin whose {@code configure} method has this body, in which {@code add(point, extension)} can be used. */
    static Path plugin(Path folder, String name, String configure) throws IOException {
        return plugin(folder, name, "API_VERSION", configure);
    }

    static Path plugin(Path folder, String name, String version, String configure) throws IOException {
        Path project = folder.resolve(name);
        Pyc.write(project.resolve("src/main/java/Sample.java"), source(version, configure));
        Pyc.write(project.resolve("src/main/resources/META-INF/services/dev.pyc.api.plugin.PycPlugin"), "Sample\n");
        return build(project, folder.resolve(name + ".jar"));
    }

    private static String source(String version, String configure) {
        return """
            import com.google.inject.*;
            import com.google.inject.multibindings.Multibinder;
            import dev.pyc.api.ast.*;
            import dev.pyc.api.mir.*;
            import dev.pyc.api.pass.*;
            import dev.pyc.api.plugin.*;
            import dev.pyc.api.stage.*;
            import dev.pyc.api.token.*;
            import dev.pyc.api.types.*;
            import java.util.*;

            public class Sample extends AbstractModule implements PycPlugin {
                public int apiVersion() { return %s; }

                <T> void add(Class<T> point, T extension) {
                    Multibinder.newSetBinder(binder(), point).addBinding().toInstance(extension);
                }

                protected void configure() { %s }
            }
            """.formatted(version, configure);
    }

    /** The text of a statement that adds a pass, in whose {@code body} the argument is {@code input}. */
    static String pass(String kind, String form, String info, String body) {
        return "add(%s.class, new %s() { public PassInfo info() { return %s; } public %s run(%s input) { %s } });"
                .formatted(kind, kind, info, form, form, body);
    }

    static Path build(Path project, Path jar) throws IOException {
        String classes = jar + ".classes";
        List<String> arguments = new ArrayList<>(List.of("-cp", apiClasspath(), "-d", classes));
        try (Stream<Path> files = Files.walk(project.resolve("src/main/java"))) {
            files.filter(Files::isRegularFile).forEach(file -> arguments.add(file.toString()));
        }
        run("javac", arguments);
        run("jar", List.of("-cf", jar.toString(), "-C", classes, ".", "-C", project + "/src/main/resources", "."));
        return jar;
    }

    private static String apiClasspath() throws IOException {
        try (Stream<Path> jars = Files.list(Pyc.BUILD.resolve("lib"))) {
            return jars.map(Path::toString)
                    .filter(jar -> jar.matches(".*/(pyc-pipeline-api|guice|guava|jakarta|aopalliance|jspecify)[^/]*"))
                    .collect(joining(":"));
        }
    }

    static void run(String tool, List<String> arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).as("%s:%n%s", tool, said).isZero();
    }
}
