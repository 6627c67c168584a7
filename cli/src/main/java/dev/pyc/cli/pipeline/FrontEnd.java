package dev.pyc.cli.pipeline;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.Lexer;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.Parser;
import dev.pyc.api.stage.Phases;
import dev.pyc.api.stage.SyntaxValidator;
import dev.pyc.api.token.Token;
import jakarta.inject.Inject;
import java.util.List;

/** Takes one file from bytes to a syntax tree. Passes see the user's modules only. */
final class FrontEnd {
    private final Lexer lexer;
    private final Parser parser;
    private final SyntaxValidator validator;
    private final Passes passes;
    private final Phases phases;
    private final Diagnostics warnings;

    @Inject
    FrontEnd(
            Lexer lexer, Parser parser, SyntaxValidator validator, Passes passes, Phases phases, Diagnostics warnings) {
        this.lexer = lexer;
        this.parser = parser;
        this.validator = validator;
        this.passes = passes;
        this.phases = phases;
        this.warnings = warnings;
    }

    SourceFile decode(String path, byte[] content) {
        return phases.run("lex", () -> lexer.decode(path, content));
    }

    List<Token> tokens(SourceFile source, boolean isLibrary) {
        List<Token> tokens = phases.run("lex", () -> lexer.tokenize(source));
        return isLibrary ? tokens : passes.tokens.run(tokens);
    }

    /** The tree as {@code ast.parse} would accept it, before the checks that Python leaves to its compiler. */
    ModuleNode parse(SourceFile source, List<Token> tokens) {
        return phases.run("parse", () -> parser.parse(source, tokens, warnings));
    }

    ParsedModule finish(ParsedModule module) {
        validator.validate(module.source(), module.tree());
        return module.isLibrary() ? module : passes.tree.run(module);
    }

    ParsedModule load(String name, SourceFile source, boolean isPackage, boolean isLibrary) {
        return finish(new ParsedModule(name, source, parse(source, tokens(source, isLibrary)), isPackage, isLibrary));
    }
}
