package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.WithItem;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.Set;

/** Recognises the ways in which a program allows for something to be missing. */
final class Guards {
    private static final Set<String> CATCH_ALL = Set.of("Exception", "BaseException");

    private static final Set<String> PORTABILITY = Set.of(
            "TYPE_CHECKING", "version_info", "hexversion", "platform", "implementation", "hasattr", "PY2", "PY3");

    private Guards() {}

    /** Whether the node catches one of the exceptions, or chooses between versions or systems. */
    static boolean excuses(Node node, Set<String> exceptions, ParsedModule module) {
        if (node instanceof Stmt.If choice) {
            return isPortabilityTest(choice.test()) || (isScriptTest(choice.test()) && !isMain(module));
        } else if (node instanceof Expr.IfExp choice) {
            return isPortabilityTest(choice.test());
        } else if (node instanceof Expr.BoolOp chain) {
            return isPortabilityTest(chain.values().getFirst());
        } else if (node instanceof Stmt.AnyTry attempt) {
            for (ExceptHandler handler : attempt.handlers()) {
                Expr type = handler.type();
                if (type == null || Syntax.mentions(type, exceptions) || Syntax.mentions(type, CATCH_ALL)) {
                    return true;
                }
            }
        } else if (node instanceof Stmt.With with) {
            for (WithItem item : with.items()) {
                if (Syntax.mentions(item.contextExpr(), exceptions)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isMain(ParsedModule module) {
        return module.name().equals(ParsedModule.MAIN);
    }

    private static boolean isPortabilityTest(Expr test) {
        return Syntax.mentions(test, PORTABILITY)
                || (test instanceof Expr.Compare compare
                        && compare.left() instanceof Expr.Attribute attribute
                        && attribute.attr().equals("name")
                        && Syntax.endsIn(attribute.value(), "os"));
    }

    private static boolean isScriptTest(Expr test) {
        return test instanceof Expr.Compare compare
                && Syntax.endsIn(compare.left(), "__name__")
                && ParsedModule.MAIN.equals(Syntax.text(compare.comparators().getFirst()));
    }
}
