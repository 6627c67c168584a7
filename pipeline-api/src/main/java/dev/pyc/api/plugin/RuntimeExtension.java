package dev.pyc.api.plugin;

/**
 * Native code that is linked into every program, added with a {@code Multibinder}. A pass calls one of its functions by
 * describing it as a {@link dev.pyc.api.mir.Primitive}.
 */
public interface RuntimeExtension {
    /** An LLVM module, as bitcode or as text. It may call the runtime's functions. */
    byte[] bitcode();
}
