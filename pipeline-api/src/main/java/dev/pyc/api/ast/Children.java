package dev.pyc.api.ast;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the nodes directly below a node. */
final class Children {
    private Children() {}

    static List<Node> of(Node node) {
        return switch (node) {
            case ModuleNode n -> nodes(n.body());
            case Stmt.AnyFunctionDef n -> nodes(n.args(), n.body(), n.decoratorList(), n.returns(), n.typeParams());
            case Stmt.ClassDef n -> nodes(n.bases(), n.keywords(), n.body(), n.decoratorList(), n.typeParams());
            case Stmt.Return n -> nodes(n.value());
            case Stmt.Delete n -> nodes(n.targets());
            case Stmt.Assign n -> nodes(n.targets(), n.value());
            case Stmt.TypeAlias n -> nodes(n.name(), n.typeParams(), n.value());
            case Stmt.AugAssign n -> nodes(n.target(), n.value());
            case Stmt.AnnAssign n -> nodes(n.target(), n.annotation(), n.value());
            case Stmt.AnyFor n -> nodes(n.target(), n.iter(), n.body(), n.orelse());
            case Stmt.While n -> nodes(n.test(), n.body(), n.orelse());
            case Stmt.If n -> nodes(n.test(), n.body(), n.orelse());
            case Stmt.AnyWith n -> nodes(n.items(), n.body());
            case Stmt.Match n -> nodes(n.subject(), n.cases());
            case Stmt.Raise n -> nodes(n.exc(), n.cause());
            case Stmt.AnyTry n -> nodes(n.body(), n.handlers(), n.orelse(), n.finalbody());
            case Stmt.Assert n -> nodes(n.test(), n.msg());
            case Stmt.Import n -> nodes(n.names());
            case Stmt.ImportFrom n -> nodes(n.names());
            case Stmt.Global _ -> List.of();
            case Stmt.Nonlocal _ -> List.of();
            case Stmt.ExprStmt n -> nodes(n.value());
            case Stmt.Pass _ -> List.of();
            case Stmt.Break _ -> List.of();
            case Stmt.Continue _ -> List.of();
            case Expr.BoolOp n -> nodes(n.values());
            case Expr.NamedExpr n -> nodes(n.target(), n.value());
            case Expr.BinOp n -> nodes(n.left(), n.right());
            case Expr.UnaryOp n -> nodes(n.operand());
            case Expr.Lambda n -> nodes(n.args(), n.body());
            case Expr.IfExp n -> nodes(n.test(), n.body(), n.orelse());
            case Expr.Dict n -> nodes(n.keys(), n.values());
            case Expr.SetExpr n -> nodes(n.elts());
            case Expr.ListComp n -> nodes(n.elt(), n.generators());
            case Expr.SetComp n -> nodes(n.elt(), n.generators());
            case Expr.DictComp n -> nodes(n.key(), n.value(), n.generators());
            case Expr.GeneratorExp n -> nodes(n.elt(), n.generators());
            case Expr.Await n -> nodes(n.value());
            case Expr.Yield n -> nodes(n.value());
            case Expr.YieldFrom n -> nodes(n.value());
            case Expr.Compare n -> nodes(n.left(), n.comparators());
            case Expr.Call n -> nodes(n.func(), n.args(), n.keywords());
            case Expr.FormattedValue n -> nodes(n.value(), n.formatSpec());
            case Expr.JoinedStr n -> nodes(n.values());
            case Expr.Constant _ -> List.of();
            case Expr.Attribute n -> nodes(n.value());
            case Expr.Subscript n -> nodes(n.value(), n.slice());
            case Expr.Starred n -> nodes(n.value());
            case Expr.Name _ -> List.of();
            case Expr.ListExpr n -> nodes(n.elts());
            case Expr.Tuple n -> nodes(n.elts());
            case Expr.Slice n -> nodes(n.lower(), n.upper(), n.step());
            case Pattern.MatchValue n -> nodes(n.value());
            case Pattern.MatchSingleton _ -> List.of();
            case Pattern.MatchSequence n -> nodes(n.patterns());
            case Pattern.MatchMapping n -> nodes(n.keys(), n.patterns());
            case Pattern.MatchClass n -> nodes(n.cls(), n.patterns(), n.kwdPatterns());
            case Pattern.MatchStar _ -> List.of();
            case Pattern.MatchAs n -> nodes(n.pattern());
            case Pattern.MatchOr n -> nodes(n.patterns());
            case TypeParam.TypeVar n -> nodes(n.bound(), n.defaultValue());
            case TypeParam.ParamSpec n -> nodes(n.defaultValue());
            case TypeParam.TypeVarTuple n -> nodes(n.defaultValue());
            case Arguments n ->
                nodes(n.posonlyargs(), n.args(), n.vararg(), n.kwonlyargs(), n.kwDefaults(), n.kwarg(), n.defaults());
            case Arg n -> nodes(n.annotation());
            case Keyword n -> nodes(n.value());
            case Alias _ -> List.of();
            case WithItem n -> nodes(n.contextExpr(), n.optionalVars());
            case MatchCase n -> nodes(n.pattern(), n.guard(), n.body());
            case ExceptHandler n -> nodes(n.type(), n.body());
            case Comprehension n -> nodes(n.target(), n.iter(), n.ifs());
        };
    }

    /** Flattens fields that each hold a node, a list of nodes or nothing. */
    private static List<Node> nodes(@Nullable Object... fields) {
        List<Node> nodes = new ArrayList<>();
        for (Object field : fields) {
            if (field instanceof Node node) {
                nodes.add(node);
            } else if (field instanceof List<?> list) {
                for (Object item : list) {
                    if (item instanceof Node node) {
                        nodes.add(node);
                    }
                }
            }
        }
        return nodes;
    }
}
