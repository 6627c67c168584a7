package dev.pyc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;

/** The entry point that the launcher starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Host host = Host.current();
        int status = new Driver(host, writer(FileDescriptor.out), writer(FileDescriptor.err)).run(List.of(args));
        host.settle();
        System.exit(status);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
