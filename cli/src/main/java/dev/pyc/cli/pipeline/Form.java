package dev.pyc.cli.pipeline;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One of the forms that a program takes, each of which is a point where passes run.
 *
 * @param verifier throws if its argument is not well formed
 */
record Form<T>(String name, Function<T, String> printer, Consumer<T> verifier) {}
