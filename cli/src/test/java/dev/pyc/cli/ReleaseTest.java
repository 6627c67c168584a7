package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReleaseTest {
    @Test
    void theArchiveWorksOutsideTheCheckoutWithoutChangingItself(@TempDir Path folder) throws IOException {
        String archive = Pyc.execute(folder, Map.of(), Pyc.HOME.resolve("launcher/release"), folder)
                .output()
                .strip();
        Path release = folder.resolve("un packed");
        Pyc.execute(folder, Map.of(), "tar", "-xf", archive, "--one-top-level=" + release, "--strip-components=1")
                .output();
        assertThat(release.resolve("completion/pyc.bash")).content().contains("--stop-after");
        assertThat(release.resolve("licenses/libgmp-dev.txt")).exists();

        Path source =
                Pyc.write(folder.resolve("main.py"), "import math\nREP i, 2:\n    print(math.isqrt(4**(70 * i)))\n");
        Map<String, String> emptyCache =
                Map.of("PYC_CACHE", folder.resolve("cache").toString());
        assertThat(Pyc.execute(folder, emptyCache, release.resolve("pyc"), "run", "--plugin=rep", source))
                .isEqualTo(new Pyc.Result(0, "1\n1180591620717411303424\n", ""));
        assertThat(Pyc.execute(folder, Map.of(), "find", release, "-newer", source)
                        .output())
                .isEmpty();
        assertThat(folder.resolve("cache/runtime"))
                .as("the runtime comes compiled")
                .doesNotExist();
    }
}
