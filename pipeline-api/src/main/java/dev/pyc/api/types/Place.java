package dev.pyc.api.types;

/** Somewhere on the heap that values are kept: the items of the lists made at one site, say. */
public interface Place {
    Type type();

    /** Whether inference has found that the two are one place. */
    boolean isSameAs(Place other);
}
