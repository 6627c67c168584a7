package dev.pyc.cli.pipeline;

import com.google.common.hash.Hashing;
import dev.pyc.api.plugin.RuntimeExtension;
import dev.pyc.cli.Failure;
import dev.pyc.cli.Host;
import dev.pyc.cli.plugin.Plugins;
import dev.pyc.runtime.ToolException;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Compiles the bitcode that plugins add to the runtime. */
final class ExtensionObjects {
    private final Host host;
    private final Set<RuntimeExtension> extensions;

    @Inject
    ExtensionObjects(Host host, Set<RuntimeExtension> extensions) {
        this.host = host;
        this.extensions = extensions;
    }

    List<Path> objects() {
        return extensions.stream().map(this::compile).toList();
    }

    private Path compile(RuntimeExtension extension) {
        byte[] bitcode = extension.bitcode();
        try {
            return host.cache().get("objects", Hashing.sha256().hashBytes(bitcode) + ".o", target -> {
                Path folder = target.resolveSibling("");
                Files.write(folder.resolve("extension"), bitcode);
                List<String> arguments = List.of("-O2", "-fno-pic", "-c", "-xir", "extension", "-o", target.toString());
                host.toolchain().run("clang", folder, arguments);
            });
        } catch (ToolException e) {
            String owner = Plugins.ownerOf(extension).orElse("the compiler");
            throw Failure.internal("the bitcode of " + owner + " is invalid: " + e.getMessage());
        }
    }
}
