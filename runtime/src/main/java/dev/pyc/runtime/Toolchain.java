package dev.pyc.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** LLVM, clang and lld, which come inside the bytedeco jars and are unpacked into the cache once. */
public final class Toolchain {
    /** Names the unpacked folder, so it must follow {@code llvm.version} in the pom. */
    private static final String VERSION = "20.1.7-1.5.12";

    private static final String PLATFORM =
            System.getProperty("os.arch").equals("aarch64") ? "linux-arm64" : "linux-x86_64";

    private static final String LIBRARY = "libLLVM.so.20.1";

    /** Where each file of the jar goes. The tools look for the libraries beside them, and clang for ../lib/clang. */
    private static final Map<String, String> LAYOUT = Map.of(
            "clang", "bin/clang",
            "lld", "bin/ld.lld",
            "libLLVM.so", "bin/" + LIBRARY,
            "libclang-cpp.so", "bin/libclang-cpp.so.20.1",
            "libRemarks.so", "bin/libRemarks.so.20.1",
            "libLTO.so", "bin/libLTO.so.20.1",
            "libjniLLVM.so", "bin/libjniLLVM.so",
            "libjnijavacpp.so", "bin/libjnijavacpp.so");

    private final Supplier<Path> bin;

    public Toolchain(FileCache cache) {
        bin = Suppliers.memoize(() -> cache.get("toolchain", VERSION + "-" + PLATFORM, target -> {
                    unpack("llvm", "clang", target);
                    unpack("javacpp", "libjnijavacpp.so", target);
                })
                .resolve("bin"));
    }

    /** Loads LLVM into this JVM. JavaCPP's own loader would first compare the files with the jar, which is slow. */
    @SuppressWarnings("restricted")
    public void loadLlvm() {
        System.setProperty("org.bytedeco.javacpp.loadLibraries", "false");
        for (String library : List.of("libjnijavacpp.so", LIBRARY, "libjniLLVM.so")) {
            System.load(bin.get().resolve(library).toString());
        }
    }

    /** Fails, with the names that there are, unless LLVM knows this processor. */
    public void checkCpu(String cpu) throws IOException {
        String option = PLATFORM.endsWith("arm64") ? "-mcpu=" : "-march=";
        run("clang", bin.get(), List.of(option + cpu, "-fsyntax-only", "-xc", "/dev/null"));
    }

    /** Runs {@code clang} or {@code ld.lld} in a folder, and fails with what it printed if it does. */
    public void run(String tool, Path folder, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(arguments);
        command.addFirst(bin.get().resolve(tool).toString());
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LD_LIBRARY_PATH", bin.get().toString());
        Process process = builder.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        // Not onExit(), which needs a thread of the common pool: all of those may be in here.
        try {
            if (process.waitFor() != 0) {
                throw new ToolException(tool + " failed:\n" + said.strip());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(tool + " was interrupted", e);
        }
    }

    /** Unpacks the wanted files of the jar that holds {@code sample}. */
    private static void unpack(String project, String sample, Path target) throws IOException {
        String prefix = "org/bytedeco/" + project + "/" + PLATFORM + "/";
        URL url = Toolchain.class.getClassLoader().getResource(prefix + sample);
        if (url == null) {
            throw new ToolException("the " + project + " jar for " + PLATFORM + " is not on the class path");
        }
        JarFile jar = ((JarURLConnection) url.openConnection()).getJarFile();
        for (JarEntry entry : Collections.list(jar.entries())) {
            String name = entry.getName().startsWith(prefix) ? entry.getName().substring(prefix.length()) : "";
            String place = name.startsWith("lib/clang/") && !entry.isDirectory() ? name : LAYOUT.get(name);
            if (place != null) {
                Path file = target.resolve(place);
                Files.createDirectories(file.getParent());
                try (InputStream content = jar.getInputStream(entry)) {
                    Files.copy(content, file);
                }
                if (place.startsWith("bin/") && !file.toFile().setExecutable(true)) {
                    throw new IOException("cannot make " + file + " executable");
                }
            }
        }
    }
}
