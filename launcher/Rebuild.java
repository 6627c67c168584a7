import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The launcher's build of a checkout, which takes seconds where Maven takes a minute. Maven only fetches the
 * dependencies. Each module's jar is cached under a hash of its sources and of the API, and so is compiled once.
 */
final class Rebuild {
    private static final String API = "pipeline-api";
    private static final String CLI = "cli";
    private static final String RUNTIME = "runtime";

    /** The modules that have no say in what a library module compiles to. */
    private static final List<String> DRIVER = List.of(CLI, RUNTIME);

    /** A compiler that started from an older build may still be running. */
    private static final Duration KEEP_OLD_BUILDS = Duration.ofMinutes(10);

    private final Path home;
    private final Path jars;
    private final Path scratch;
    private final Map<String, Path> built = new LinkedHashMap<>();
    private final List<Path> dependencies;

    private Rebuild(Path home, Path cache, Path scratch) throws IOException {
        this.home = home;
        this.jars = Files.createDirectories(cache.resolve("jars"));
        this.scratch = scratch;
        this.dependencies = resolveDependencies();
    }

    public static void main(String[] args) throws IOException {
        Path cache = Path.of(args[1]);
        Path scratch = Files.createTempDirectory(cache.resolve("tmp"), "rebuild");
        int status = 0;
        try {
            new Rebuild(Path.of(args[0]), cache, scratch).assemble(Path.of(args[2]));
        } catch (IOException e) {
            System.err.println("pyc: " + e.getMessage());
            status = 1;
        }
        deleteTree(scratch);
        System.exit(status);
    }

    private void assemble(Path build) throws IOException {
        Path draft = build.resolveSibling("draft");
        deleteTree(draft);
        Path lib = Files.createDirectories(draft.resolve("lib"));
        Path plugins = Files.createDirectories(draft.resolve("plugins"));
        for (Path dependency : dependencies) {
            Files.createSymbolicLink(lib.resolve(dependency.getFileName()), dependency);
        }

        built.put(API, jar(home.resolve(API), List.of()));
        for (Path module : modulesIn(home)) {
            String name = module.getFileName().toString();
            if (!name.equals(API) && !name.equals(CLI)) {
                built.put(name, jar(module, List.of(built.get(API))));
            }
        }
        built.put(CLI, jar(home.resolve(CLI), List.of(built.get(API), built.get(RUNTIME))));
        for (var module : built.entrySet()) {
            Files.copy(module.getValue(), lib.resolve("pyc-" + module.getKey() + ".jar"));
        }
        for (Path plugin : modulesIn(home.resolve("plugins"))) {
            Files.copy(jar(plugin, List.of(built.get(API))), plugins.resolve(plugin.getFileName() + ".jar"));
        }

        built.keySet().removeAll(DRIVER);
        Files.writeString(draft.resolve("build-id"), hash(built.values().toString(), List.of()) + "\n");
        if (removeOldBuilds(draft)) {
            Files.createFile(draft.resolve("rebuilt"));
        }
        Files.move(draft, build, StandardCopyOption.ATOMIC_MOVE);
        Files.writeString(build.resolveSibling("current"), build.toString());
    }

    /** The jar of a module, which is compiled again when its sources or one of the jars in {@code uses} change. */
    private Path jar(Path module, List<Path> uses) throws IOException {
        String name = module.getFileName().toString();
        List<Path> sources = filesUnder(module.resolve("src/main/java"));
        Path resources = module.resolve("src/main/resources");
        List<Path> inputs =
                Stream.concat(sources.stream(), filesUnder(resources).stream()).toList();
        Path jar = jars.resolve(name + "-" + hash(uses.toString() + dependencies, inputs) + ".jar");
        if (jar.toFile().setLastModified(System.currentTimeMillis())) {
            return jar;
        }

        System.err.println("pyc: building " + name);
        Path classes = Files.createDirectory(scratch.resolve(name));
        if (!sources.isEmpty()) {
            Stream<Path> visible = (name.equals(CLI) ? built.values() : uses).stream();
            String classpath = Stream.concat(visible, dependencies.stream())
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
            List<Object> arguments = new ArrayList<>(List.of("-proc:none", "-g", "-cp", classpath, "-d", classes));
            arguments.addAll(sources);
            run("javac", arguments);
        }
        Path draft = scratch.resolve(name + ".jar");
        List<Object> arguments = new ArrayList<>(List.of("-c", "-0", "-f", draft, "-C", classes, "."));
        if (Files.isDirectory(resources)) {
            arguments.addAll(List.of("-C", resources, "."));
        }
        run("jar", arguments);
        return Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    private List<Path> resolveDependencies() throws IOException {
        List<Path> poms = Stream.concat(Stream.of(home), modulesIn(home).stream())
                .map(module -> module.resolve("pom.xml"))
                .toList();
        Path known = jars.resolve("classpath-" + hash("", poms));
        if (!Files.exists(known) || !readClasspath(known).stream().allMatch(Files::exists)) {
            System.err.println("pyc: fetching the Java dependencies with Maven");
            Path answer = scratch.resolve("classpath");
            String command = "mvn -B -q -pl cli -am compile dependency:build-classpath -Dmaven.main.skip"
                    + " -Dmaven.resources.skip -Denforcer.skip -DincludeScope=runtime -DexcludeGroupIds=dev.pyc";
            List<String> words = new ArrayList<>(List.of(command.split(" ")));
            words.add("-Dmdep.outputFile=" + answer);
            Process maven = new ProcessBuilder(words)
                    .directory(home.toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(maven.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (maven.onExit().join().exitValue() != 0) {
                throw new IOException("Maven could not fetch the dependencies:\n" + said);
            }
            Files.move(answer, known, StandardCopyOption.ATOMIC_MOVE);
        }
        return readClasspath(known);
    }

    private static List<Path> readClasspath(Path file) throws IOException {
        return Stream.of(Files.readString(file).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    /** Returns whether there were any. */
    private static boolean removeOldBuilds(Path draft) throws IOException {
        List<File> old = Stream.of(draft.getParent().toFile().listFiles(File::isDirectory))
                .filter(folder -> !folder.equals(draft.toFile()))
                .sorted((a, b) -> Long.compare(b.lastModified(), a.lastModified()))
                .toList();
        for (File build : old.stream().skip(1).toList()) {
            if (System.currentTimeMillis() - build.lastModified() > KEEP_OLD_BUILDS.toMillis()) {
                deleteTree(build.toPath());
            }
        }
        return !old.isEmpty();
    }

    private String hash(String salt, List<Path> files) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has MD5", e);
        }
        digest.update(salt.getBytes(StandardCharsets.UTF_8));
        for (Path file : files) {
            digest.update(home.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
            digest.update(Files.readAllBytes(file));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void run(String tool, List<Object> arguments) throws IOException {
        String[] words = arguments.stream().map(Object::toString).toArray(String[]::new);
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.err, System.err, words) != 0) {
            throw new IOException("the compiler's own build failed in " + tool);
        }
    }

    private static List<Path> modulesIn(Path folder) {
        File[] modules = folder.toFile().listFiles(child -> new File(child, "pom.xml").exists());
        return modules == null
                ? List.of()
                : Stream.of(modules).map(File::toPath).sorted().toList();
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        return walk(folder).stream().filter(Files::isRegularFile).toList();
    }

    private static void deleteTree(Path folder) throws IOException {
        for (Path path : walk(folder).reversed()) {
            Files.delete(path);
        }
    }

    private static List<Path> walk(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted().toList();
        }
    }
}
