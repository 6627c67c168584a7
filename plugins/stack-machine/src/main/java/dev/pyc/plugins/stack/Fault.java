package dev.pyc.plugins.stack;

/** Stops the simulation: the program raised an exception, or asked for something that the machine does not cover. */
final class Fault extends RuntimeException {
    private Fault(String description) {
        super(description);
    }

    static Fault raised(String type, String message) {
        return new Fault(type + ": " + message);
    }

    static Fault uncovered(String what) {
        return new Fault("the stack machine does not cover " + what);
    }

    String description() {
        return String.valueOf(getMessage());
    }
}
