package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The release archive, unpacked read-only outside the checkout. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.SAME_THREAD)
final class ReleaseTest {
    private static final String PROGRAM = "import math\nREP i, 2:\n    print(math.isqrt(4**(70 * i)))\n";
    private static final Pyc.Result RESULT = new Pyc.Result(0, "1\n1180591620717411303424\n", "");

    /** Root could write anywhere, so it hands over to another user, who has no network. */
    private static final String AS_A_USER = """
            user() {
                if [ "$(id -u)" = 0 ] && unshare --net true 2>/dev/null; then
                    set -- unshare --net setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
                fi
                HOME=$PWD XDG_CACHE_HOME= PYC_CACHE= "$@"
            }
            """;

    private Path home = Path.of("");

    @BeforeAll
    void unpack(@TempDir Path folder) throws IOException {
        home = folder.resolve("home");
        Pyc.write(home.resolve("main.py"), PROGRAM);
        Pyc.execute(folder, Map.of(), Pyc.HOME.resolve("launcher/release"), folder)
                .output();
        shell("tar -xf ../pyc-*.tar.gz --one-top-level='un packed' --strip-components=1")
                .output();
        shell("chmod -R a-w 'un packed' && chmod a+rx .. && chmod a+rwx . && ln -s 'un packed/pyc'")
                .output();
    }

    @AfterAll
    void allowRemoval() {
        shell("chmod -R u+w .").output();
    }

    private Pyc.Result shell(String command) {
        return Pyc.execute(home, Map.of(), "sh", "-c", AS_A_USER + command);
    }

    @Test
    void itHoldsTheNoticesAndTheCompletion() {
        assertThat(home.resolve("un packed/completion/pyc.bash")).content().contains("--stop-after");
        assertThat(home.resolve("un packed/licenses/libgmp-dev.txt")).exists();
        assertThat(home.resolve("un packed/THIRD-PARTY.md")).exists();
    }

    @Test
    void itRunsAProgramWithoutCompilingItsRuntime() {
        assertThat(shell("user ./pyc run --plugin=rep main.py")).isEqualTo(RESULT);
        assertThat(home.resolve(".cache/pyc/programs")).exists();
        assertThat(home.resolve(".cache/pyc/runtime")).doesNotExist();
    }

    @Test
    void anotherVersionDoesNotUseTheCachedProgram() {
        String cached = "user env PYC_JAVA_OPTIONS=-XX:NoSuchOption ./pyc run -O0 --plugin=rep main.py";
        shell("user ./pyc run -O0 --plugin=rep main.py").output();
        assertThat(shell(cached)).isEqualTo(RESULT);
        shell("chmod u+w 'un packed/build-id' && echo newer >'un packed/build-id'")
                .output();
        assertThat(shell(cached).status()).isNotZero();
    }

    @Test
    void itsExecutableNeedsNoOtherFile() {
        shell("user mkdir empty && user ./pyc --plugin=rep main.py -o empty/main")
                .output();
        assertThat(shell("readelf --program-headers empty/main").output()).doesNotContain("INTERP", "DYNAMIC");

        String chroot = shell("id -u").output().equals("0\n") ? "unshare --root=" : "unshare --map-root-user --root=";
        assumeTrue(shell(chroot + "/ true").status() == 0, "this user may not change the root folder");
        assertThat(shell(chroot + "empty /main")).isEqualTo(RESULT);
    }
}
