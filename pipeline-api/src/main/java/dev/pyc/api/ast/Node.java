package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.List;

/**
 * A node of the syntax tree. Nodes and their fields are named as in CPython 3.13's {@code ast} module, in camel case.
 * Four are renamed to keep clear of other types: {@link ModuleNode}, {@link Stmt.ExprStmt}, {@link Expr.ListExpr} and
 * {@link Expr.SetExpr}.
 *
 * <p>Nodes are records, so equality is structural and walks the subtree: key side tables by identity.
 */
public sealed interface Node
        permits ModuleNode,
                Stmt,
                Expr,
                Pattern,
                TypeParam,
                Arguments,
                Arg,
                Keyword,
                Alias,
                WithItem,
                MatchCase,
                ExceptHandler,
                Comprehension {
    Span span();

    /** The nodes directly below this one, in the order of its fields, like {@code ast.iter_child_nodes}. */
    default List<Node> children() {
        return Children.of(this);
    }
}
