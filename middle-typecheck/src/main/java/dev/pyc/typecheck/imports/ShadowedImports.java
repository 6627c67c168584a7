package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.stage.ModuleFinder;

/** Makes the imports in a user's module name the user's own modules, where these shadow the library's. */
final class ShadowedImports extends AstRewriter {
    private final ModuleFinder finder;

    ShadowedImports(ModuleFinder finder) {
        this.finder = finder;
    }

    @Override
    public Stmt statement(Stmt stmt) {
        if (stmt instanceof Stmt.Import plain) {
            return new Stmt.Import(plain.names().stream().map(this::redirected).toList(), plain.span());
        } else if (stmt instanceof Stmt.ImportFrom from && from.level() == 0 && from.module() != null) {
            return new Stmt.ImportFrom(finder.nameForUser(from.module()), from.names(), 0, from.span());
        }
        return super.statement(stmt);
    }

    private Alias redirected(Alias alias) {
        return new Alias(finder.nameForUser(alias.name()), alias.asname(), alias.span());
    }

    @Override
    public Expr expression(Expr expr) {
        return expr;
    }
}
