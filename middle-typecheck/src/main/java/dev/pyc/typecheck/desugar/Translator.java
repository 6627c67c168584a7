package dev.pyc.typecheck.desugar;

/** Translates one topic of the language into a frame's code. */
abstract class Translator {
    final Frame frame;
    final Code code;

    Translator(Frame frame) {
        this.frame = frame;
        this.code = frame.code;
    }
}
