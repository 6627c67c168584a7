package dev.pyc.parser.validate;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.SyntaxValidator;

/** The errors that CPython's compiler raises for a tree that its parser has accepted, apart from those of scopes. */
public final class PythonSyntaxValidator implements SyntaxValidator {
    @Override
    public void validate(SourceFile file, ModuleNode module) {
        Rules rules = new Rules(file);
        new StatementChecker(rules, new FutureImports(rules, module))
                .block(module.body(), Scope.of(Scope.Kind.MODULE), StatementChecker.Jumps.NONE);
    }
}
