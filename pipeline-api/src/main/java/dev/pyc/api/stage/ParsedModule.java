package dev.pyc.api.stage;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.source.SourceFile;

/**
 * One module of the program, parsed.
 *
 * @param name the dotted name, perhaps after {@link #SHADOW}; {@link #MAIN} for the script
 * @param source its text; empty for a namespace package
 * @param isPackage whether it is a folder, with or without an {@code __init__.py}
 * @param isLibrary whether it belongs to pyc's standard library, and not to the user
 */
public record ParsedModule(String name, SourceFile source, ModuleNode tree, boolean isPackage, boolean isLibrary) {
    public static final String MAIN = CoreProgram.MAIN;

    /**
     * Starts the name of a user's module, such as {@code random.py}, whose top-level name the library has too. The
     * library goes on importing its own, so a program can hold both.
     */
    public static final String SHADOW = "~";

    /** A module's name as the program knows it. */
    public static String publicName(String name) {
        return name.startsWith(SHADOW) ? name.substring(SHADOW.length()) : name;
    }

    public ParsedModule withTree(ModuleNode newTree) {
        return new ParsedModule(name, source, newTree, isPackage, isLibrary);
    }
}
