package dev.pyc.api.types;

/** Somewhere on the heap that values are kept: the items of the lists made at one site, say. */
public interface Place {
    Type type();
}
