package dev.pyc.api.pass;

/**
 * A transformation of one of the program's forms. Register one in a Guice module, under the interface of its kind:
 *
 * <pre>{@code Multibinder.newSetBinder(binder(), FunctionPass.class).addBinding().to(DeadValues.class);}</pre>
 *
 * A pass keeps no state between runs. The driver orders, times, prints and verifies.
 */
public interface Pass<T> {
    PassInfo info();

    T run(T input);
}
