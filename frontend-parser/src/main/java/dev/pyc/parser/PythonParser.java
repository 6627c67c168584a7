package dev.pyc.parser;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.Parser;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.api.token.Token;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The grammar of Python 3.13, by recursive descent. {@link Grammar} lists its parts. */
public final class PythonParser implements Parser {
    private final Map<String, StatementSyntax> addedStatements;

    @Inject
    public PythonParser(Set<StatementSyntax> addedStatements) {
        this.addedStatements = addedStatements.stream()
                .collect(Collectors.toUnmodifiableMap(StatementSyntax::keyword, syntax -> syntax, PythonParser::clash));
    }

    private static StatementSyntax clash(StatementSyntax first, StatementSyntax second) {
        throw new IllegalArgumentException("%s and %s both add the statement '%s'"
                .formatted(first.getClass().getName(), second.getClass().getName(), first.keyword()));
    }

    @Override
    public ModuleNode parse(SourceFile file, List<Token> tokens, Diagnostics warnings) {
        TokenStream in = new TokenStream(file, tokens);
        ModuleNode module = new Grammar(in, addedStatements).statements.module();
        in.nesting.check(module, tokens.size());
        in.warnings().forEach(warnings::report);
        return module;
    }
}
