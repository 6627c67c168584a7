package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.List;

/** Drops what a library module says only to its type checker, so that using it does not bring in {@code typing}. */
final class TypeErasure extends AstRewriter {
    @Override
    public List<Stmt> block(List<Stmt> statements) {
        List<Stmt> kept = new ArrayList<>(statements.size());
        for (Stmt stmt : statements) {
            switch (stmt) {
                case Stmt.If choice
                when Syntax.endsIn(choice.test(), "TYPE_CHECKING") -> kept.addAll(block(choice.orelse()));
                case Stmt.ImportFrom from when "__future__".equals(from.module()) -> {}
                case Stmt.TypeAlias _ -> {}
                case Stmt.FunctionDef def when isOverload(def) -> {}
                case Stmt.FunctionDef def ->
                    kept.add(new Stmt.FunctionDef(
                            def.name(),
                            def.args(),
                            block(def.body()),
                            def.decoratorList(),
                            def.returns(),
                            List.of(),
                            def.span()));
                default -> kept.add(statement(stmt));
            }
        }
        return kept;
    }

    private static boolean isOverload(Stmt.FunctionDef def) {
        return !def.decoratorList().isEmpty()
                && Syntax.endsIn(def.decoratorList().getFirst(), "overload");
    }

    @Override
    public Expr expression(Expr expr) {
        return expr;
    }
}
