package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Operator;
import dev.pyc.typecheck.scopes.ModuleNames;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Loads what a call of {@code importlib.import_module} or {@code __import__} may ask for. */
final class DynamicImports {
    private static final Pattern DOTTED_NAME = Pattern.compile("\\w+(\\.\\w+)*", Pattern.UNICODE_CHARACTER_CLASS);

    private final Modules modules;

    DynamicImports(Modules modules) {
        this.modules = modules;
    }

    static boolean isImport(Expr.Call call) {
        return !call.args().isEmpty()
                && (Syntax.endsIn(call.func(), "import_module") || Syntax.endsIn(call.func(), "__import__"));
    }

    void loadFor(Expr.Call call, LoadedModule caller) {
        Expr name = call.args().getFirst();
        String written = Syntax.text(name);
        if (written != null && !written.startsWith(".")) {
            modules.load(modules.nameForUser(written));
            if (call.args().size() + call.keywords().size() > 1) {
                modules.loadAllIn(modules.nameForUser(written));
            }
            return;
        }
        String knownPackage = ModuleNames.parent(prefix(name));
        if (DOTTED_NAME.matcher(knownPackage).matches()) {
            modules.loadAllIn(modules.nameForUser(knownPackage));
            return;
        }
        loadNamedIn(caller.parsed().tree());
        for (LoadedModule module : List.copyOf(modules.all())) {
            if (!module.isLibrary() && module.parsed().isPackage()) {
                modules.loadAllIn(module.name());
            }
        }
    }

    /** The text that a computed name is known to start with. */
    private static String prefix(Expr name) {
        if (name instanceof Expr.JoinedStr string && !string.values().isEmpty()) {
            return prefix(string.values().getFirst());
        } else if (name instanceof Expr.BinOp binary && (binary.op() == Operator.ADD || binary.op() == Operator.MOD)) {
            return prefix(binary.left());
        }
        return Objects.requireNonNullElse(Syntax.text(name), "");
    }

    /** A computed name most often comes from a string elsewhere in the caller. */
    private void loadNamedIn(Node node) {
        String text = Syntax.text(node);
        if (text != null && DOTTED_NAME.matcher(text).matches() && !Modules.isNative(text)) {
            modules.load(modules.nameForUser(text));
        }
        for (Node child : node.children()) {
            loadNamedIn(child);
        }
    }
}
