package dev.pyc.plugins.rep;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Blocks;
import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Pattern;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.TypeParam;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.pass.PassInfo;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParsedModule;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps REP working in a program that has its own {@code range}. The loop names built-ins in a way that no source can;
 * this pass gives each its plain name if the module never binds that, and otherwise imports it under the hidden one.
 */
final class ResolveBuiltins implements AstPass {
    private static final String HIDDEN = "$builtin$";

    static Expr builtin(String name, Span at) {
        return new Expr.Name(HIDDEN + name, ExprContext.LOAD, at);
    }

    @Override
    public PassInfo info() {
        return PassInfo.named("rep-builtins");
    }

    @Override
    public ParsedModule run(ParsedModule module) {
        Set<String> bound = new HashSet<>();
        collectBindings(module.tree(), bound);
        Map<String, Stmt> imports = new TreeMap<>();
        ModuleNode tree = new AstRewriter() {
            @Override
            public Expr expression(Expr expr) {
                if (!(expr instanceof Expr.Name(String id, ExprContext context, Span at) && id.startsWith(HIDDEN))) {
                    return super.expression(expr);
                }
                String plain = id.substring(HIDDEN.length());
                if (!bound.contains(plain) && !bound.contains("*")) {
                    return new Expr.Name(plain, context, at);
                }
                imports.put(plain, new Stmt.ImportFrom("builtins", List.of(new Alias(plain, id, at)), 0, at));
                return expr;
            }
        }.module(module.tree());
        return module.withTree(new ModuleNode(Blocks.prepend(List.copyOf(imports.values()), tree.body()), tree.span()));
    }

    private static void collectBindings(Node node, Set<String> bound) {
        String name = nameBoundBy(node);
        if (name != null) {
            bound.add(name);
        }
        node.children().forEach(child -> collectBindings(child, bound));
    }

    private static @Nullable String nameBoundBy(Node node) {
        return switch (node) {
            case Expr.Name name when name.ctx() != ExprContext.LOAD -> name.id();
            case Stmt.AnyFunctionDef function -> function.name();
            case Stmt.ClassDef type -> type.name();
            case Arg parameter -> parameter.arg();
            case Alias alias -> alias.asname() != null ? alias.asname() : alias.name();
            case ExceptHandler handler -> handler.name();
            case Pattern.MatchAs capture -> capture.name();
            case Pattern.MatchStar capture -> capture.name();
            case Pattern.MatchMapping mapping -> mapping.rest();
            case TypeParam.TypeVar variable -> variable.name();
            default -> null;
        };
    }
}
